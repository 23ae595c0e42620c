"""What the user has chosen for the next batch. It outlasts the widgets that show it."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ...bots.simulation.plan import SIDES, OtherPosition, Plan, history_of, position_under
from ...engine import BadHouseRule, Game, HouseRules
from ...records import Record

translate = QCoreApplication.translate


class NoPlan(Exception):
    """Its text tells the user why."""


@dataclass
class Choices:
    from_position: bool = False
    players: int = 4
    levels: list[str] = field(default_factory=lambda: ["easy"] * 5)
    rotate: bool = True
    games: int = 100
    seed: int = 1
    rules: list[HouseRules | None] = field(default_factory=lambda: [None, None])
    """None stands for those of the position, or else the printed ones."""
    compare: bool = False
    folder: Path | None = None

    def plan(self, record: Record | None) -> Plan:
        """`record` is the game to play on from. Raises `NoPlan`."""
        sides = self.rules[: 1 + self.compare]
        if record:
            starts = tuple(_position(record, rules, side) for side, rules in enumerate(sides))
        else:
            name = translate("Seats", "Player {number}")
            names = [name.format(number=seat + 1) for seat in range(self.players)]
            starts = tuple(Game(names, rules or HouseRules()) for rules in sides)
        if self.compare and starts[0].house_rules == starts[1].house_rules:
            raise NoPlan(translate("Simulation", "A and B are the same rules. Change one of them."))
        return Plan(
            levels=tuple(self.levels[: len(starts[0].names)]),
            seeds=range(self.seed, self.seed + self.games),
            starts=starts,
            history=history_of(record, record.current) if record else (),
            rotate=self.rotate,
            keep_games=self.folder is not None,
        )


def _position(record: Record, rules: HouseRules | None, side: int) -> Game:
    if record.game.finished:
        raise NoPlan(translate("Simulation", "The game is over. Go back to an earlier move first."))
    try:
        return position_under(rules, record, record.current)
    except (OtherPosition, BadHouseRule) as error:
        text = translate(
            "Simulation",
            "Under rules {side} the moves so far would not have led to this position. "
            "Go back to an earlier move, or play from the start.",
        )
        raise NoPlan(text.format(side=SIDES[side])) from error

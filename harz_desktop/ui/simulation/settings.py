"""What the user has chosen for the next batch. It outlasts the widgets that show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ...bots.simulation.plan import SIDES, BatchPlan, OtherPosition, history_of, position_under
from ...bots.simulation.sweep import MOST_VALUES, BadSweep, Sweep
from ...engine import BadHouseRule, Game, HouseRules
from ...records import BadRecord, Record
from ...records.seats import COMPUTER_NAMES
from ...system.background import usable_cores
from ...wording.problems import describe_problem

translate = QCoreApplication.translate


class NoPlan(Exception):
    """The settings give no batch. Its text tells the user why."""


@dataclass
class BatchSettings:
    from_position: bool = False
    players: int = 4
    levels: list[str] = field(default_factory=lambda: ["veteran"] * 5)
    rotate: bool = True
    games: int = 100
    seed: int = 1
    rules: list[HouseRules | None] = field(default_factory=lambda: [None, None])
    """None stands for those of the position, or else the printed ones."""
    compare: bool = False
    sweep: Sweep | None = None
    deal: bool = False
    processes: int = field(default_factory=usable_cores)
    folder: Path | None = None

    def plan(self, record: Record | None) -> BatchPlan:
        """Returns the plan for a batch from the start, or on from `record`. Raises `NoPlan`."""
        sides = self.rules[: 1 + self.compare]
        titles: Sequence[str] = SIDES
        if self.sweep:
            base = sides[0] or (record.house_rules if record else HouseRules())
            sides, titles = [*_swept(self.sweep, base)], self.sweep.values
        if record:
            starts = tuple(map(partial(_position, record), sides, titles))
        else:
            names = COMPUTER_NAMES[: self.players]
            starts = tuple(Game(names, rules or HouseRules()) for rules in sides)
        if self.compare and starts[0].house_rules == starts[1].house_rules:
            raise NoPlan(translate("Simulation", "A and B are the same rules. Change one of them."))
        return BatchPlan(
            levels=tuple(self.levels[: len(starts[0].names)]),
            seeds=range(self.seed, self.seed + self.games),
            starts=starts,
            history=history_of(record, record.current) if record else (),
            rotate=self.rotate,
            keep_games=self.folder is not None,
            deal=self.deal and not record,
            sweep=self.sweep,
        )


def _swept(sweep: Sweep, base: HouseRules) -> list[HouseRules]:
    try:
        return sweep.rules(base)
    except BadSweep as error:
        text = translate(
            "Simulation",
            "Choose a figure and 2 to {count} different values, with commas between them.",
        )
        raise NoPlan(text.format(count=MOST_VALUES)) from error
    except BadRecord as error:
        raise NoPlan(describe_problem(error.problem)) from error


def _position(record: Record, rules: HouseRules | None, side: str) -> Game:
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
        raise NoPlan(text.format(side=side)) from error

"""How far the computer plays on at full speed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ...analysis.solvency import later_phases
from ...engine import Game
from ...engine.replay import round_key
from ...records import Record

translate = QCoreApplication.translate


class Goal(NamedTuple):
    title: str
    reached: Callable[[Game], bool]


def my_turn(record: Record) -> Goal:
    def reached(game: Game) -> bool:
        seat = game.decision.player if game.decision else None
        return seat is not None and record.controllers_here[seat] == "human"

    return Goal(translate("Autoplay", "Until my turn"), reached)


def later_goals(game: Game) -> list[Goal]:
    """Returns the goals on the way to which the computer plays the people's seats too."""
    now = round_key(game.state.turn, game.state.round)

    def phase_goal(index: int, name: str) -> Goal:
        title = translate("Autoplay", "Until phase {phase}").format(phase=name)
        return Goal(title, lambda later: later.state.phase >= index)

    phases = enumerate(later_phases(game), start=game.state.phase + 1)
    return [
        Goal(
            translate("Autoplay", "Until the next round"),
            lambda later: round_key(later.state.turn, later.state.round) != now,
        ),
        *(phase_goal(index, phase.id) for index, phase in phases),
        Goal(translate("Autoplay", "Until the end"), lambda later: later.finished),
    ]

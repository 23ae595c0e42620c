"""The course of a game turn by turn, and how often each course came up in a batch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...engine.position import Position


class Course(NamedTuple):
    """How the phases and the lead changed in one game.

    The leader is the player whom `evaluate` gives the best chance at the end of a turn.
    """

    phases: dict[int, str]
    """The phase at the end of each turn."""
    lead_changes: tuple[int, ...]
    """The turns that ended with another leader than the turn before."""
    decided: int
    """The turn from whose end on the winner led."""


def course_of(turn_ends: dict[int, Position]) -> Course:
    """Returns a game's course from the position after each turn, the game's end included."""
    from ..judgement.value import evaluate_all  # Only a worker needs numpy.

    evaluations = evaluate_all(list(turn_ends.values()))
    leaders = zip(turn_ends, (_best(each.chances) for each in evaluations), strict=True)
    changes = tuple(turn for (_, old), (turn, new) in pairwise(leaders) if new != old)
    phases = {turn: position.phase.id for turn, position in turn_ends.items()}
    return Course(phases, changes, changes[-1] if changes else next(iter(turn_ends)))


def _best(chances: Sequence[float]) -> int:
    return chances.index(max(chances))


@dataclass
class Courses:
    """Counts, for each turn, the games by their phase, change of lead and decision."""

    games: int = 0
    phases: Counter[tuple[int, str]] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    decided: Counter[int] = field(default_factory=Counter)

    @property
    def last_turn(self) -> int:
        return max((turn for turn, _ in self.phases), default=0)

    def add(self, course: Course) -> None:
        self.games += 1
        self.phases.update(course.phases.items())
        self.lead_changes.update(course.lead_changes)
        self.decided[course.decided] += 1

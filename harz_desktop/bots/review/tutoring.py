"""What the tutor has to say about a turn that has just been played."""

from typing import NamedTuple

from ...analysis.review.differences import Difference
from ...analysis.review.turns import Turn
from .judging import Mistake, judge
from .reasons import reasons

COSTLY = 100
"""In marks of final lead. A smaller mistake is not worth an interruption."""


class Objection(NamedTuple):
    turn: Turn
    mistake: Mistake
    reasons: tuple[Difference, ...]


def objection(turn: Turn) -> Objection | None:
    mistake = judge(turn)
    if mistake is None or mistake.loss < COSTLY:
        return None
    return Objection(turn, mistake, reasons(turn, mistake))

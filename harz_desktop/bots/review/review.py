"""The review of a line, which fills in as parts of it are worked out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ...analysis.review.differences import Difference
from ...analysis.review.turns import Turn, turns_of
from ...engine import Game
from ...records.record import Record
from ..expert.value import outlook
from .judging import Kind, Mistake, judge
from .reasons import reasons

_TURNS_PER_PART = 12
_TURNING_POINTS = 4


class Finding(NamedTuple):
    chances: tuple[float, ...]
    """By seat, before the decision."""
    mistake: Mistake | None


class Lapse(NamedTuple):
    place: int
    """Among the turns of the review."""
    turn: Turn
    mistake: Mistake


Findings = dict[object, Finding]


def _find(turns: Sequence[Turn]) -> Findings:
    return {turn.key: Finding(outlook(turn.game).chances, judge(turn)) for turn in turns}


class Review:
    def __init__(self, record: Record, end: int, earlier: "Review | None" = None) -> None:
        """Up to the move `end`. What an `earlier` review of the record has found is taken over."""
        self.end, self.game = end, record.game_at(end)
        self.turns = turns_of(record, record.path(end))
        self.last_chances = outlook(self.game).chances
        self._found: Findings = {}
        self._reasons: dict[int, tuple[Difference, ...]] = {}
        self.take(earlier._found if earlier else {})

    def parts(self) -> list[Callable[[], Findings]]:
        """The work that is left. Each part pickles, and what it returns goes to `take`."""
        left = [turn for turn in self.turns if turn.key not in self._found]
        starts = range(0, len(left), _TURNS_PER_PART)
        return [partial(_find, left[start : start + _TURNS_PER_PART]) for start in starts]

    def take(self, found: Findings) -> None:
        self._found |= {turn.key: found[turn.key] for turn in self.turns if turn.key in found}

    @property
    def done(self) -> int:
        """How many turns have been judged."""
        return len(self._found)

    def finding(self, turn: Turn) -> Finding | None:
        return self._found.get(turn.key)

    def curve(self) -> list[tuple[Game, tuple[float, ...] | None]]:
        """The chances before each turn, as far as they are known, and those at the end."""
        found = [(turn.game, self.finding(turn)) for turn in self.turns]
        known = [(game, finding.chances if finding else None) for game, finding in found]
        return [*known, (self.game, self.last_chances)]

    def phase_starts(self) -> dict[int, str]:
        """By the place on the curve."""
        phases = [game.phase.id for game, _ in self.curve()]
        return {
            place: new for place, (old, new) in enumerate(pairwise(["", *phases])) if old != new
        }

    def reasons(self, lapse: Lapse) -> tuple[Difference, ...]:
        """They take a moment, so they are worked out when they are asked for."""
        if lapse.place not in self._reasons:
            self._reasons[lapse.place] = reasons(lapse.turn, lapse.mistake)
        return self._reasons[lapse.place]

    def costliest(self, seat: int | None = None) -> list[Lapse]:
        """Of one seat or of all, the costliest first."""
        lapses = [
            Lapse(place, turn, finding.mistake)
            for place, turn in enumerate(self.turns)
            if seat in (None, turn.seat) and (finding := self.finding(turn)) and finding.mistake
        ]
        return sorted(lapses, key=lambda lapse: -lapse.mistake.loss)

    def turning_points(self) -> list[Lapse]:
        """The mistakes that cost most chance to win, in the order of the game."""
        lapses = sorted(self.costliest(), key=lambda lapse: -round(lapse.mistake.chance, 2))
        return sorted(lapses[:_TURNING_POINTS], key=lambda lapse: lapse.place)


def losses_by_kind(lapses: Iterable[Lapse]) -> Counter[Kind]:
    return sum((Counter(lapse.mistake.parts) for lapse in lapses), Counter[Kind]())

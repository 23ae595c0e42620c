"""The review of a line, which fills in as parts of it are worked out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ...analysis.review.differences import Difference
from ...analysis.review.turns import Turn, turns_of
from ...engine import Game
from ...records.record import Record
from ..expert.value import outlook
from .judging import Kind, Mistake, judge
from .reasons import reasons

_CHANCES_PER_PART, _MISTAKES_PER_PART = 80, 8
_MOST_PARTS = 64
"""Of each kind. The window redraws the whole review after each, so their number is bounded."""
_TURNING_POINTS = 4


class Lapse(NamedTuple):
    place: int
    """Among the turns of the review."""
    turn: Turn
    mistake: Mistake


class Findings(NamedTuple):
    """By the key of the turn."""

    chances: dict[object, tuple[float, ...]]
    """By seat, before the decision."""
    mistakes: dict[object, Mistake | None]


def _chances(turns: Sequence[Turn]) -> Findings:
    return Findings({turn.key: outlook(turn.game).chances for turn in turns}, {})


def _mistakes(turns: Sequence[Turn]) -> Findings:
    return Findings({}, {turn.key: judge(turn) for turn in turns})


class Review:
    def __init__(self, record: Record, end: int, earlier: "Review | None" = None) -> None:
        """Up to the move `end`. What an `earlier` review of the record has found is taken over."""
        self.end, self.game = end, record.game_at(end)
        self.turns = turns_of(record, record.path(end))
        self._keys = {turn.key for turn in self.turns}
        self.last_chances = outlook(self.game).chances
        self.found = Findings({}, {})
        self._reasons: dict[int, tuple[Difference, ...]] = {}
        if earlier:
            self.take(earlier.found)

    def parts(self) -> list[Callable[[], Findings]]:
        """The work that is left, the chart first. A part pickles; its result is for `take`."""
        parts: list[Callable[[], Findings]] = []
        for find, known, least in (
            (_chances, self.found.chances, _CHANCES_PER_PART),
            (_mistakes, self.found.mistakes, _MISTAKES_PER_PART),
        ):
            left = [turn for turn in self.turns if turn.key not in known]
            size = max(least, ceil(len(left) / _MOST_PARTS))
            parts += [partial(find, left[at : at + size]) for at in range(0, len(left), size)]
        return parts

    def take(self, found: Findings) -> None:
        keys = self._keys
        self.found.chances.update({k: v for k, v in found.chances.items() if k in keys})
        self.found.mistakes.update({k: v for k, v in found.mistakes.items() if k in keys})

    @property
    def done(self) -> int:
        """How many turns have their chances and have been judged."""
        return len(self.found.chances.keys() & self.found.mistakes.keys())

    def curve(self) -> list[tuple[Game, tuple[float, ...] | None]]:
        """The chances before each turn, as far as they are known, and those at the end."""
        known = [(turn.game, self.found.chances.get(turn.key)) for turn in self.turns]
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
            Lapse(place, turn, mistake)
            for place, turn in enumerate(self.turns)
            if seat in (None, turn.seat) and (mistake := self.found.mistakes.get(turn.key))
        ]
        return sorted(lapses, key=lambda lapse: -lapse.mistake.loss)

    def turning_points(self) -> list[Lapse]:
        """The mistakes that cost most chance to win, in the order of the game."""
        # Or one omission, round after round, would take all the places.
        firsts: dict[tuple[int, Kind], Lapse] = {}
        for lapse in sorted(self.costliest(), key=lambda lapse: -round(lapse.mistake.chance, 2)):
            firsts.setdefault((lapse.turn.seat, lapse.mistake.kind), lapse)
        return sorted([*firsts.values()][:_TURNING_POINTS], key=lambda lapse: lapse.place)


def losses_by_kind(lapses: Iterable[Lapse]) -> Counter[Kind]:
    return sum((Counter(lapse.mistake.parts) for lapse in lapses), Counter[Kind]())

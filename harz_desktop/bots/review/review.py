"""The review of a line. Its chart is there at once, and its mistakes fill in as they are judged."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ...analysis.review.differences import DifferenceKind, is_notable, kind_at, parting
from ...analysis.review.turns import Turn, turns_of
from ...engine import BidConcession, BidPremium, Event, Move, events
from ...records.record import Record
from ..choices import decision_of
from ..judgement import after_the_bidding, evaluate
from ..judgement.opening import is_opening
from . import cache
from .judging import Mistake, judge

_LEAST_PART, _MOST_PARTS = 8, 64
"""The window redraws the whole review after each part, so their number is bounded."""
_TURNING_POINTS = 4
_LEAST_SWING = 0.05

Findings = dict[tuple[int, ...], tuple[Mistake, ...]]
"""The mistakes of each turn that has been judged, by the turn's key."""


class Lapse(NamedTuple):
    """A mistake in its turn."""

    place: int
    """The turn's index in the review."""
    turn: Turn
    mistake: Mistake


class SwingCause(Enum):
    AUCTION = auto()
    EDIT = auto()
    MISTAKE = auto()
    STOCK_ROUND_AHEAD = auto()
    """The operating rounds have ended, and the value now counts who can buy which shares."""
    GOOD_MOVE = auto()
    HELPS_A_RIVAL = auto()
    """The player's chance rose, but a rival's rose more."""
    SETBACK = auto()
    """The player's chance fell, but no clearly better move is known."""


class TurningPoint(NamedTuple):
    """A swing of the chart over one turn, or over a whole auction."""

    place: int
    end: int
    """The chart's index after the swing, as `place` is that before it."""
    seat: int
    """Whose chance moves most."""
    cause: SwingCause
    events: list[Event]
    """What the log shows of it."""
    lapse: Lapse | None


class Review:
    def __init__(self, record: Record, end: int, earlier: "Review | None" = None) -> None:
        """Reviews up to the move `end`, and takes over what an `earlier` review has found."""
        self.record, self.end = record, end
        self.turns = turns_of(record, record.path(end))
        self.games = [*[turn.game for turn in self.turns], record.game_at(end)]
        """The game before each turn, and at the end. These are the places of the chart."""
        self._chances_before: dict[int, tuple[float, ...]] = (
            earlier._chances_before if earlier else {}
        )
        self.chances = self._chart()
        """Each seat's chance to win in each of the `games`."""
        self._swings = self._largest_swings()
        self.found: Findings = {}
        self._cache_key = cache.key_of(record, end)
        if len(kept := cache.load(self._cache_key)) == len(self.turns):
            self.found = {turn.key: each for turn, each in zip(self.turns, kept, strict=True)}
        if earlier:
            keys = {turn.key for turn in self.turns} & earlier.found.keys()
            self.found |= {key: earlier.found[key] for key in keys}

    @property
    def is_complete(self) -> bool:
        return len(self.found) == len(self.turns)

    def parts(self) -> list[Callable[[], Findings]]:
        """Returns the work that is left. A part pickles, and its result belongs in `found`."""
        left = [turn for turn in self.turns if turn.key not in self.found]
        size = max(_LEAST_PART, ceil(len(left) / _MOST_PARTS))
        return [partial(_judge_all, left[at : at + size]) for at in range(0, len(left), size)]

    def keep(self) -> None:
        """Saves a complete review, so that it opens at once the next time."""
        if self.turns and self.is_complete:
            cache.save(self._cache_key, [self.found[turn.key] for turn in self.turns])

    def correct(self, lapse: Lapse, corrected: Mistake) -> None:
        if mistakes := self.found.get(key := lapse.turn.key):
            mistakes = tuple(corrected if m.kind is corrected.kind else m for m in mistakes)
            self.found[key] = tuple(sorted(mistakes, key=lambda mistake: -mistake.loss))

    def lapses(self, seat: int | None = None) -> list[Lapse]:
        """Returns the mistakes of one seat or of all, in the order of the game."""
        return [
            Lapse(place, turn, mistake)
            for place, turn in enumerate(self.turns)
            if seat in (None, turn.seat)
            for mistake in self.found.get(turn.key, ())
            if mistake.loss
        ]

    def costliest(self, seat: int | None = None) -> list[list[Lapse]]:
        """Returns each mistake with its repeats. Both the groups and their members go by loss."""
        groups = defaultdict[object, list[Lapse]](list)
        for lapse in sorted(self.lapses(seat), key=lambda lapse: -lapse.mistake.loss):
            groups[_gist(lapse)].append(lapse)
        return sorted(groups.values(), key=lambda group: -total_loss(group))

    def losses_by_kind(self, seat: int) -> Counter[DifferenceKind]:
        losses = Counter[DifferenceKind]()
        for lapse in self.lapses(seat):
            losses[lapse.mistake.kind] += lapse.mistake.loss
        return losses

    def phase_starts(self) -> dict[int, str]:
        """Returns each phase's name by the place of the chart at which it starts."""
        phases = pairwise(["", *[game.phase.id for game in self.games]])
        return {place: new for place, (old, new) in enumerate(phases) if old != new}

    def turning_points(self) -> list[TurningPoint]:
        """Returns the largest swings of the chart, in the order of the game."""
        return [self._turning_point(*swing) for swing in self._swings]

    def _chart(self) -> list[tuple[float, ...]]:
        """Returns the chances. They wait while a bid will be outbid, since it counts as won.

        They also wait for the end of the start auction, where the value guesses who gets what.
        """
        chart, is_waiting = list[tuple[float, ...]](), False
        for turn in self.turns:
            if (node := turn.nodes[0]).id not in self._chances_before:
                self._chances_before[node.id] = evaluate(turn.game).chances
            waits = chart and (is_waiting or is_opening(turn.game))
            chart.append(chart[-1] if waits else self._chances_before[node.id])
            if isinstance(node.move, BidPremium | BidConcession):
                is_waiting = turn.outbid
        return [*chart, evaluate(after_the_bidding(self.games[-1])).chances]

    def _largest_swings(self) -> list[tuple[int, int, int]]:
        """Returns the place, the end and the seat of each."""
        in_auction = [kind_at(turn.game) is DifferenceKind.AUCTIONS for turn in self.turns]
        starts = [
            place
            for place, turn in enumerate(self.turns)
            if not place or not (turn.game.state.proposal or all(in_auction[place - 1 : place + 1]))
        ]
        swings = []
        for place, end in pairwise([*starts, len(self.turns)]):
            pairs = zip(self.chances[place], self.chances[end], strict=True)
            sizes = [abs(after - before) for before, after in pairs]
            # With two players, both chances move by as much.
            seat = max(
                range(len(sizes)), key=lambda n: (round(sizes[n], 6), n == self.turns[place].seat)
            )
            if sizes[seat] >= _LEAST_SWING:
                swings.append((sizes[seat], (place, end, seat)))
        return sorted(swing for _, swing in sorted(swings, reverse=True)[:_TURNING_POINTS])

    def _turning_point(self, place: int, end: int, seat: int) -> TurningPoint:
        turn, happened = self.turns[place], self._log(place, end)
        point = partial(TurningPoint, place, end, seat)
        if edits := [each for each in happened if isinstance(each, events.PositionEdited)]:
            return point(SwingCause.EDIT, list[Event](edits), None)
        if kind_at(turn.game) is DifferenceKind.AUCTIONS:
            sales = [e for e in happened if isinstance(e, events.ItemBought | events.ConcessionWon)]
            own = [sale for sale in sales if sale.player == seat]
            return point(SwingCause.AUCTION, list[Event](own or sales or happened), None)
        has_gained = self.chances[end][turn.seat] > self.chances[place][turn.seat]
        # A short run is listed however little it costs, so it need not be the cause.
        for mistake in () if has_gained else self.found.get(turn.key, ()):
            if mistake.gap.marks > mistake.gap.error:
                return point(SwingCause.MISTAKE, happened, Lapse(place, turn, mistake))
        if self.games[end].turn > turn.game.turn:
            return point(SwingCause.STOCK_ROUND_AHEAD, happened, None)
        if has_gained and seat != turn.seat and self.chances[end][seat] > self.chances[place][seat]:
            return point(SwingCause.HELPS_A_RIVAL, happened, None)
        return point(SwingCause.GOOD_MOVE if has_gained else SwingCause.SETBACK, happened, None)

    def _log(self, place: int, end: int) -> list[Event]:
        """Returns the notable events between two places of the chart."""
        last = self.turns[end].nodes[0].parent if end < len(self.turns) else self.end
        log: list[Event] = []
        for node, happened in self.record.backwards(last):
            log[:0] = filter(is_notable, happened)
            if node == self.turns[place].nodes[0].id:
                break
        return log


def total_loss(lapses: Sequence[Lapse]) -> int:
    return sum(lapse.mistake.loss for lapse in lapses)


def _judge_all(turns: Sequence[Turn]) -> Findings:
    return {turn.key: judge(turn) for turn in turns}


def _gist(lapse: Lapse) -> object:
    """Returns what a repeat has in common with the mistake: who, and which move for which."""
    _, turn, mistake = lapse
    shared = parting(played := turn.moves, mistake.better)
    moves = (*played[shared : shared + 1], *mistake.better[shared : shared + 1])
    return turn.seat, decision_of(turn.game).operator, mistake.kind, *map(_subject, moves)


def _subject(move: Move) -> object:
    """Returns the move without its price, its count and its place on the board."""
    names = "own_mine", "item", "company", "railway", "mine", "kind"
    return type(move), next((getattr(move, name) for name in names if hasattr(move, name)), None)

"""What a decision cost."""

from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ...analysis.review.differences import stake
from ...analysis.review.turns import Turn
from ...engine import BidConcession, Event, Game, Move, Step
from ...engine.position import Position
from ...engine.state import DutchAuction, PremiumAuction, StockRound
from ..expert.appraiser import Appraiser
from ..expert.style import BEST
from ..expert.value import kept_part, outlook
from .alternatives import Way, alternatives, as_played
from .checking import borne_out, error_of
from .playing import lead_of, quick_move


class Kind(StrEnum):
    AUCTIONS = "auctions"
    SHARES = "shares"
    TRACK = "track"
    RUNS = "runs"
    PAYOUTS = "payouts"
    EQUIPMENT = "equipment"


_KINDS = {
    Step.PREMIUM_BID: Kind.AUCTIONS,
    Step.DUTCH_BUY: Kind.AUCTIONS,
    Step.CONCESSION_BID: Kind.AUCTIONS,
    Step.STOCK: Kind.SHARES,
    Step.GROW: Kind.SHARES,
    Step.TRACK: Kind.TRACK,
    Step.STATION: Kind.TRACK,
    Step.RUN: Kind.RUNS,
    Step.PAYOUT: Kind.PAYOUTS,
}
_DEAREST = 2
"""A concession may lapse, so it costs only money, at no more than this multiple of its rate."""
_NEARLY = 0.9
"""A way that gains this part of the most teaches more, if it keeps more of what was played."""


class Mistake(NamedTuple):
    loss: int
    """In marks of final lead, 1 or more."""
    error: int
    """Up to this loss, it would have been called no mistake. 0 if it is only a missed run."""
    missed: int
    """What the best run would have earned more, which is exact."""
    chance: float
    """By how much the player's chance to win fell."""
    parts: dict[Kind, int]
    """They add up to the loss."""
    better: tuple[Move, ...]
    ends: tuple[Game, Game]
    """Where the turn as played, and the better one, end."""
    events: tuple[list[Event], list[Event]]
    """What happens in each."""

    @property
    def exact(self) -> bool:
        return not self.error

    @property
    def kind(self) -> Kind:
        return max(self.parts, key=self.parts.__getitem__)


class Comparison(NamedTuple):
    played: Way
    gains: list[tuple[Way, float]]
    """Each alternative, in the order of the turn, with what the value says that it gains."""

    @property
    def best(self) -> int:
        most = max(gain for _, gain in self.gains)
        near = min(most, _NEARLY * most)
        return max(place for place, (_, gain) in enumerate(self.gains) if gain >= near)


def compare(turn: Turn) -> Comparison | None:
    """None if `expert` would have done the same."""
    ways = [] if turn.outbid else list(alternatives(turn))
    if not ways:
        return None
    played = as_played(turn)
    lead, gains = _lead(turn, played), []
    for way in ways:
        gain = min(_lead(turn, way) - lead, way.at_most)
        if isinstance(bid := turn.moves[0], BidConcession):
            gain = min(gain, _DEAREST * bid.price * Appraiser(turn.game, BEST).money)
        gains.append((way, gain * kept_part(turn.game, way.moves[0])))
    return Comparison(played, gains)


def judge(turn: Turn) -> Mistake | None:
    """None if no way is better for certain, or by more than the error."""
    if not (comparison := compare(turn)):
        return None
    played, gains = comparison.played, comparison.gains[comparison.best :]
    (better, gain), error = gains[0], error_of(turn.game)
    short = next(((way, gain) for way, gain in comparison.gains if way.missed), None)
    missed = short[0].missed if short else 0
    # The value of a treasury is smooth only on the whole, and money is never worth less.
    least = round(missed * stake(turn.game, turn.seat, str(turn.game.operator))) if short else 0
    if not better.missed and (
        loss := borne_out(turn, played.branch.game, better.branch.game, gain)
    ):
        parts = _parts(turn.game, gains, loss)
        if least > parts.get(Kind.RUNS, 0):
            parts[Kind.RUNS] = least
    elif short:
        (better, gain), error = short, 0
        parts = {Kind.RUNS: max(1, round(gain), least)}
    else:
        return None
    ends = played.branch.game, better.branch.game
    events = played.branch.events, better.branch.events
    was, would_be = (outlook(_compared(turn, way), settled=True) for way in (played, better))
    fall = max(0, would_be.chances[turn.seat] - was.chances[turn.seat])
    return Mistake(sum(parts.values()), error, missed, fall, parts, better.moves, ends, events)


def _lead(turn: Turn, way: Way) -> float:
    return lead_of(_compared(turn, way), turn.seat)


def _compared(turn: Turn, way: Way) -> Game:
    """A premium has no effect before the first purchase."""
    if isinstance(turn.game.state.round, PremiumAuction):
        return way.branch.copy().play_on(quick_move, _premium_paid).game
    return way.branch.game


def _premium_paid(position: Position) -> bool:
    now = position.state.round
    return not (isinstance(now, PremiumAuction) or (isinstance(now, DutchAuction) and now.must_buy))


def _parts(game: Game, gains: list[tuple[Way, float]], loss: int) -> dict[Kind, int]:
    """Each step answers for what `expert` could no longer make good after it."""
    other = Kind.SHARES if isinstance(game.state.round, StockRound) else Kind.EQUIPMENT
    falls = dict.fromkeys(Kind, 0.0)
    for (way, _), (gain, later) in zip(gains, pairwise([*(g for _, g in gains), 0]), strict=True):
        falls[_KINDS.get(way.parts_at, other)] += max(0, gain - later)
    parts = {kind: round(loss * fall / sum(falls.values())) for kind, fall in falls.items()}
    parts[max(parts, key=parts.__getitem__)] += loss - sum(parts.values())
    return {kind: part for kind, part in parts.items() if part}

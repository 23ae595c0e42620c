"""How two ways to take one turn differ, told by the events that their logs would show."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ...engine import Event, Game, Move, Step, events
from ...engine.state import StockRound
from ...records.record import Record
from .branch import Branch
from .turns import end_of_turn


class DifferenceKind(StrEnum):
    """What a decision is about."""

    AUCTIONS = "auctions"
    SHARES = "shares"
    TRACK = "track"
    RUNS = "runs"
    PAYOUTS = "payouts"
    EQUIPMENT = "equipment"


_KINDS = {
    Step.PREMIUM_BID: DifferenceKind.AUCTIONS,
    Step.DUTCH_BUY: DifferenceKind.AUCTIONS,
    Step.CONCESSION_BID: DifferenceKind.AUCTIONS,
    Step.GROW: DifferenceKind.SHARES,
    Step.TRACK: DifferenceKind.TRACK,
    Step.STATION: DifferenceKind.TRACK,
    Step.RUN: DifferenceKind.RUNS,
    Step.PAYOUT: DifferenceKind.PAYOUTS,
}
_OUTCOMES = (
    events.RoutesRun
    | events.MineConnected
    | events.EquipmentBought
    | events.MineClosed
    | events.Insolvent
    | events.ConcessionWon
    | events.ConcessionLapsed
    | events.PresidentChanged
    | events.PhaseStarted
    | events.LastTurnFixed
)
"""These are worth telling even where they only follow from the move that matters."""
_ROUTINE = (
    events.Beginning
    | events.PlayerOrderSet
    | events.PremiumSet
    | events.Earned
    | events.TileReserved
    | events.TerrainRefunded
    | events.ConcessionFulfilled
)


class Difference(NamedTuple):
    """What happens in only one of two turns: at the step where they part, and as its outcome."""

    first: list[Event]
    second: list[Event]


def kind_at(game: Game) -> DifferenceKind:
    """Returns what the decision that is due in this game is about."""
    other = (
        DifferenceKind.SHARES
        if isinstance(game.state.round, StockRound)
        else DifferenceKind.EQUIPMENT
    )
    return _KINDS.get(game.state.round.step, other)


def parting(first: Sequence[Move], second: Sequence[Move]) -> int:
    """Returns how many moves two turns share before they part."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip_longest(first, second))))


def games_along(game: Game, moves: Sequence[Move]) -> list[Game]:
    """Returns the game before each move of a turn, and then the game after the last."""
    return [game, *[after for after, _ in _replayed(game, moves)]]


def difference(game: Game, first: Sequence[Move], second: Sequence[Move]) -> Difference:
    shared = parting(first, second)
    one, other = (_told(game, moves, shared) for moves in (first, second))
    return Difference(_without(one, other), _without(other, one))


def is_notable(event: Event) -> bool:
    """Returns False for the log's routine, which explains nothing."""
    is_forced = isinstance(event, events.Passed) and event.forced
    return not (is_forced or isinstance(event, _ROUTINE))


def last_payouts(record: Record, node: int, found: Difference) -> list[events.ProfitPaid]:
    """Returns the last payout up to this move of each company whose shares change hands."""
    trades = events.SharesBought | events.SharesSold
    companies = {each.company for each in found.first + found.second if isinstance(each, trades)}
    payouts = []
    for _, happened in record.backwards(node) if companies else ():
        for event in reversed(happened):
            if isinstance(event, events.ProfitPaid) and event.operator in companies:
                companies.remove(str(event.operator))
                payouts.append(event)
    return payouts


def _replayed(game: Game, moves: Sequence[Move]) -> Iterator[tuple[Game, list[Event]]]:
    """Yields the game after each move, and what the move brought about within its turn."""
    branch, is_over = Branch(game), end_of_turn(game)
    for move in moves:
        known = len(branch.events)
        branch.play(move)
        branch.waits(is_over)
        # The others may have no choice but to pass, and the round then ends with this turn.
        (ahead := Branch(branch.game)).waits(lambda _: False)
        happened = branch.events[known:] + ahead.events
        yield branch.game, list(takewhile(lambda e: not isinstance(e, events.Beginning), happened))


def _told(game: Game, moves: Sequence[Move], shared: int) -> list[Event]:
    replayed = list(_replayed(game, moves))
    kinds = [kind_at(each) for each in (game, *[after for after, _ in replayed])]
    return [
        event
        for place in range(shared, len(moves))
        for event in replayed[place][1]
        if is_notable(event) and (kinds[place] is kinds[shared] or isinstance(event, _OUTCOMES))
    ]


def _without(happened: Iterable[Event], others: Iterable[Event]) -> list[Event]:
    return list((Counter(happened) - Counter(others)).elements())

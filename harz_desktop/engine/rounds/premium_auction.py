"""The premium auction (rule 3.1)."""

from collections.abc import Iterable

from ..events import Passed, PlayerOrderSet, PremiumBid
from ..moves import BidPremium
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_bid
from ..state import PremiumAuction
from ..table import Table


def _cheapest_item(position: Position) -> int:
    components = position.components
    mines = [mine.face_value for mine in components.mines.values()]
    return min(components.economy.concession_price, *mines)


def _lowest_bid(position: Position) -> int:
    bid = position.round(PremiumAuction).bid
    return 0 if bid is None else bid + position.components.economy.bid_step


class PremiumBidding(Stage[BidPremium]):
    rule = "3.1"
    moves = (BidPremium,)

    def candidates(self, position: Position) -> Iterable[BidPremium]:
        return [BidPremium(_lowest_bid(position))]

    def prices(self, position: Position, move: BidPremium) -> range:
        cash = position.state.players[position.round(PremiumAuction).actor].cash
        highest = cash - _cheapest_item(position)
        return range(_lowest_bid(position), highest + 1, position.components.economy.bid_step)

    def check(self, position: Position, move: BidPremium) -> Refusals:
        seat = position.round(PremiumAuction).actor
        yield from check_bid(position, seat, move.price, _lowest_bid(position), self.rule)
        if move.price not in self.prices(position, move):
            reserve = _cheapest_item(position)
            yield refuse(Reason.BID_LEAVES_TOO_LITTLE, self.rule, waivable=True, amount=reserve)

    def apply(self, table: Table, move: BidPremium) -> Then:
        seat = table.round(PremiumAuction).actor
        table.set_round(bid=move.price, leader=seat)
        table.emit(PremiumBid(seat, move.price))
        return _next_bidder(table)

    def finish(self, table: Table, forced: bool) -> Then:
        auction = table.round(PremiumAuction)
        table.set_round(out=(*auction.out, auction.actor))
        table.emit(Passed(auction.actor, forced))
        return _next_bidder(table)


def _next_bidder(table: Table) -> Then:
    auction = table.round(PremiumAuction)
    left = [seat for seat in table.seats_after(auction.actor) if seat not in auction.out]
    if left and left != [auction.leader]:
        table.set_round(actor=left[0])
        return Then.STAY
    order = (*left, *reversed(auction.out))
    table.set(order=order)
    table.emit(PlayerOrderSet(order))
    return Then.NEXT_ROUND

"""The concession auction (rules, section 4)."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..assets.concessions import concession_phase
from ..events import ConcessionBid, ConcessionWon, Passed
from ..moves import BidConcession
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_bid
from ..state import ConcessionAuction, Lot, without
from ..table import Table


def items_on_offer(position: Position) -> tuple[str, ...]:
    """The concessions, then the options (rule 4.1)."""
    state = position.state
    concessions = [
        railway
        for railway in position.components.railways
        if railway not in state.companies and concession_phase(position, railway) <= state.phase
    ]
    options = [company.id for company in state.companies.values() if company.receivership]
    return (*concessions, *options)


def _lowest_bid(position: Position) -> int:
    economy, lot = position.components.economy, position.round(ConcessionAuction).lot
    return lot.bid + economy.bid_step if lot else economy.concession_price


def rivals(position: Position, opening_bid: int) -> tuple[int, ...]:
    """The other players who join the auction that this bid opens, in their order."""
    others = position.seats_after(position.round(ConcessionAuction).actor)[:-1]
    return tuple(seat for seat in others if position.state.players[seat].cash > opening_bid)


class ConcessionBidding(Stage[BidConcession]):
    rule = "4.2"
    moves = (BidConcession,)

    def candidates(self, position: Position) -> Iterable[BidConcession]:
        auction = position.round(ConcessionAuction)
        items = [auction.lot.company] if auction.lot else auction.items
        return [BidConcession(company, _lowest_bid(position)) for company in items]

    def prices(self, position: Position, move: BidConcession) -> range:
        cash = position.state.players[position.round(ConcessionAuction).actor].cash
        return range(_lowest_bid(position), cash + 1, position.components.economy.bid_step)

    def check(self, position: Position, move: BidConcession) -> Refusals:
        auction = position.round(ConcessionAuction)
        if move.company not in auction.items:
            yield refuse(Reason.NOT_ON_OFFER, "4.1", operator=move.company)
        if auction.lot and auction.lot.company != move.company:
            yield refuse(Reason.OTHER_AUCTION, self.rule, company=auction.lot.company)
        yield from check_bid(position, auction.actor, move.price, _lowest_bid(position), self.rule)

    def apply(self, table: Table, move: BidConcession) -> Then:
        auction = table.round(ConcessionAuction)
        seat = auction.actor
        table.emit(ConcessionBid(seat, move.company, move.price))
        if auction.lot:
            return _go_on(table, replace(auction.lot, bid=move.price, leader=seat))
        bidders = (seat, *rivals(table, move.price))
        return _go_on(table, Lot(move.company, seat, move.price, seat, bidders))

    def finish(self, table: Table, forced: bool) -> Then:
        auction = table.round(ConcessionAuction)
        table.emit(Passed(auction.actor, forced))
        if lot := auction.lot:
            return _go_on(table, replace(lot, bidders=without(lot.bidders, auction.actor)))
        table.set_round(actor=table.seats_after(auction.actor)[0], passes=auction.passes + 1)
        return Then.STAY if auction.passes + 1 < len(table.state.players) else Then.NEXT_ROUND


def _go_on(table: Table, lot: Lot) -> Then:
    """Ask the next bidder, or sell the lot to the last one."""
    auction = table.round(ConcessionAuction)
    if len(lot.bidders) > 1:
        actor = next(seat for seat in table.seats_after(auction.actor) if seat in lot.bidders)
        table.set_round(actor=actor, lot=lot)
        return Then.STAY
    winner = table.state.players[lot.leader]
    option = lot.company in table.state.companies
    if option:
        table.set_player(lot.leader, options=(*winner.options, lot.company))
    else:
        table.set_player(lot.leader, concessions=(*winner.concessions, lot.company))
    table.pay_player(lot.leader, -lot.bid)
    table.emit(ConcessionWon(lot.leader, lot.company, lot.bid, option))
    items = without(auction.items, lot.company)
    table.set(round=ConcessionAuction(table.seats_after(lot.opener)[0], items))
    return Then.STAY if items else Then.NEXT_ROUND

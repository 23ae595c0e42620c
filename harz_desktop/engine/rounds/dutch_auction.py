"""The Dutch auction (rule 3.2)."""

from collections.abc import Iterable

from ..assets.bank import item_price
from ..events import ItemBought, MineClosed, Passed, PremiumSet
from ..moves import BuyItem
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_player_cash
from ..state import DutchAuction, PremiumAuction, without
from ..table import Table
from .concession_auction import items_on_offer


def unsold_items(position: Position) -> tuple[int | str, ...]:
    """The mines and concessions that nobody has. An edit may have handed some out."""
    state = position.state
    taken = [*state.companies, *(item for player in state.players for item in player.concessions)]
    mines = [mine.id for mine in state.mines.values() if mine.player is None and not mine.company]
    return (*mines, *(item for item in items_on_offer(position) if item not in taken))


def open_dutch_auction(position: Position) -> DutchAuction:
    return DutchAuction(
        actor=position.state.order[0],
        items=unsold_items(position),
        premium=position.round(PremiumAuction).bid or 0,
        must_buy=True,
    )


class DutchBuying(Stage[BuyItem]):
    rule = "3.2"
    moves = (BuyItem,)

    def candidates(self, position: Position) -> Iterable[BuyItem]:
        return map(BuyItem, position.round(DutchAuction).items)

    def check(self, position: Position, move: BuyItem) -> Refusals:
        auction = position.round(DutchAuction)
        if move.item not in auction.items:
            yield refuse(Reason.NOT_ON_OFFER, self.rule, operator=move.item)
        price = item_price(position, move.item)
        yield from check_player_cash(position, auction.actor, price, self.rule)

    def check_pass(self, position: Position) -> Refusals:
        if position.round(DutchAuction).must_buy:
            yield refuse(Reason.MUST_BUY_ITEM, self.rule)

    def apply(self, table: Table, move: BuyItem) -> Then:
        auction, price = table.round(DutchAuction), item_price(table, move.item)
        seat = auction.actor
        table.pay_player(seat, -price)
        if isinstance(move.item, int):
            table.set_mine(move.item, player=seat)
        else:
            table.set_player(seat, concessions=(*table.state.players[seat].concessions, move.item))
        table.emit(ItemBought(seat, move.item, price))
        items = without(auction.items, move.item)
        table.set(round=DutchAuction(table.seats_after(seat)[0], items, auction.premium))
        return Then.STAY if items else Then.NEXT_ROUND

    def finish(self, table: Table, forced: bool) -> Then:
        auction = table.round(DutchAuction)
        table.emit(Passed(auction.actor, forced))
        passes, premium = (auction.passes + 1) % len(table.state.players), auction.premium
        if passes == 0:
            if premium == 0:
                _close_unsold_mines(table, auction)
                return Then.NEXT_ROUND
            premium = max(0, premium - table.components.economy.bid_step)
            table.emit(PremiumSet(premium))
        actor = table.seats_after(auction.actor)[0]
        table.set(round=DutchAuction(actor, auction.items, premium, passes=passes))
        return Then.STAY


def _close_unsold_mines(table: Table, auction: DutchAuction) -> None:
    for item in auction.items:
        if isinstance(item, int):
            table.set_mine(item, closed=True)
            table.emit(MineClosed(item, None, 0))

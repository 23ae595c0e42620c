"""Buying equipment from another mine or company, and scrapping it (rule 10.3)."""

from collections.abc import Iterator

from ..assets.bank import give, take
from ..assets.concessions import smallest_needed_train
from ..assets.finances import equipment_of, seller_of
from ..equipment import Diesel, Piece, Switcher, Train
from ..events import EquipmentBought, SaleMaintenancePaid
from ..moves import BuyUsed, Operator, Scrap
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import check_president, check_treasury
from ..state import Railway, without
from ..table import Table
from .purchases import check_may_own


def _tradable(position: Position, holder: Operator) -> tuple[Train | Diesel | Switcher, ...]:
    """The pieces that a mine or a railway could part with."""
    if isinstance(holder, int):
        mine = position.state.mines.get(holder)
        return (mine.switcher,) if mine and mine.switcher else ()
    railway = position.state.companies.get(holder)
    if not isinstance(railway, Railway):
        return ()
    return railway.trains + (Diesel(),) * railway.diesel + railway.switchers


def scrap_candidates(position: Position) -> Iterator[Scrap]:
    for piece, mine in dict.fromkeys(equipment_of(position, position.operator)):
        if isinstance(piece, Train | Switcher):
            yield Scrap(piece, mine)


def trade_candidates(position: Position) -> Iterator[BuyUsed]:
    state, buyer = position.state, position.operator
    targets, maintenance = position.mines_of(buyer), position.phase.maintenance
    holders: list[Operator] = [id for id, mine in state.mines.items() if mine.switcher]
    holders += [id for id in position.components.railways if id in state.companies]
    for holder in holders:
        if (seller := seller_of(position, holder)) == buyer:
            continue
        for piece in dict.fromkeys(_tradable(position, holder)):
            if targets and not isinstance(piece, Switcher):
                continue
            due = maintenance(piece)
            for mine in targets or (None,):
                yield BuyUsed(piece, holder, 1, mine)
                if due:
                    yield BuyUsed(piece, holder, max(1, due - position.cash(seller)), mine, True)


def _highest_price(position: Position, piece: Piece) -> int:
    return 2 * position.components.economy.price(piece)


def prices(position: Position, move: BuyUsed) -> range:
    if move.piece not in _tradable(position, move.holder):
        return range(0)
    due, cash = position.phase.maintenance(move.piece), position.cash(position.operator)
    highest = _highest_price(position, move.piece)
    if not move.seller_pays_maintenance:
        return range(1, min(highest, cash - due) + 1)
    lowest = max(1, due - position.cash(seller_of(position, move.holder)))
    return range(lowest, min(highest, cash) + 1)


def check_trade(position: Position, move: BuyUsed) -> Refusals:
    buyer, piece = position.operator, move.piece
    yield from _check_may_part(position, move.holder, piece)
    seller = seller_of(position, move.holder)
    if seller == buyer:
        yield refuse(Reason.OWN_PIECE, "10.3")
    yield from check_may_own(position, piece, () if move.mine is None else (move.mine,))
    yield from check_president(position, seller, waivable=True)
    highest = _highest_price(position, piece)
    if not 1 <= move.price <= highest:
        yield refuse(Reason.PRICE_OUT_OF_RANGE, "10.3", low=1, high=highest)
    due = position.phase.maintenance(piece)
    outlay = move.price if move.seller_pays_maintenance else move.price + due
    yield from check_treasury(position, buyer, outlay, "10.3")
    if move.seller_pays_maintenance and position.cash(seller) + move.price < due:
        yield refuse(Reason.SELLER_CANNOT_PAY, "10.3", operator=seller, amount=due)


def check_scrap(position: Position, move: Scrap) -> Refusals:
    operator = position.operator
    if move.mine is None and position.mines_of(operator):
        yield refuse(Reason.NAME_A_MINE, "10.3")
    if move.mine is not None and move.mine not in position.mines_of(operator):
        yield refuse(Reason.NOT_ITS_MINE, "10.3", operator=operator, mine=move.mine)
    yield from _check_may_part(position, operator if move.mine is None else move.mine, move.piece)


def _check_may_part(position: Position, holder: Operator, piece: Piece) -> Refusals:
    if piece not in _tradable(position, holder):
        yield refuse(Reason.DOES_NOT_HAVE, "10.3", operator=holder, piece=piece)
    if isinstance(piece, Train):
        railway = position.railway(holder)
        size = smallest_needed_train(position, railway.id)
        if max((train.size for train in without(railway.trains, piece)), default=0) < size:
            yield refuse(Reason.MUST_KEEP_TRAIN, "10.3", company=railway.id, size=size)


def trade(table: Table, move: BuyUsed) -> None:
    buyer, seller = table.operator, seller_of(table, move.holder)
    table.pay_treasury(buyer, -move.price)
    table.pay_treasury(seller, move.price)
    mines = () if move.mine is None else (move.mine,)
    table.emit(EquipmentBought(buyer, move.piece, move.price, seller, mines))
    take(table, move.holder, move.piece)
    give(table, buyer, move.piece, move.mine)
    if due := table.phase.maintenance(move.piece):
        payer = seller if move.seller_pays_maintenance else buyer
        table.pay_treasury(payer, -due)
        table.emit(SaleMaintenancePaid(payer, due))

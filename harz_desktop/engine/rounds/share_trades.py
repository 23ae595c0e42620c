"""Selling and buying shares (rules 5.2 to 5.4 and 5.8)."""

from ..assets.shares import (
    move_price,
    purchase_size,
    put_under,
    sale_price,
    settle_presidency,
    with_shares,
)
from ..events import PresidentChanged, SharesBought, SharesSold
from ..moves import BuyShare, SellShares
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import check_player_cash
from ..state import StockRound, without
from ..table import Table


def sell(table: Table, seat: int, move: SellShares) -> None:
    company = table.state.companies[move.company]
    amount = move.count * sale_price(table, company)
    table.pay_player(seat, amount)
    table.set_company(
        company.id,
        holdings=with_shares(company, seat, -move.count),
        pool_shares=company.pool_shares + move.count,
    )
    table.emit(SharesSold(seat, company.id, move.count, amount))
    settle_presidency(table, company.id)
    if company.operated:
        move_price(table, company.id, -move.count)
    else:
        put_under(table, company.id)


def check_purchase(position: Position, seat: int, move: BuyShare) -> Refusals:
    if move.company not in position.state.companies:
        yield refuse(Reason.NOT_FOUNDED, "5.4", company=move.company)
    company = position.state.companies[move.company]
    count = purchase_size(company)
    if move.source == "treasury":
        if company.treasury_shares < count:
            yield refuse(Reason.TREASURY_EMPTY, "5.4", company=company.id)
    elif company.pool_shares < count:
        yield refuse(Reason.POOL_EMPTY, "5.4", company=company.id)
    if (seat, company.id) in position.round(StockRound).sold:
        yield refuse(Reason.SOLD_THIS_ROUND, "5.2", company=company.id)
    if company.receivership and company.id not in position.state.players[seat].options:
        yield refuse(Reason.NO_OPTION, "5.8", company=company.id)
    yield from check_player_cash(position, seat, count * company.price, "5.4")


def buy(table: Table, seat: int, move: BuyShare) -> None:
    company = table.state.companies[move.company]
    count = purchase_size(company)
    amount = count * company.price
    table.pay_player(seat, -amount)
    holdings = with_shares(company, seat, count)
    if move.source == "treasury":
        left = company.treasury_shares - count
        cash = company.cash + amount
        table.set_company(company.id, holdings=holdings, treasury_shares=left, cash=cash)
    else:
        table.set_company(company.id, holdings=holdings, pool_shares=company.pool_shares - count)
    table.emit(SharesBought(seat, company.id, count, move.source, amount))
    if company.receivership:
        table.set_player(seat, options=without(table.state.players[seat].options, company.id))
        table.set_company(company.id, receivership=False, president=seat)
        table.emit(PresidentChanged(company.id, seat))
    settle_presidency(table, company.id)

"""Selling and buying shares (rules 5.2 to 5.4 and 5.8)."""

from ..events import PresidentChanged, SharesBought, SharesSold
from ..moves import BuyShare, SellShares
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..shares import is_pending, move_price, put_under, settle_presidency, with_shares
from ..stage import check_player_cash
from ..state import Company, StockRound
from ..table import Table
from ..tuples import without


def presidents_minimum(company: Company) -> int:
    """20%: one share of 2 or 5, two of 10."""
    return max(1, company.share_count // 5)


def sale_price(position: Position, company: Company) -> int:
    """What the bank pays for each share (rule 5.2)."""
    if company.operated:
        return company.price
    return position.components.economy.stepped(company.price, -1)


def check_sale(position: Position, seat: int, move: SellShares) -> Refusals:
    if position.state.turn == 1:
        yield refuse(Reason.NO_SALES_IN_TURN_ONE, "5.2")
    if move.company not in position.state.companies:
        yield refuse(Reason.NOT_FOUNDED, "5.2", company=move.company)
    company = position.state.companies[move.company]
    held = company.holdings[seat]
    if not 1 <= move.count <= held:
        yield refuse(Reason.TOO_FEW_SHARES, "5.2", company=company.id, count=held)
    minimum = presidents_minimum(company)
    if company.president == seat and held - move.count < minimum:
        if is_pending(company):
            yield refuse(Reason.PRESIDENT_BOUND, "5.3", company=company.id)
        if max(with_shares(company, seat, -held)) < minimum:
            yield refuse(Reason.NO_SUCCESSOR, "5.3", company=company.id)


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


def purchase_size(company: Company) -> int:
    """How many shares one purchase is (rule 5.8)."""
    return presidents_minimum(company) if company.receivership else 1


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

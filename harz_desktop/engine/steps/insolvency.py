"""The reorganisation of an insolvent company (rule 11.1)."""

from ..assets.bank import buy_from_bank, scrap
from ..assets.concessions import fulfil, smallest_needed_train
from ..assets.finances import equipment_of
from ..assets.shares import FULL_SIZE, move_price, price_steps
from ..equipment import BASIC_MACHINE, Machine, Train
from ..events import BankAid, Insolvent, ReceivershipBegan, SharesIssued
from ..position import Position
from ..state import Railway
from ..table import Table
from .growth import grow


def reorganise(table: Table, company_id: str) -> None:
    table.emit(Insolvent(company_id))
    company = table.state.companies[company_id]
    table.set_company(
        company_id,
        president=None,
        holdings=(0,) * len(company.holdings),
        pool_shares=company.pool_shares + sum(company.holdings),
    )
    _issue_treasury_shares(table, company_id)
    needed = _needs(table, company_id)
    _raise_money(table, company_id, sum(map(table.components.economy.price, needed)))
    phase = table.phase
    for piece, mine in equipment_of(table, company_id):
        if phase.maintenance(piece) and piece != BASIC_MACHINE:
            scrap(table, company_id, piece, mine)
    for piece in needed:
        buy_from_bank(table, company_id, piece, _mines_for(table, company_id, piece.size))
    if isinstance(company, Railway):
        fulfil(table, company_id)
    table.set_company(company_id, receivership=True)
    table.emit(ReceivershipBegan(company_id))


def _issue_treasury_shares(table: Table, company_id: str) -> None:
    company = table.state.companies[company_id]
    if count := company.treasury_shares:
        amount, pool_shares = count * company.price, company.pool_shares + count
        table.set_company(company_id, treasury_shares=0, pool_shares=pool_shares)
        table.pay_treasury(company_id, amount)
        table.emit(SharesIssued(company_id, count, amount))


def _needs(position: Position, company_id: str) -> list[Train | Machine]:
    state, costs = position.state, position.phase.maintenance
    company = state.companies[company_id]
    if isinstance(company, Railway):
        has_free_train = any(not costs(train) for train in company.trains)
        lacks_train = smallest_needed_train(position, company_id) and not has_free_train
        if company.concession_pending or lacks_train:
            return [Train(position.next_card.size)]
        return []
    outdated = sum(bool(costs(state.mines[mine].machine)) for mine in position.mines_of(company_id))
    if position.next_card.machine_price is None:
        return []  # Only a house rule makes a machine cost maintenance before any is on sale.
    cards: list[Train | Machine] = []
    while sum(card.size for card in cards) < outdated:
        card, _ = position.components.economy.card(state.cards_gone + len(cards))
        cards.append(Machine(card.size))
    return cards


def _raise_money(table: Table, company_id: str, cost: int) -> None:
    company = table.state.companies[company_id]
    while company.cash < cost and company.share_count < FULL_SIZE:
        grow(table, company_id)
        _issue_treasury_shares(table, company_id)
        company = table.state.companies[company_id]
    if (missing := cost - company.cash) > 0:
        table.pay_treasury(company_id, missing)
        table.emit(BankAid(company_id, missing))
        if missing > company.price:
            move_price(table, company_id, price_steps(missing, company.price))


def _mines_for(position: Position, company_id: str, size: int) -> tuple[int, ...]:
    """The mines with no bought machine, then those with a smaller one, in the order acquired."""
    mines = [position.state.mines[mine] for mine in position.mines_of(company_id)]
    smaller = [mine for mine in mines if mine.machine.size < size]
    smaller.sort(key=lambda mine: mine.machine != BASIC_MACHINE)
    return tuple(mine.id for mine in smaller[:size])

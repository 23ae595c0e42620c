"""The market and the presidency (rules 5.5, 5.9 and 9.3)."""

from ..events import PresidentChanged, PriceMoved
from ..moves import SellShares
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..state import Company, Railway, StateRailway
from ..table import Table


def by_price(position: Position) -> list[Company]:
    """The companies by price, highest first, and on one space top marker first."""
    state = position.state
    return sorted((state.companies[name] for name in state.arrivals), key=lambda c: -c.price)


def enter_market(table: Table, company: Company) -> None:
    state = table.state
    table.set(
        companies=state.companies | {company.id: company}, arrivals=(*state.arrivals, company.id)
    )


def put_under(table: Table, company: str) -> None:
    """Put the company's marker under the others on its space."""
    table.set(arrivals=(*[other for other in table.state.arrivals if other != company], company))


def has_last_train(position: Position, company: Company) -> bool:
    """Whether this is MHE with its 5-train, which it keeps (rule 9.2)."""
    largest = position.components.economy.cards[-1].size
    return isinstance(company, StateRailway) and company.train.size == largest


def has_fixed_price(position: Position, company: Company) -> bool:
    """Whether this is MHE with its 5-train (rule 9.3), or with a house rule's price."""
    always = isinstance(company, StateRailway) and position.components.state_railway.price_fixed
    return always or has_last_train(position, company)


def move_price(table: Table, company_id: str, steps: int) -> None:
    company = table.state.companies[company_id]
    price = table.components.economy.stepped(company.price, steps)
    if price != company.price and not has_fixed_price(table, company):
        table.set_company(company_id, price=price)
        put_under(table, company_id)
        table.emit(PriceMoved(company_id, company.price, price))


def price_steps(paid: int, price: int) -> int:
    """How far a payout moves the share price (rule 6.2)."""
    return min(paid // price, 3) if paid else -1


def with_shares(company: Company, seat: int, change: int) -> tuple[int, ...]:
    holdings = list(company.holdings)
    holdings[seat] += change
    return tuple(holdings)


def is_pending(company: Company) -> bool:
    return isinstance(company, Railway) and company.concession_pending


def settle_presidency(table: Table, company_id: str) -> None:
    """Hands the presidency to a player who now holds more shares (rule 5.5)."""
    company = table.state.companies[company_id]
    if company.president is None or is_pending(company):
        return
    most = max(company.holdings)
    if company.holdings[company.president] < most:
        seats = table.seats_after(company.president)
        successor = next(seat for seat in seats if company.holdings[seat] == most)
        table.set_company(company_id, president=successor)
        table.emit(PresidentChanged(company_id, successor))


NEXT_SIZE = {2: 5, 5: 10}


FULL_SIZE = 10


SHARES_TO_FLOAT = 3
"""A railway floats once so many shares have left its treasury (rule 5.6)."""


def presidents_minimum(company: Company) -> int:
    """Returns the shares that make 20%: one of 2 or 5, and two of 10."""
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


def purchase_size(company: Company) -> int:
    """How many shares one purchase is (rule 5.8)."""
    return presidents_minimum(company) if company.receivership else 1

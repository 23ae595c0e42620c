"""A company grows (rule 6.6)."""

from collections.abc import Iterable

from ..assets.shares import FULL_SIZE, NEXT_SIZE
from ..events import CompanyGrew
from ..moves import Grow
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_president
from ..table import Table

_GROW = (Grow(),)


def grow(table: Table, company_id: str) -> None:
    company = table.state.companies[company_id]
    count = NEXT_SIZE[company.share_count]
    treasury_shares = company.treasury_shares + count - company.share_count
    table.set_company(company_id, share_count=count, treasury_shares=treasury_shares)
    table.emit(CompanyGrew(company_id, count))


class GrowStep(Stage[Grow]):
    rule = "6.6"
    moves = (Grow,)

    def candidates(self, position: Position) -> Iterable[Grow]:
        return _GROW

    def check(self, position: Position, move: Grow) -> Refusals:
        company = position.state.companies[str(position.operator)]
        if company.share_count == FULL_SIZE:
            yield refuse(Reason.FULL_GROWN, self.rule, company=company.id)
        yield from check_president(position, company.id)
        if company.treasury_shares or company.pool_shares:
            yield refuse(Reason.SHARES_UNSOLD, self.rule, company=company.id)
        assert company.president is not None
        if NEXT_SIZE[company.share_count] == FULL_SIZE and company.holdings[company.president] < 2:
            yield refuse(Reason.PRESIDENT_NEEDS_TWO, self.rule, company=company.id)

    def apply(self, table: Table, move: Grow) -> Then:
        grow(table, str(table.operator))
        return Then.NEXT_TURN

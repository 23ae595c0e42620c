"""What would each mine and company earn as things stand, and what would the players get?"""

from functools import lru_cache
from typing import NamedTuple

from ..engine import flow
from ..engine.assets.finances import fixed_earnings, maintenance
from ..engine.assets.shares import check_sale, sale_price
from ..engine.events import ProfitPaid
from ..engine.moves import Operator, PayOut, SellShares
from ..engine.network.railway_map import RailwayMap
from ..engine.network.search import best_run
from ..engine.position import MapKey, Position
from ..engine.state import Step
from ..engine.table import Table
from ..engine.turn_order import operating_order
from .previews import at_step

_SEARCH_BUDGET = 400
"""A forecast must be quick. This proves the best run on all but the most tangled maps."""


class Accounts(NamedTuple):
    """What a mine or company earns and pays in one turn."""

    routes: int
    mines: int
    other: int
    """A mining company's bonus, QLB's local train, or all that MHE earns."""
    maintenance: int

    @property
    def profit(self) -> int:
        return self.routes + self.mines + self.other - self.maintenance


def accounts(position: Position, operator: Operator) -> Accounts:
    routes = run_revenue(position, str(operator)) if operator in position.components.railways else 0
    mines = sum([fixed_earnings(position, mine) for mine in position.mines_of(operator)])
    other = fixed_earnings(position, operator) - mines
    return Accounts(routes, mines, other, maintenance(position, operator))


def run_revenue(position: Position, railway: str) -> int:
    """Returns what the railway's best run earns."""
    company = position.railway(railway)
    if not (company.trains or company.diesel):
        return 0
    return _revenue(position.map_key, railway, (company.trains, company.diesel))


@lru_cache(maxsize=256)
def _revenue(where: MapKey, railway: str, trains: object) -> int:
    """Searches a best run. `trains` is unused, but must be part of the cache's key."""
    view = RailwayMap(where.position, railway)
    return best_run(view, budget=_SEARCH_BUDGET).run.revenue or 0


def incomes(position: Position) -> list[int]:
    """Returns what each seat gets in an operating round, if every president pays out all."""
    received = [(0,) * len(position.state.players)]
    for operator in operating_order(position):
        if (profit := accounts(position, operator).profit) > 0:
            table = Table(at_step(position, operator, Step.PAYOUT, profit=profit))
            stage = flow.STAGES[Step.PAYOUT]
            if stage.has_choice(table):
                stage.apply(table, PayOut("all"))
            else:
                stage.finish(table, forced=True)
            received += [each.received for each in table.events if isinstance(each, ProfitPaid)]
    return list(map(sum, zip(*received, strict=True)))


def sale_proceeds(position: Position, seat: int) -> int:
    """What the player could raise by selling every share that they may."""
    total = 0
    for company in position.state.companies.values():
        for count in range(company.holdings[seat], 0, -1):
            if next(check_sale(position, seat, SellShares(company.id, count)), None) is None:
                total += count * sale_price(position, company)
                break
    return total

"""Who is heading for insolvency, if nothing changes before their next turn."""

from .components import Phase
from .finances import fixed_earnings, maintenance
from .moves import Operator
from .network.railway_map import RailwayMap
from .network.search import best_run
from .position import Position
from .rounds.operating_round import operating_order

_SEARCH_BUDGET = 200
"""A forecast must be quick, and a good run is as telling as the best."""


def shortfall(position: Position, operator: Operator, phase: Phase | None = None) -> int:
    """What its treasury and earnings would lack for the maintenance of this or another phase."""
    means = position.cash(operator) + fixed_earnings(position, operator)
    missing = maintenance(position, operator, phase) - means
    if missing > 0 and operator in position.components.railways:
        run = best_run(RailwayMap(position, str(operator)), budget=_SEARCH_BUDGET).run
        missing -= run.revenue or 0
    return max(0, missing)


def newly_at_risk(before: Position, after: Position) -> list[Operator]:
    """The mines and companies that a move leaves short, and that were not short before it."""
    known = operating_order(before)
    return [
        operator
        for operator in operating_order(after)
        if not (operator in known and means_of(before, operator) == means_of(after, operator))
        and shortfall(after, operator)
        and not (operator in known and shortfall(before, operator))
    ]


def means_of(position: Position, operator: Operator) -> object:
    """All that its earnings and costs depend on, which is far quicker to compare than they are."""
    state = position.state
    own = state.companies.get(str(operator)), [state.mines[m] for m in position.mines_of(operator)]
    if operator not in position.components.railways:
        return state.phase, own
    closed = [mine.id for mine in state.mines.values() if mine.closed]
    return state.phase, own, state.tiles, state.markers, closed

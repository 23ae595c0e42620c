"""Who cannot pay their maintenance, now or in a later phase, as things stand?"""

from typing import NamedTuple

from ..engine.assets.concessions import smallest_needed_train
from ..engine.assets.finances import fixed_earnings, maintenance
from ..engine.components import Phase
from ..engine.moves import Operator
from ..engine.position import Position
from ..engine.state import Railway
from ..engine.turn_order import operating_order
from .accounts import run_revenue


def shortfall(position: Position, operator: Operator, phase: Phase | None = None) -> int:
    """Returns what an operator would lack for its maintenance, in this or another phase."""
    means = position.cash(operator) + fixed_earnings(position, operator)
    missing = maintenance(position, operator, phase) - means
    if missing > 0 and operator in position.components.railways:
        missing -= run_revenue(position, str(operator))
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
    """Returns all that the operator's earnings and costs depend on, for a quick comparison."""
    state = position.state
    own = state.companies.get(str(operator)), [state.mines[m] for m in position.mines_of(operator)]
    if operator not in position.components.railways:
        return state.phase, own
    return own, position.map_key


class Forecast(NamedTuple):
    operator: Operator
    cash: int
    earnings: int
    """The earnings without routes, which only `shortfall` counts."""
    maintenance: int
    later_maintenance: int
    shortfall: int


def later_phases(position: Position) -> tuple[Phase, ...]:
    return position.components.economy.phases[position.state.phase + 1 :]


def dearer_phase(position: Position) -> Phase | None:
    """The next phase in which any maintenance changes."""

    def costs(phase: Phase) -> object:
        return phase.train_maintenance, phase.machine_maintenance, phase.switcher_maintenance

    later = later_phases(position)
    return next((phase for phase in later if costs(phase) != costs(position.phase)), None)


def forecast(position: Position, phase: Phase) -> list[Forecast]:
    """Returns each operator's forecast in operating order, less MHE, which pays no maintenance."""
    return [
        Forecast(
            operator,
            position.cash(operator),
            fixed_earnings(position, operator),
            maintenance(position, operator),
            maintenance(position, operator, phase),
            shortfall(position, operator, phase),
        )
        for operator in operating_order(position)
        if operator != position.state_railway.id
    ]


def first_train_shortfall(position: Position, railway: Railway) -> int:
    """Returns what a railway lacks for the train that rule 10.4 demands of it."""
    needed = smallest_needed_train(position, railway.id)
    if not (railway.floated and railway.concession_pending and needed):
        return 0
    if any(train.size >= needed for train in railway.trains):
        return 0
    return max(0, position.next_card.train_price - railway.cash)

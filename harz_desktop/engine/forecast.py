"""What the next rise in maintenance would mean for each mine and company, as things stand."""

from typing import NamedTuple

from .components import Phase
from .concessions import smallest_needed_train
from .finances import fixed_earnings, maintenance
from .moves import Operator
from .outlook import shortfall
from .position import Position
from .rounds.operating_round import operating_order
from .state import Railway


class Forecast(NamedTuple):
    operator: Operator
    cash: int
    earnings: int
    """Without what routes earn, which only `shortfall` counts."""
    maintenance: int
    later_maintenance: int
    shortfall: int


def later_phases(position: Position) -> tuple[Phase, ...]:
    return position.components.economy.phases[position.state.phase + 1 :]


def forecast(position: Position, phase: Phase) -> list[Forecast]:
    """In operating order. MHE pays no maintenance and is left out."""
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
    """What it lacks for the bank's next train, while its concession needs one (rule 10.4)."""
    needed = smallest_needed_train(position, railway.id)
    if not (railway.floated and railway.concession_pending and needed):
        return 0
    if any(train.size >= needed for train in railway.trains):
        return 0
    return max(0, position.next_card.train_price - railway.cash)

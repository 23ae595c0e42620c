"""The order of an operating round, and the steps of each turn (rules, section 6)."""

from .assets.shares import by_price
from .moves import Operator
from .position import Position
from .state import MiningCompany, Railway, Step

_MINE = (Step.TRACK, Step.EARN, Step.PAYOUT, Step.EQUIPMENT, Step.CLOSE)


_MINING_COMPANY = (Step.SWITCHERS, Step.EARN, Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT, Step.GROW)


_RAILWAY = (Step.TRACK, Step.STATION, Step.RUN, Step.PAYOUT, Step.EQUIPMENT, Step.GROW)


_STATE_RAILWAY = (Step.EARN, Step.PAYOUT, Step.EQUIPMENT)


def steps_of(position: Position, operator: Operator) -> tuple[Step, ...]:
    if isinstance(operator, int):
        return _MINE
    if operator in position.components.railways:
        return _RAILWAY
    return _MINING_COMPANY if operator in position.components.mining_companies else _STATE_RAILWAY


def operating_order(position: Position) -> tuple[Operator, ...]:
    """The order that a round starting now would have."""
    mines = [mine.id for mine in position.state.mines.values() if mine.player is not None]
    companies = [
        company.id
        for company in by_price(position)
        if isinstance(company, MiningCompany) or (isinstance(company, Railway) and company.floated)
    ]
    return (*mines, *companies, position.components.state_railway.id)

"""The order of an operating round, and the steps of each turn (rules, section 6)."""

from msgspec.structs import replace

from ..events import TurnStarted
from ..moves import Operator
from ..position import Position
from ..shares import by_price
from ..state import MiningCompany, OperatingRound, Railway, Step
from ..table import Table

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


def open_operating_round(position: Position, number: int, count: int) -> OperatingRound:
    order = operating_order(position)
    return OperatingRound(number, count, order, order[0], steps_of(position, order[0])[0])


def start_turn(table: Table, operator: Operator) -> None:
    old = table.round(OperatingRound)
    first_step = steps_of(table, operator)[0]
    table.set(round=OperatingRound(old.number, old.count, old.order, operator, first_step))
    if isinstance(operator, str) and not table.state.companies[operator].operated:
        table.set_company(operator, operated=True)
    table.emit(TurnStarted(operator, table.controller(operator)))


def next_turn(table: Table) -> bool:
    """Start the next operator's turn, if there is one."""
    current = table.round(OperatingRound)
    if current.actor == current.order[-1]:
        return False
    start_turn(table, current.order[current.order.index(current.actor) + 1])
    return True


def next_step(table: Table) -> bool:
    """Go to the operator's next step, if it has one."""
    current = table.round(OperatingRound)
    steps = steps_of(table, current.actor)
    if current.step is steps[-1]:
        return False
    following = replace(current, step=steps[steps.index(current.step) + 1])
    table.state = replace(table.state, round=following)
    return True

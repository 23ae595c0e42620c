"""Starts an operating round, and moves on from step to step and turn to turn (rules, section 6)."""

from msgspec.structs import replace

from ..events import TurnStarted
from ..moves import Operator
from ..position import Position
from ..state import OperatingRound
from ..table import Table
from ..turn_order import operating_order, steps_of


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

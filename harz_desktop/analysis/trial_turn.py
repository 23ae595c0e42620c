"""Where could this turn end? For trying many turns quickly, without playing on."""

from ..engine import FormMiningCompany, Move, Step, flow
from ..engine.position import Position
from ..engine.rounds.founding import check_forming, form
from ..engine.table import Table


def skipping_to(position: Position, step: Step) -> Position:
    """Returns the position at this later step of the turn, with those before it passed."""
    if position.state.round.step is step:
        return position
    table = Table(position)
    table.set_round(step=step)
    flow.STAGES[step].begin(table)
    return table


def step_ended(position: Position) -> Position:
    """Returns the position with what a pass brings about, such as insolvency or connected mines."""
    table = Table(position)
    flow.STAGES[position.state.round.step].finish(table, forced=False)
    return table


def formed_by(position: Position, seat: int, move: FormMiningCompany) -> Position | None:
    """Returns the position if this seat formed the company now, or None if it may not."""
    if next(check_forming(position, seat, move), None):
        return None
    form(table := Table(position), seat, move)
    return table


def is_legal(position: Position, move: Move) -> bool:
    return next(flow.check(position, move), None) is None


def price_range(position: Position, move: Move) -> range:
    return flow.STAGES[position.state.step].prices(position, move)

"""What follows a stock round if everybody passes now? The engine plays it on a copy."""

from ..engine import flow
from ..engine.moves import PayOut
from ..engine.position import Position
from ..engine.state import Step, StockRound
from ..engine.table import Table
from .previews import at_step, supposing


def after_stock_round(position: Position) -> Position:
    """Returns the position with the next player order and the phase of the coming rounds."""
    table, players = Table(position), len(position.state.players)
    table.set(round=StockRound(position.state.order[0], passes=players - 1), proposal=None)
    flow.STAGES[Step.STOCK].finish(table, forced=True)
    return table


def share_return(position: Position, company_id: str, profit: int, rounds: int) -> int:
    """Returns one share's dividends and change of price, if each round pays out this profit."""
    holdings = (1,) + (0,) * (len(position.state.players) - 1)
    then, stage = supposing(position, company_id, holdings=holdings), flow.STAGES[Step.PAYOUT]
    before = _with_one_share(then, company_id)
    for _ in range(rounds):
        # A loss moves the price as no profit does. Whether it ruins the company is left open.
        then = Table(at_step(then, company_id, Step.PAYOUT, max(profit, 0)))
        if stage.has_choice(then):
            stage.apply(then, PayOut("all"))
        else:
            stage.finish(then, forced=True)
    return _with_one_share(then, company_id) - before


def _with_one_share(position: Position, company_id: str) -> int:
    return position.state.players[0].cash + position.state.companies[company_id].price

"""Where could this operating turn end? For trying many turns quickly, without playing on."""

from collections.abc import Callable

from ..engine import Game, Move, Step, flow
from ..engine.position import Position
from ..engine.table import Table


def skipping_to(position: Position, step: Step) -> Position:
    """At this later step of the turn, with those before it passed."""
    if position.state.round.step is step:
        return position
    table = Table(position)
    table.set_round(step=step)
    flow.STAGES[step].begin(table)
    return table


def step_ended(position: Position) -> Position:
    """With what a pass brings about within the turn, such as insolvency or connected mines."""
    table = Table(position)
    flow.STAGES[position.state.round.step].finish(table, forced=False)
    return table


def building_on(game: Game, move: Move, builder: Callable[[Game], Move]) -> Position:
    """Just before the run, after this move and the tiles and the marker that `builder` adds."""
    table = Table(game)
    flow.apply(table, move)
    while table.state.step in (Step.TRACK, Step.STATION):
        if flow.waits(table):
            flow.apply(table, builder(game.at(table.state, near=table)))
        else:
            flow.skip(table)
    return table


def is_legal(position: Position, move: Move) -> bool:
    return next(flow.check(position, move), None) is None


def price_range(position: Position, move: Move) -> range:
    return flow.STAGES[position.state.step].prices(position, move)

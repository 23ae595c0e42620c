"""What else does a building plan do, besides raising the builder's revenue?"""

from typing import NamedTuple

from ...engine import Run
from ...engine.events import (
    ConcessionBroughtForward,
    Event,
    MineConnected,
    RouteCompleted,
    TerrainRefunded,
)
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import active_stops
from ...engine.position import Position
from ...engine.state import Railway, StopId
from ..accounts import run_revenue
from .plans import BuildingPlan, Piece, best_earnings, build, next_turn


class Effects(NamedTuple):
    built: Position
    """The position with all the pieces in place."""
    run: Run
    """The builder's best run there."""
    mines: tuple[int, ...]
    """The open mines that the plan connects."""
    rivals: dict[str, int]
    """For each other railway whose best run changes, what it gains or, below 0, loses."""
    concession_events: tuple[TerrainRefunded | ConcessionBroughtForward | RouteCompleted, ...]
    """What rules 7.4 and 7.5 add: refunds, and concessions that come early."""
    turning_inactive: tuple[StopId, ...]
    """The builder's markers that this run turns inactive, and that of today would not."""


def effects(start: Position, plan: BuildingPlan) -> Effects:
    """Builds the plan on a copy, and compares the result with building nothing."""
    position, events = start, list[Event]()
    for number, moves in enumerate(plan.turns):
        pieces = [move for move in moves if isinstance(move, Piece)]
        _, position = build(next_turn(position) if number else position, pieces)
        events += position.events
    run, state = best_earnings(position), start.state
    changes = {
        name: run_revenue(position, name) - run_revenue(start, name)
        for name, company in state.companies.items()
        if isinstance(company, Railway) and name != start.operator
    }
    idle = _idle_markers(start, best_earnings(start))
    return Effects(
        Position(position.components, position.state),
        run,
        tuple(e.mine for e in events if isinstance(e, MineConnected) and _is_open(start, e.mine)),
        {name: change for name, change in changes.items() if change},
        tuple(
            event
            for event in events
            if isinstance(event, TerrainRefunded | ConcessionBroughtForward | RouteCompleted)
        ),
        tuple(stop for hex_id, stop in _idle_markers(position, run).items() if hex_id not in idle),
    )


def _is_open(position: Position, mine: int) -> bool:
    return not position.state.mines[mine].closed


def _idle_markers(position: Position, run: Run) -> dict[str, StopId]:
    """Returns, by hex, the operator's markers that are inactive after this run (rule 8.2)."""
    if isinstance(position.operator, int):
        return {}
    view = operating_map(position)
    return {stop.hex: stop for stop in sorted(view.own_stops - active_stops(view, run.routes))}

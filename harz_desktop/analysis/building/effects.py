"""What does a building plan bring, and what else does it do?"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ...engine import Run
from ...engine.events import (
    ConcessionBroughtForward,
    Event,
    MineConnected,
    RouteCompleted,
    TerrainRefunded,
)
from ...engine.moves import Operator
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import active_stops
from ...engine.position import Position
from ...engine.state import Railway, State, StopId
from ..accounts import run_revenue
from .plans import BuildingPlan, best_earnings, build, next_turn


class Effects(NamedTuple):
    """A plan, compared with building nothing. It is plain data, so that a worker can send it."""

    builder: Operator
    plan: BuildingPlan
    revenue_before: int
    built: State
    """The state once all the plan's pieces are built."""
    run: Run
    """The builder's best run in that state."""
    mines: tuple[int, ...]
    """The open mines that the plan connects."""
    rivals: dict[str, int]
    """For each other railway whose best run changes, what it gains or, below 0, loses."""
    concession_events: tuple[TerrainRefunded | ConcessionBroughtForward | RouteCompleted, ...]
    """What rules 7.4 and 7.5 add: refunds, and concessions that come early."""
    turning_inactive: tuple[StopId, ...]
    """The builder's markers that this run turns inactive, and that of today would not."""

    @property
    def gain(self) -> int:
        return self.plan.revenue - self.revenue_before

    @property
    def payback(self) -> int | None:
        return self.plan.payback(self.revenue_before)

    @property
    def train_sizes(self) -> tuple[int, ...]:
        """The sizes of the trains that the plan is judged by."""
        railway = self.built.companies.get(str(self.builder))
        return tuple(train.size for train in railway.trains) if isinstance(railway, Railway) else ()

    def map_in(self, state: State) -> State:
        """Returns a game's state with the plan's map and phase, and with its own money and turn."""
        built = self.built
        mines = {
            number: replace(mine, connected=built.mines[number].connected)
            for number, mine in state.mines.items()
        }
        return replace(
            state, tiles=built.tiles, markers=built.markers, mines=mines, phase=built.phase
        )


def effects(start: Position, plan: BuildingPlan) -> Effects:
    """Builds the plan on a copy, and compares the result with building nothing."""
    position, events = start, list[Event]()
    for number, pieces in enumerate(plan.pieces_by_turn):
        _, position = build(next_turn(position) if number else position, pieces)
        events += position.events
    unbuilt = without_building(start)
    run, run_before = best_earnings(position), best_earnings(unbuilt)
    changes = {
        name: run_revenue(position, name) - run_revenue(unbuilt, name)
        for name, company in start.state.companies.items()
        if isinstance(company, Railway) and name != start.operator
    }
    connected = [unbuilt.state.mines[e.mine] for e in events if isinstance(e, MineConnected)]
    idle = idle_markers(unbuilt, run_before)
    return Effects(
        start.operator,
        plan,
        run_before.revenue or 0,
        position.state,
        run,
        tuple(mine.id for mine in connected if not (mine.closed or mine.connected)),
        {name: change for name, change in changes.items() if change},
        tuple(
            event
            for event in events
            if isinstance(event, TerrainRefunded | ConcessionBroughtForward | RouteCompleted)
        ),
        tuple(stop for hex_id, stop in idle_markers(position, run).items() if hex_id not in idle),
    )


def without_building(start: Position) -> Position:
    """Returns where passing leads, which connects the mines of a tile that has just been laid."""
    with suppress(ValueError):
        return build(start, [])[1]
    return start


def idle_markers(position: Position, run: Run) -> dict[str, StopId]:
    """Returns, by hex, the operator's markers that are inactive after this run (rule 8.2)."""
    if isinstance(position.operator, int):
        return {}
    view = operating_map(position)
    return {stop.hex: stop for stop in sorted(view.own_stops - active_stops(view, run.routes))}

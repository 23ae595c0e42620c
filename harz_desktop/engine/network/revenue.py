"""What a run earns, and what it does to the railway's markers (rules 8.2, 8.4 and 8.5)."""

from collections.abc import Sequence

from msgspec import Struct

from ..moves import Route
from ..state import StopId
from .railway_map import RailwayMap


class Takings(Struct, frozen=True, gc=False):
    """What one route earns on one hex."""

    route: int
    """The route's place in the run."""
    stop: StopId
    amount: int


def stops_of(view: RailwayMap, route: Route) -> tuple[StopId, ...]:
    path = view.track.path(route.hexes)
    return path.stops if path else ()


def takings(view: RailwayMap, routes: Sequence[Route]) -> list[Takings]:
    """Returns what each route earns on each hex (rules 8.4 and 8.5).

    A hex pays the first route listed there, and a mine the first route of the largest train.
    """
    first: dict[str, Takings] = {}
    mines: dict[str, tuple[int, Takings]] = {}
    diesel: dict[str, Takings] = {}
    for place, route in enumerate(routes):
        for stop in stops_of(view, route):
            hex_id = stop.hex
            if route.train is None:
                if hex_id not in diesel and (value := view.diesel_value(stop)):
                    diesel[hex_id] = Takings(place, stop, value)
                continue
            if hex_id not in first:
                first[hex_id] = Takings(place, stop, view.stop_value(stop))
            size = view.trains[route.train]
            if hex_id not in mines or mines[hex_id][0] < size:
                mines[hex_id] = size, Takings(place, stop, size * view.mine_multiplier(stop))
    earned = [*first.values(), *[mine for _, mine in mines.values()], *diesel.values()]
    return [each for each in earned if each.amount]


def revenue(view: RailwayMap, routes: Sequence[Route]) -> int:
    """Returns what the routes earn, before maintenance and without QLB's local train."""
    return sum([each.amount for each in takings(view, routes)])


def active_stops(view: RailwayMap, routes: Sequence[Route]) -> set[StopId]:
    """The stops whose markers are active after this run (rule 8.2)."""
    visited = {stop for route in routes for stop in stops_of(view, route)}
    return {stop for stop in view.own_stops if stop in visited or view.always_active(stop)}

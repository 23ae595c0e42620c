"""The track that a railway's routes can use, reduced to the stops and what joins them.

Maps with the same graph earn the same, whichever tiles make it up. So a search over many maps
needs one best run for each graph, and none where the graph's ceiling is too low.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from ..state import StopId
from .railway_map import RailwayMap


class RunGraph(NamedTuple):
    """The stops that a railway's trains can visit, or its diesel."""

    key: Hashable
    """Keys are equal only where the same trains, in the same phase, earn the same."""
    ceiling: int
    """What a run would earn if the largest train, or the diesel, visited every stop."""


NO_GRAPH = RunGraph(None, 0)


class _Stop(NamedTuple):
    """What the rules of a run need to know of a stop."""

    own: bool
    blocked: bool
    passable: bool
    ends_train_route: bool
    train_value: int
    diesel_value: int


def _stop(view: RailwayMap, stop: StopId) -> _Stop:
    blocked = stop in view.blocked
    return _Stop(
        stop in view.own_stops,
        blocked,
        not blocked and not view.is_town(stop),
        view.may_end_train_route(stop),
        view.stop_value(stop) + view.mine_multiplier(stop) * max(view.trains, default=0),
        view.diesel_value(stop),
    )


class StopNetwork:
    """The stops that track joins to a railway's markers, through towns and blocked stops too.

    Two networks are equal if a marker at any of their stops would leave them equal in revenue.
    """

    def __init__(self, view: RailwayMap) -> None:
        self._view = view
        paths = view.concession_routes.values()
        self._on_concession = [stop for path in paths for stop in path.stops]
        # Concession routes are run whole, so no other route can use their track.
        taken = sum([path.sides for path in paths])
        faces, links = view.track.faces, view.track.links
        self._neighbours: dict[StopId, list[StopId]] = {}
        content: list[Hashable] = []
        found = [*view.own_stops, *self._on_concession]
        for stop in found:
            if stop not in self._neighbours:
                ends = sorted(
                    [each.end for each in links(stop) if each.end and not each.sides & taken]
                )
                self._neighbours[stop] = ends
                found += ends
                printed = faces[stop.hex].stops[stop.number]
                content.append((stop, printed.values, printed.circles, *ends))
        self.key: tuple[Hashable, ...] = (
            frozenset(content),
            frozenset(view.own_stops),
            frozenset(view.blocked),
            tuple(self._on_concession),
        )
        self._stops: dict[StopId, _Stop] = {}
        self._graphs: dict[tuple[str, int] | None, tuple[RunGraph, RunGraph]] = {}

    def graphs(self, marker: tuple[str, int] | None) -> tuple[RunGraph, RunGraph]:
        """Returns the graphs of the trains and of the diesel, with a new marker at this stop."""
        if marker not in self._graphs:
            self._graphs[marker] = self._graphs_with(marker and StopId(*marker))
        return self._graphs[marker]

    def _graphs_with(self, marker: StopId | None) -> tuple[RunGraph, RunGraph]:
        view = self._view
        stops = self._stops = self._stops or {each: _stop(view, each) for each in self._neighbours}
        if marker:
            view = view.with_marker(marker)
            changed = (self._view.blocked - view.blocked) & stops.keys() | {marker}
            stops = stops | {stop: _stop(view, stop) for stop in changed}
        trains = diesel = NO_GRAPH
        if view.trains:
            ends = {stop for stop, facts in stops.items() if facts.ends_train_route}
            visited = self._between(ends, view.own_stops, stops)
            trains = self._graph(visited, stops, [stops[stop].train_value for stop in visited])
        if view.diesel:
            allowed = {stop: facts for stop, facts in stops.items() if view.diesel_may_visit(stop)}
            visited = self._between(view.own_stops, view.own_stops & allowed.keys(), allowed)
            diesel = self._graph(visited, stops, [stops[stop].diesel_value for stop in visited])
        return trains, diesel

    def _between(
        self, ends: set[StopId], markers: Iterable[StopId], stops: dict[StopId, _Stop]
    ) -> set[StopId]:
        """Returns those of the stops that a route with a marker and two ends may visit."""
        neighbours = self._neighbours
        reached = set(markers)
        passed = list(reached)
        for stop in passed:
            for onward in neighbours[stop]:
                if onward not in reached and (facts := stops.get(onward)):
                    if facts.passable:
                        passed.append(onward)
                    elif onward not in ends:
                        continue
                    reached.add(onward)
        # A branch that leads to no end is of no use, and neither is a marker that no track leaves.
        for stop in reversed(passed):
            if len(reached.intersection(neighbours[stop])) < (1 if stop in ends else 2):
                reached.discard(stop)
        return reached.union(self._on_concession)

    def _graph(
        self, visited: set[StopId], stops: dict[StopId, _Stop], values: list[int]
    ) -> RunGraph:
        by_hex: dict[str, int] = {}
        for (hex_id, _), value in zip(visited, values, strict=True):
            if value > by_hex.get(hex_id, 0):
                by_hex[hex_id] = value
        neighbours, is_visited = self._neighbours, visited.__contains__
        joined = [(stop, stops[stop], *filter(is_visited, neighbours[stop])) for stop in visited]
        return RunGraph(frozenset([*joined, tuple(self._on_concession)]), sum(by_hex.values()))

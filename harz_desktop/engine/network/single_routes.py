"""Every route that is legal by itself (rules 8.3 to 8.5), once per pair of directions."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from ..moves import Route
from ..state import StopId
from .railway_map import RailwayMap
from .route_rules import check_route


class SingleRoute(NamedTuple):
    hexes: tuple[str, ...]
    stops: tuple[StopId, ...]
    sides: int
    """A bit for each hex side that it crosses, as in `Board.crossings`."""
    links: tuple[int, ...]
    """The same from each stop to the next. Routes share all of such a stretch or none."""


def train_routes(view: RailwayMap) -> list[SingleRoute]:
    return _past_blocked_stops(view, 0) + free_train_routes(view, 0)


def diesel_routes(view: RailwayMap) -> list[SingleRoute]:
    walk = _Walk(view, view.own_stops.__contains__, view.diesel_may_visit)
    return _past_blocked_stops(view, None) + list(walk.routes())


def free_train_routes(view: RailwayMap, taken_sides: int) -> list[SingleRoute]:
    """The train routes that cross none of these sides and pass no blocked stop."""
    walk = _Walk(view, view.may_end_train_route, taken_sides=taken_sides, one_stop_per_hex=True)
    return list(walk.routes())


def free_diesel_legs(view: RailwayMap, taken_sides: int) -> list[SingleRoute]:
    """The diesel's routes from one marker to the next that cross none of these sides."""
    ends = view.own_stops.__contains__
    return list(_Walk(view, ends, view.diesel_may_visit, taken_sides, pass_ends=False).routes())


def single_route(view: RailwayMap, route: Route) -> SingleRoute | None:
    """The route with its track, or None if it is not legal by itself."""
    path = view.track.path(route.hexes)
    if path is None or next(check_route(view, route, path), None) is not None:
        return None
    links = tuple(
        [
            link.sides
            for stop, following in pairwise(path.stops)
            for link in view.track.links(stop)
            if link.end == following and link.sides & path.sides
        ]
    )
    return SingleRoute(route.hexes, path.stops, path.sides, links)


def _past_blocked_stops(view: RailwayMap, train: int | None) -> list[SingleRoute]:
    """The concession routes that no walk finds."""
    return [
        found
        for hexes, path in view.concession_routes.items()
        if not view.blocked.isdisjoint(path.stops[1:-1])
        and (found := single_route(view, Route(train, hexes)))
    ]


_Arm = tuple[tuple[str, ...], tuple[StopId, ...], int, tuple[int, ...], int]
"""Track from a marker on: the fields of a route, and a bit for each place after the first."""
_Step = tuple[int, bool, bool, tuple[str, ...], tuple[StopId], int, tuple[int]]
"""The `_Role` of the next stop, and what going there adds to each field of a route."""


class _Role(NamedTuple):
    place: int
    """A bit for what a route may visit only once."""
    ends: bool
    passes: bool


class _Walk:
    """Finds each route from the first of its markers, as one arm from there or as two."""

    def __init__(
        self,
        view: RailwayMap,
        may_end: Callable[[StopId], bool],
        may_visit: Callable[[StopId], bool] = lambda stop: True,
        taken_sides: int = 0,
        *,
        one_stop_per_hex: bool = False,
        pass_ends: bool = True,
    ) -> None:
        self._view = view
        self._may_end = may_end
        self._may_visit = may_visit
        self._taken_sides = taken_sides
        self._one_stop_per_hex = one_stop_per_hex
        self._pass_ends = pass_ends
        self._places: dict[str | StopId, int] = {}
        self._roles: dict[StopId, _Role] = {}
        self._steps: dict[StopId, list[_Step]] = {}

    def routes(self) -> Iterator[SingleRoute]:
        done: set[StopId] = set()
        for marker in sorted(filter(self._may_visit, self._view.own_stops)):
            arms = self._arms(marker, done)
            done.add(marker)
            for hexes, stops, sides, links, _ in arms:
                yield SingleRoute(hexes, stops, sides, links)
            if self._roles[marker].passes:
                for (hexes, stops, sides, links, places), other in combinations(arms, 2):
                    if not places & other[4]:
                        yield SingleRoute(
                            hexes[:0:-1] + other[0],
                            stops[:0:-1] + other[1],
                            sides | other[2],
                            links[::-1] + other[3],
                        )

    def _arms(self, marker: StopId, done: set[StopId]) -> list[_Arm]:
        start = self._role(marker).place
        arms: list[_Arm] = []
        growing: list[_Arm] = [((marker.hex,), (marker,), 0, (), 0)]
        known = self._steps
        while growing:
            hexes, stops, sides, links, places = growing.pop()
            steps = known.get(stops[-1]) or self._steps_from(stops[-1])
            barred = places | start
            for place, ends, passes, onward, stop, crossed, link in steps:
                if not place & barred and stop[0] not in done:
                    arm = (
                        hexes + onward,
                        stops + stop,
                        sides | crossed,
                        links + link,
                        places | place,
                    )
                    if ends:
                        arms.append(arm)
                    if passes:
                        growing.append(arm)
        return arms

    def _steps_from(self, stop: StopId) -> list[_Step]:
        steps = self._steps[stop] = []
        for link in self._view.track.links(stop):
            end, hexes, sides = link.end, link.hexes, link.sides
            if end and not sides & self._taken_sides:
                place, ends, passes = self._roles.get(end) or self._role(end)
                if ends or passes:
                    steps.append((place, ends, passes, hexes[1:], (end,), sides, (sides,)))
        return steps

    def _role(self, stop: StopId) -> _Role:
        view, places = self._view, self._places
        place = places.setdefault(stop.hex if self._one_stop_per_hex else stop, 1 << len(places))
        ends = passes = False
        if self._may_visit(stop):
            ends = self._may_end(stop)
            passes = not (
                view.is_town(stop) or stop in view.blocked or (ends and not self._pass_ends)
            )
        role = self._roles[stop] = _Role(place, ends, passes)
        return role

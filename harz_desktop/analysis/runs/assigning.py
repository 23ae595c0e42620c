"""Trains and an order for routes that a player has drawn (rule 8.4)."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from ...engine.moves import Route
from ...engine.network.railway_map import RailwayMap
from ...engine.network.revenue import revenue, stops_of

_MOST_TRIED = 500
"""Keeps a click quick with a huge fleet, whose player can still choose trains by hand."""

_Group = frozenset[int]
"""Routes, by their places."""


def with_trains(view: RailwayMap, routes: Sequence[Route], held: Collection[Route]) -> list[Route]:
    """Gives the routes the trains that earn most, or the most nearly legal ones.

    The `held` routes keep their trains, and so do the others unless a change gains something.
    """
    if len(view.trains) < 2:
        return list(routes)
    sharing = _Sharing(view, routes, held)
    largest = view.trains.index(max(view.trains))
    ceiling = revenue(view, [Route(largest, route.hexes) for route in routes])
    best, most = None, -1
    for trains in islice(sharing.legal(), _MOST_TRIED):
        trial = sharing.routes_with(trains)
        if (amount := revenue(view, trial)) > most:
            best, most = trial, amount
        if most >= ceiling:
            break
    return sharing.routes_with(sharing.rough()) if best is None else best


def rivals(view: RailwayMap, routes: Sequence[Route]) -> list[Route]:
    """Returns the routes whose order matters, since they visit different stops of one hex."""
    stops = {route: stops_of(view, route) for route in routes if route.train is not None}
    visited = {stop for each in stops.values() for stop in each}
    split = {stop.hex for stop in visited if stop.number and stop._replace(number=0) in visited}
    return [route for route, each in stops.items() if any(stop.hex in split for stop in each)]


def listed_first(routes: Sequence[Route], first: Route) -> list[Route]:
    return sorted(routes, key=lambda route: route != first)


def in_good_order(view: RailwayMap, routes: Sequence[Route]) -> list[Route]:
    """Reorders routes until none would earn more by being listed first."""
    for rival in rivals(view, routes):
        trial = listed_first(routes, rival)
        if revenue(view, trial) > revenue(view, routes):
            return in_good_order(view, trial)
    return list(routes)


class _Sharing:
    """The ways to share routes out, so that each train's are few enough and hang together."""

    def __init__(self, view: RailwayMap, routes: Sequence[Route], held: Collection[Route]) -> None:
        self._sizes = view.trains
        self._routes = routes
        self._now = {place: route.train or 0 for place, route in enumerate(routes)}
        self._held = {place: now for place, now in self._now.items() if routes[place] in held}
        stops = [set(stops_of(view, route)) - view.blocked for route in routes]
        self._linked = [{n for n, other in enumerate(stops) if own & other} for own in stops]
        self._hopeless: set[tuple[_Group, _Group]] = set()

    def routes_with(self, trains: dict[int, int]) -> list[Route]:
        return [Route(trains[place], route.hexes) for place, route in enumerate(self._routes)]

    def legal(self) -> Iterator[dict[int, int]]:
        return self._share(frozenset(self._now), frozenset(range(len(self._sizes))))

    def rough(self) -> dict[int, int]:
        """Returns a train for each route when no assignment is legal."""
        trains = dict(self._held)

        def fitness(train: int, place: int) -> tuple[bool, ...]:
            own = {other for other, its in trains.items() if its == train}
            linked = not own or not own.isdisjoint(self._linked[place])
            return len(own) < self._sizes[train], linked, train == self._now[place]

        for place in self._now:
            if place not in trains:
                trains[place] = max((fitness(n, place), n) for n in range(len(self._sizes)))[1]
        return trains

    def _share(self, left: _Group, idle: _Group) -> Iterator[dict[int, int]]:
        if not left:
            yield {}
            return
        if (left, idle) in self._hopeless or len(left) > sum(self._sizes[n] for n in idle):
            return
        seed, found = min(left), False
        for train in self._trains_for(seed, idle):
            own = {place for place, its in self._held.items() if its == train}
            open_to_it = left - (self._held.keys() - own)
            present = {place for place in left if self._now[place] == train}
            groups = self._groups(seed, open_to_it, self._sizes[train])
            for group in sorted(groups, key=lambda group: (len(group ^ present), sorted(group))):
                if own <= group:
                    for rest in self._share(left - group, idle - {train}):
                        found = True
                        yield rest | dict.fromkeys(group, train)
        if not found:
            self._hopeless.add((left, idle))

    def _trains_for(self, place: int, idle: _Group) -> list[int]:
        """Returns the trains to try for a route: its present one first, and one of each kind."""
        if place in self._held:
            return [self._held[place]] if self._held[place] in idle else []
        kinds: dict[tuple[int, int], int] = {}
        for train in sorted(idle, key=lambda n: (n != self._now[place], -self._sizes[n], n)):
            special = train if train in self._held.values() else -1
            kinds.setdefault((self._sizes[train], special), train)
        return list(kinds.values())

    def _groups(self, seed: int, among: _Group, size: int) -> set[_Group]:
        groups = newest = {frozenset([seed])}
        for _ in range(size - 1):
            newest = {
                group | {other}
                for group in newest
                for place in group
                for other in self._linked[place] & among - group
            }
            groups = groups | newest
        return groups

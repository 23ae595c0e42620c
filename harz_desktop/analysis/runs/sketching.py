"""One route, narrowed down from all the legal ones by the places that a player names."""

from collections import deque
from dataclasses import dataclass, replace

from ...engine.moves import Route
from ...engine.network.railway_map import RailwayMap
from ...engine.network.route_rules import check_route
from ...engine.network.single_routes import SingleRoute, diesel_routes, train_routes
from ...engine.refusals import Refusal
from ...engine.state import StopId
from .drafting import RunDraft

Place = StopId | str
"""A stop, or a hex with plain track."""


def passes(way: SingleRoute, place: Place) -> bool:
    return place in (way.stops if isinstance(place, StopId) else way.hexes)


def places_of(way: SingleRoute) -> set[Place]:
    return {*way.stops, *set(way.hexes) - {stop.hex for stop in way.stops}}


def _ends(way: SingleRoute) -> tuple[StopId, StopId]:
    return way.stops[0], way.stops[-1]


@dataclass(frozen=True)
class RouteSketch:
    """A route that the player is drawing, as the legal routes that fit the clicks so far."""

    draft: RunDraft
    diesel: bool
    ways: tuple[SingleRoute, ...]
    """The legal routes that fit what was named. Once both ends are, the likeliest is first."""
    ends: tuple[StopId, ...] = ()
    between: tuple[Place, ...] = ()

    @classmethod
    def blank(cls, draft: RunDraft, diesel: bool) -> "RouteSketch":
        return cls(draft, diesel, tuple((diesel_routes if diesel else train_routes)(draft.view)))

    @property
    def begun(self) -> bool:
        return bool(self.ends or self.between)

    @property
    def way(self) -> SingleRoute | None:
        """The route to show, or None until both ends are named."""
        return self.ways[0] if len(self.ends) == 2 else None

    @property
    def settled(self) -> bool:
        return len(self.ends) == 2 and len(self.ways) == 1

    @property
    def open_places(self) -> set[Place]:
        """The ends that may be named next, and after them the places that tell the ways apart."""
        if self.way is None:
            return {end for way in self.ways for end in _ends(way) if end not in self.ends}
        places = [places_of(way) for way in self.ways]
        return set.union(*places) - set.intersection(*places)

    def naming(self, place: Place) -> "RouteSketch | None":
        """Adds a place, as an end if it can be one. Returns None if no route then fits."""
        if len(self.ends) < 2 and isinstance(place, StopId) and place not in self.ends:  # noqa: SIM102
            if ways := tuple(way for way in self.ways if place in _ends(way)):
                return replace(self, ways=ways, ends=(*self.ends, place))._ranked()
        ways = tuple(way for way in self.ways if passes(way, place))
        return replace(self, ways=ways, between=(*self.between, place)) if ways else None

    def turned(self, steps: int) -> "RouteSketch":
        """Returns the sketch with another of the possible ways between its ends shown."""
        steps %= len(self.ways)
        return replace(self, ways=self.ways[steps:] + self.ways[:steps])

    def obstacle(self, place: Place) -> Refusal | None:
        """Returns the rule that the shortest track from the first end to a stop breaks, if any."""
        view = self.draft.view
        if len(self.ends) != 1 or not isinstance(place, StopId):
            return None
        hexes = _shortest(view, self.ends[0], place)
        if (path := view.track.path(hexes)) is None:
            return None
        return next(check_route(view, Route(None if self.diesel else 0, hexes), path), None)

    def _ranked(self) -> "RouteSketch":
        if len(self.ends) < 2:
            return self
        draft, diesel = self.draft, self.diesel
        crossed = {way: draft.in_the_way(way.hexes, diesel) for way in self.ways}
        new = [way for way in self.ways if not draft.has(way.hexes, diesel)]
        possible = [way for way in new if all(map(draft.gives_way, crossed[way]))]
        ways = possible or [way for way in self.ways if way not in new] or new
        ways.sort(key=lambda way: (bool(crossed[way]), len(way.hexes), way.hexes))
        return replace(self, ways=tuple(ways))


def _shortest(view: RailwayMap, start: StopId, goal: StopId) -> tuple[str, ...]:
    reached: dict[StopId, tuple[str, ...]] = {start: (start.hex,)}
    frontier = deque([start])
    while frontier:
        stop = frontier.popleft()
        for link in view.track.links(stop):
            if link.end and link.end not in reached:
                reached[link.end] = reached[stop] + link.hexes[1:]
                frontier.append(link.end)
    return reached.get(goal, ())

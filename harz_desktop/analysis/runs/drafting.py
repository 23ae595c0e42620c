"""A run that a player is putting together. It may be illegal on the way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...engine.assets.finances import fixed_earnings, heads_for_ruin, maintenance
from ...engine.moves import Route, Run
from ...engine.network.railway_map import RailwayMap
from ...engine.network.revenue import Takings, active_stops, takings
from ...engine.network.route_rules import check_run
from ...engine.refusals import Refusal
from ...engine.state import Marker, StopId
from .assigning import in_good_order, listed_first, rivals, with_trains


@dataclass(frozen=True)
class RunDraft:
    """A run that the player is editing. Each edit gives a new draft, with trains chosen afresh."""

    view: RailwayMap
    routes: tuple[Route, ...] = ()
    pinned: frozenset[Route] = frozenset()
    """These keep their trains, and give way to no other route."""
    ordered: bool = False
    """The player has chosen the order of the routes."""

    @classmethod
    def least(cls, view: RailwayMap) -> "RunDraft":
        """Returns a draft with only the concession routes, which must be run (rules 8.4, 8.5)."""
        trains = [0] * bool(view.trains) + [None] * view.diesel
        routes = [Route(train, hexes) for train in trains for hexes in view.concession_routes]
        return cls(view)._arranged(routes)

    @property
    def run(self) -> Run:
        return Run(self.routes)

    @cached_property
    def faults(self) -> list[Refusal]:
        return list(check_run(self.view, self.routes))

    @cached_property
    def takings(self) -> list[Takings]:
        return takings(self.view, self.routes)

    @property
    def revenue(self) -> int:
        return sum(each.amount for each in self.takings)

    @property
    def local_train(self) -> int:
        return fixed_earnings(self.view.position, self.view.charter.id)

    @property
    def maintenance(self) -> int:
        return maintenance(self.view.position, self.view.charter.id)

    @property
    def profit(self) -> int:
        return self.revenue + self.local_train - self.maintenance

    @property
    def ruinous(self) -> bool:
        return heads_for_ruin(self.view.position, self.view.charter.id, self.revenue)

    def income(self, routes: Sequence[Route]) -> Counter[str]:
        """Returns what some of the run's routes earn on each hex."""
        income: Counter[str] = Counter()
        for each in self.takings:
            if self.routes[each.route] in routes:
                income[each.stop.hex] += each.amount
        return income

    def routes_of(self, train: int | None) -> list[Route]:
        return [route for route in self.routes if route.train == train]

    @property
    def active_stops(self) -> set[StopId]:
        return active_stops(self.view, self.routes)

    @property
    def turning(self) -> list[Marker]:
        """The markers that the run turns over, as they are now (rule 8.2)."""
        active = self.active_stops
        markers = self.view.position.markers_of(self.view.charter.id)
        return [marker for marker in markers if marker.active != (marker.stop in active)]

    @property
    def rivals(self) -> list[Route]:
        return rivals(self.view, self.routes)

    def has(self, hexes: tuple[str, ...], diesel: bool) -> bool:
        return any(route.hexes in (hexes, hexes[::-1]) for route in self._of_kind(diesel))

    def in_the_way(self, hexes: tuple[str, ...], diesel: bool) -> list[Route]:
        """Returns the routes whose track a new route would need."""
        sides = self._sides(hexes)
        return [route for route in self._of_kind(diesel) if self._sides(route.hexes) & sides]

    def gives_way(self, route: Route) -> bool:
        """Whether a route may be dropped for a new one that needs its track."""
        return route not in self.pinned and not self.view.is_concession_route(route.hexes)

    def adding(self, hexes: tuple[str, ...], diesel: bool) -> "RunDraft":
        if self.has(hexes, diesel):
            return self
        dropped = list(filter(self.gives_way, self.in_the_way(hexes, diesel)))
        kept = [route for route in self.routes if route not in dropped]
        return self._arranged([*kept, Route(None if diesel else 0, hexes)])

    def without(self, route: Route) -> "RunDraft":
        rest = [other for other in self.routes if other != route]
        return self.pinning(route, False)._arranged(rest)

    def pinning(self, route: Route, pinned: bool) -> "RunDraft":
        return replace(self, pinned=self.pinned | {route} if pinned else self.pinned - {route})

    def with_next_train(self, route: Route) -> "RunDraft":
        """Gives a route the next train, and pins it so that the choice stays."""
        moved = Route(((route.train or 0) + 1) % len(self.view.trains), route.hexes)
        routes = [moved if other == route else other for other in self.routes]
        return self.pinning(route, False).pinning(moved, True)._arranged(routes)

    def listing_first(self, route: Route) -> "RunDraft":
        return replace(self, routes=tuple(listed_first(self.routes, route)), ordered=True)

    def _arranged(self, routes: Sequence[Route]) -> "RunDraft":
        by_trains = [route for route in routes if route.train is not None]
        by_trains = with_trains(self.view, by_trains, self.pinned)
        if not self.ordered:
            by_trains = in_good_order(self.view, by_trains)
        return replace(self, routes=(*by_trains, *[each for each in routes if each.train is None]))

    def _of_kind(self, diesel: bool) -> list[Route]:
        return [route for route in self.routes if (route.train is None) == diesel]

    def _sides(self, hexes: tuple[str, ...]) -> int:
        path = self.view.track.path(hexes)
        return path.sides if path else 0

"""The trains' part of a run, or the diesel's. The two share neither track nor revenue."""

from collections.abc import Collection, Sequence

from ...moves import Route
from ...state import StopId
from ..railway_map import RailwayMap
from ..single_routes import SingleRoute, free_diesel_legs, free_train_routes, single_route
from .branching import Search, SearchGoal
from .earnings import Earnings
from .effort import Effort
from .fleet import Fleet, members


class NoSuchRun(Exception):
    """No legal run has the routes and visits the stops that were asked for."""


class RunPart:
    def __init__(self, view: RailwayMap, pinned: Sequence[Route], *, diesel: bool) -> None:
        self._diesel = diesel
        pinned = [pin for pin in dict.fromkeys(pinned) if (pin.train is None) == diesel]
        owned = range(view.diesel if diesel else len(view.trains))
        if any((pin.train or 0) not in owned for pin in pinned):
            raise NoSuchRun
        fixed = [_legal(view, pin) for pin in pinned]
        if owned:
            pinned_sides = [route.sides for route in fixed]
            fixed += [
                _legal(view, Route(None if diesel else 0, hexes))
                for hexes, path in view.concession_routes.items()
                if path.sides not in pinned_sides
            ]
        taken = 0
        for route in fixed:
            taken |= route.sides
        # A longer diesel route does no more than its legs from marker to marker.
        free_routes = free_diesel_legs if diesel else free_train_routes
        routes = fixed + free_routes(view, taken) if owned else []
        fleet = Fleet([len(routes)] * len(owned) if diesel else view.trains, routes, view.blocked)
        self.fleet = fleet
        self.earnings = (Earnings.of_diesel if diesel else Earnings.of_trains)(view, fleet)
        self.pinned = sum([1 << fleet.pair(pin.train or 0, n) for n, pin in enumerate(pinned)])
        self.concessions = [fleet.on_route(n) for n in range(len(pinned), len(fixed))]

    def visited(self, chosen: int, stops: Collection[StopId]) -> set[StopId]:
        at = self.fleet.at
        return {stop for stop in stops if at.get(stop, 0) & chosen}

    def trimmed(self, chosen: int, stops: Collection[StopId]) -> int:
        """Drops the routes that earn nothing, link nothing and visit none of these stops alone."""
        fleet, earnings = self.fleet, self.earnings
        wanted = [*earnings.prizes, *[fleet.at.get(stop, 0) for stop in stops]]
        needed = self.pinned | sum(self.concessions)
        for pairs in wanted:
            if (pairs & chosen).bit_count() == 1:
                needed |= pairs & chosen
        for pair in members(chosen & ~needed):
            rest = chosen ^ 1 << pair
            if (
                fleet.hang_together(rest & fleet.of_train[fleet.train(pair)])
                and earnings.total(rest) >= earnings.total(chosen)
                and self.visited(rest, stops) == self.visited(chosen, stops)
            ):
                return self.trimmed(rest, stops)
        return chosen

    def routes(self, chosen: int) -> list[Route]:
        """Returns the routes of the chosen pairs, in the order that earns most."""
        fleet = self.fleet
        return [
            Route(None if self._diesel else fleet.train(pair), fleet.route(pair).hexes)
            for pair in self.earnings.in_order(chosen)[1]
        ]


def part_revenue(
    view: RailwayMap, effort: Effort, *, diesel: bool, to_beat: int | None = None
) -> int | None:
    """Returns the most that the diesel or the trains earn, or None if no run beats `to_beat`."""
    part = RunPart(view, (), diesel=diesel)
    chosen = Search(part.earnings, SearchGoal(1, (), part.concessions, to_beat), effort).best(0)
    return None if chosen is None else part.earnings.total(chosen)


def _legal(view: RailwayMap, route: Route) -> SingleRoute:
    found = single_route(view, route)
    if found is None:
        raise NoSuchRun
    return found

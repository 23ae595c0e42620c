"""What each legal building turn costs and earns, found with few searches for the best run.

Most turns share their `RunGraph` with another, or have a ceiling below the revenue to beat.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ...engine import LayTile, PlaceMarker
from ...engine.assets.finances import fixed_earnings
from ...engine.network.railway_map import RailwayMap, operating_map
from ...engine.network.run_graph import NO_GRAPH, RunGraph, StopNetwork
from ...engine.network.search import Effort, part_revenue
from ...engine.position import Position
from ...engine.state import StopId
from ...engine.steps.station import marker_price
from .plans import Piece
from .turns import TrackOutcome, marker_choices

_STEPS_PER_OUTCOME = 16
"""Listing the options of a map takes about as long as so many steps of the search for a run."""


class Option(NamedTuple):
    """A legal building turn whose revenue has not been worked out."""

    cost: int
    ceiling: int
    """The turn cannot earn more than this."""
    outcome: TrackOutcome
    marker: PlaceMarker | None = None
    view: RailwayMap | None = None
    """The railway's map without that marker. A mine has none, and earns its ceiling."""
    trains: RunGraph = NO_GRAPH
    diesel: RunGraph = NO_GRAPH

    def pieces(self, tiles: tuple[LayTile, ...] | None = None) -> tuple[Piece, ...]:
        """Returns the tiles, in this order or else in the first legal one, and the marker."""
        tiles = self.outcome.orders[0] if tiles is None else tiles
        return (*tiles, self.marker) if self.marker else tiles


class Options:
    """Lists and values the building turns of one position, and remembers each search."""

    def __init__(self, start: Position, effort: Effort) -> None:
        self._start, self._effort = start, effort
        self._networks: dict[Hashable, StopNetwork] = {}
        self._diesel_revenue: dict[Hashable, int] = {}
        self._train_revenue: dict[Hashable, int] = {}
        self._train_ceiling: dict[Hashable, int] = {}
        """For each graph that has been searched, what its trains have failed to beat."""

    def after(self, outcome: TrackOutcome) -> Iterator[Option]:
        """Yields the turn that ends with these tiles, and each that goes on with a marker."""
        self._effort.step(_STEPS_PER_OUTCOME)
        position, builder = outcome.position, self._start.operator
        cost = self._start.cash(builder) - position.cash(builder)
        if isinstance(builder, int):
            yield Option(cost, fixed_earnings(position, builder), outcome)
            return
        view = operating_map(position)
        network = StopNetwork(view)
        network = self._networks.setdefault(network.key, network)
        prices = marker_price(position, buying=False), marker_price(position, buying=True)
        for marker in (None, *marker_choices(position)):
            trains, diesel = network.graphs((marker.hex, marker.stop) if marker else None)
            price = prices[marker.seller is not None] if marker else 0
            ceiling = trains.ceiling + diesel.ceiling
            yield Option(cost + price, ceiling, outcome, marker, view, trains, diesel)

    def revenue(self, option: Option, to_beat: int = -1) -> int | None:
        """Returns what the turn earns, or None if that is no more than `to_beat`."""
        _, ceiling, _, marker, view, trains, diesel = option
        if ceiling <= to_beat or view is None:
            return ceiling if ceiling > to_beat else None
        by_trains = self._train_ceiling.get(trains.key, trains.ceiling)
        if by_trains + self._diesel_revenue.get(diesel.key, diesel.ceiling) <= to_beat:
            return None
        view = view.with_marker(StopId(marker.hex, marker.stop)) if marker else view
        if diesel.key not in self._diesel_revenue:
            self._diesel_revenue[diesel.key] = part_revenue(view, self._effort, diesel=True) or 0
        by_diesel = self._diesel_revenue[diesel.key]
        if by_trains + by_diesel <= to_beat:
            return None
        if trains.key not in self._train_revenue:
            needed = to_beat - by_diesel if to_beat >= by_diesel else None
            found = part_revenue(view, self._effort, diesel=False, to_beat=needed)
            if found is None and needed is not None:
                self._train_ceiling[trains.key] = needed
                return None
            self._train_revenue[trains.key] = self._train_ceiling[trains.key] = found or 0
        return self._train_revenue[trains.key] + by_diesel

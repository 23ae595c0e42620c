"""The map as one railway's routes see it."""

from functools import cached_property

from ..position import Position
from ..state import StopId
from ..track import Path
from .reach import marker_reach, reached_stops


class RailwayMap:
    """Everything that the route rules, the revenue and the search need to know."""

    def __init__(self, position: Position, railway_id: str) -> None:
        railway = position.railway(railway_id)
        self.position = position
        self.track = position.track
        self.charter = position.components.railways[railway_id]
        self.trains = tuple([train.size for train in railway.trains])
        self.diesel = railway.diesel
        reach = marker_reach(self.track, position.state.markers, railway_id)
        self.own_stops, self.blocked = set(reach.own), set(reach.blocked)

    def with_marker(self, stop: StopId) -> "RailwayMap":
        """Returns the map as it would be if the railway placed or bought a marker at this stop."""
        view = object.__new__(RailwayMap)
        view.__dict__ = self.__dict__.copy()
        view.__dict__.pop("_diesel_reach", None)
        opened = self.track.stops_on(stop.hex) if self.track.board.one_village_per_hex else [stop]
        view.own_stops, view.blocked = self.own_stops | {stop}, self.blocked.difference(opened)
        return view

    @cached_property
    def concession_routes(self) -> dict[tuple[str, ...], Path]:
        """Maps the concession routes to their track. Only a recorded move can leave one without."""
        paths = {hexes: self.track.path(hexes) for hexes in self.charter.routes}
        return {hexes: path for hexes, path in paths.items() if path}

    def is_concession_route(self, hexes: tuple[str, ...]) -> bool:
        return hexes in self.charter.routes or hexes[::-1] in self.charter.routes

    def is_town(self, stop: StopId) -> bool:
        return self.track.faces[stop.hex].framed

    def stop_value(self, stop: StopId) -> int:
        """What trains earn for the stop and its hex's factory, without a mine (rule 8.4)."""
        if stop in self.blocked:
            return 0
        components = self.position.components
        printed = self.track.faces[stop.hex].stops[stop.number]
        if stop in self.own_stops:
            value = printed.value(self.position.phase.colour)
        else:
            value = components.economy.foreign_stop_value if printed.circles else 0
        return value + components.hexes[stop.hex].factory

    def mine_multiplier(self, stop: StopId) -> int:
        """What trains earn for an open mine here, per size of the largest (rule 8.4)."""
        return 0 if stop in self.blocked else self._open_mines.get(stop.hex, 0)

    def diesel_value(self, stop: StopId) -> int:
        """What the diesel earns for the hex if it visits this stop (rule 8.5)."""
        if stop in self.blocked or not self.track.circles(stop):
            return 0
        return self.position.components.economy.diesel_hex_value

    def may_end_train_route(self, stop: StopId) -> bool:
        if stop in self.own_stops:
            return True
        has_goods = stop.hex in self._open_mines or self.position.components.hexes[stop.hex].factory
        return bool(has_goods) and stop not in self.blocked

    def diesel_may_visit(self, stop: StopId) -> bool:
        return stop in self._diesel_reach

    def always_active(self, stop: StopId) -> bool:
        """Whether a marker here stays active without a visit (rule 8.2)."""
        charter = self.charter
        return stop.hex in charter.homes or any(stop.hex in route for route in charter.routes)

    @cached_property
    def _open_mines(self) -> dict[str, int]:
        mines = self.position.state.mines
        cards = self.position.components.mines.values()
        return {card.hex: card.multiplier for card in cards if not mines[card.id].closed}

    @cached_property
    def _diesel_reach(self) -> set[StopId]:
        on_route = {stop for path in self.concession_routes.values() for stop in path.stops}
        sources = [s for s in self.own_stops if s in on_route or s.hex in self.charter.homes]
        reach = reached_stops(self.track, sources, self.blocked)
        for tile in self.charter.concession_tiles:
            reach.update(self.track.stops_on(tile.hex))
        return reach


def operating_map(position: Position) -> RailwayMap:
    return RailwayMap(position, str(position.operator))

"""Works out which tiles each concession route of an own map needs (rule 7.1), or refuses it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NoReturn

from msgspec.structs import replace

from ..components import Colour, ConcessionTile, TileDesign
from ..components.board import Hex
from ..components.charters import RailwayCharter
from ..components.printed import Printed
from ..network.upgrades import fits_among
from .faults import Fault, bad_rule

MOST_ROUTES = 2


def with_concession_tiles(box: Printed) -> Printed:
    """Returns the components with each railway's `concession_tiles`. Raises `BadHouseRule`."""
    builders: dict[str, str] = {}
    for railway in box.charters.railways:
        routes = _Routes(box, railway)
        tiles = tuple(routes.tiles())
        for tile in tiles:
            if tile.hex in builders:
                routes.refuse(Fault.HEX_NEEDED_TWICE, hex=tile.hex, company=builders[tile.hex])
            builders[tile.hex] = railway.id
            box = _open_in_time(box, tile.hex, railway.phase)
        box = box.with_value(("charters", "railways", railway.id, "concession_tiles"), tiles)
    return box


def _open_in_time(box: Printed, hex_id: str, phase: str) -> Printed:
    """Opens a locked concession hex in its railway's phase at the latest."""
    hex, index = next(hex for hex in box.board.hexes if hex.id == hex_id), box.economy.phase_index
    if hex.opens_in_phase and index[hex.opens_in_phase] > index[phase]:
        return box.with_value(("board", "hexes", hex_id), replace(hex, opens_in_phase=phase))
    return box


class _Routes:
    def __init__(self, box: Printed, railway: RailwayCharter) -> None:
        self._box, self._railway = box, railway
        self._hexes = {hex.id: hex for hex in box.board.hexes}
        self._phase = box.economy.phase_index[railway.phase]

    def refuse(self, fault: Fault, **facts: int | str) -> NoReturn:
        raise bad_rule(fault, f"railway.{self._railway.id}.routes", **facts)

    def tiles(self) -> Iterator[ConcessionTile]:
        routes, crossings = self._railway.routes, self._box.board.crossings
        for route in routes:
            self._check_course(route)
        self._check_together()
        for route in routes:
            for place, id in enumerate(route):
                neighbours = route[max(place - 1, 0) : place] + route[place + 1 : place + 2]
                sides = sorted([crossings[id, other][0] for other in neighbours])
                if not self._hexes[id].face.joins(sides[0], sides[-1]):
                    yield self._tile(self._hexes[id], sides)

    def _check_course(self, route: tuple[str, ...]) -> None:
        board, railway = self._box.board, self._railway
        for id in route:
            if id not in self._hexes:
                self.refuse(Fault.HEX_NOT_ON_THE_MAP, hex=id)
            if route.count(id) > 1:
                self.refuse(Fault.ROUTE_VISITS_A_HEX_TWICE, hex=id)
        if len(route) < 2 or not {route[0], route[-1]} <= set(railway.homes):
            self.refuse(Fault.ROUTE_NOT_BETWEEN_HOMES, name=", ".join(railway.homes))
        for id, onward in pairwise(route):
            side, _ = board.crossings.get((id, onward), (None, 0))
            if side is None or side in self._hexes[id].borders:
                self.refuse(Fault.ROUTE_IS_BROKEN, hex=id, name=onward)
        for hex in map(self._hexes.__getitem__, route[1:-1]):
            if hex.face.framed or set(hex.homes) - {railway.id}:
                self.refuse(Fault.ROUTE_PASSES_A_TOWN, hex=hex.id)

    def _check_together(self) -> None:
        """Checks that one train can run all the routes, and is on sale in time (rule 10.4)."""
        routes = self._railway.routes
        if len(routes) > MOST_ROUTES:
            self.refuse(Fault.TOO_MANY_ROUTES, count=MOST_ROUTES)
        if len(routes) == MOST_ROUTES:
            first, second = routes
            shared = set(first) & set(second)
            if len(shared) != 1 or not shared <= {first[0], first[-1]} & {second[0], second[-1]}:
                self.refuse(Fault.ROUTES_MUST_MEET)
            if self._phase == 0:
                raise bad_rule(Fault.TWO_ROUTES_TOO_EARLY, f"railway.{self._railway.id}.phase")

    def _tile(self, hex: Hex, sides: list[int]) -> ConcessionTile:
        """Returns the plainest tile that carries the route over these sides of the hex."""
        is_home = hex.id in self._railway.homes
        if len(sides) == 1:
            sides = sorted([*sides, min(hex.face.stop_at, default=sides[0])])
        tiles = fits_among(self._box.tiles, self._box.board.open_sides[hex.id], hex.face)
        fits = [laid for laid in tiles if laid.face.joins(*sides)]
        # Track that the route does not use could be out of the builder's reach (rule 7.3).
        fits = [laid for laid in fits if len(laid.face.stops) <= len(hex.face.stops)]
        if not fits:
            self.refuse(Fault.NO_TILE_CARRIES_THE_ROUTE, hex=hex.id)
        best = min(fits, key=lambda laid: (len(laid.face.exits), laid.design.count is not None))
        # A phase earlier, a train that runs all the routes must already be on sale (rule 10.4).
        may_come_early = self._phase >= len(self._railway.routes)
        return ConcessionTile(
            hex.id,
            best.design.id,
            (sides[0], sides[1]),
            brings_early=may_come_early and not is_home,
            reserved=best.design.count is not None and self._fits_elsewhere(best.design, hex),
        )

    def _fits_elsewhere(self, design: TileDesign, hex: Hex) -> bool:
        others = [each.face for each in self._hexes.values() if each.id != hex.id]
        label = design.face.label
        return any(face.label == label and face.colour is not Colour.GREY for face in others)

"""All the components of one game, loaded and checked against each other."""

from collections.abc import Container, Iterable
from functools import cached_property
from itertools import pairwise

from .board import Board
from .charters import Charter, Charters
from .economy import Economy
from .faces import TileDesign


class Components:
    """The board, tiles, charters and prices, indexed by id. Never changed once built."""

    def __init__(
        self, board: Board, tiles: Iterable[TileDesign], charters: Charters, economy: Economy
    ) -> None:
        self.board = board
        self.economy = economy
        self.hexes = {hex.id: hex for hex in board.hexes}
        self.tiles = {tile.id: tile for tile in tiles}
        self.mines = {mine.id: mine for mine in charters.mines}
        self.railways = {railway.id: railway for railway in charters.railways}
        self.mining_companies = {company.id: company for company in charters.mining_companies}
        self.state_railway = charters.state_railway
        self.charters: dict[str, Charter] = {
            **self.railways,
            **self.mining_companies,
            self.state_railway.id: self.state_railway,
        }
        self.printed_faces = {hex.id: hex.face for hex in board.hexes}
        self.mine_on = {mine.hex: mine for mine in charters.mines}
        self.concession_on = {
            tile.hex: (railway, tile)
            for railway in charters.railways
            for tile in railway.concession_tiles
        }
        self._check_references()

    @cached_property
    def routes_through(self) -> dict[str, list[tuple[str, tuple[int, int]]]]:
        """Maps each hex inside a concession route to the railway and the sides that it uses."""
        crossings = self.board.crossings
        through: dict[str, list[tuple[str, tuple[int, int]]]] = {}
        for railway in self.railways.values():
            for route in railway.routes:
                for before, hex_id, after in zip(route, route[1:], route[2:], strict=False):
                    sides = crossings[hex_id, before][0], crossings[hex_id, after][0]
                    through.setdefault(hex_id, []).append((railway.id, sides))
        return through

    def hexes_unlike(self, other: "Components") -> list[str]:
        """Returns the hexes of this map that the other lacks, or on which it prints otherwise."""

        def printed(box: Components, hex_id: str) -> object:
            mine, routes = box.mine_on.get(hex_id), box.routes_through.get(hex_id)
            return box.hexes.get(hex_id), mine and (mine.id, mine.multiplier), routes

        return [id for id in self.hexes if printed(self, id) != printed(other, id)]

    def _check_references(self) -> None:
        economy = self.economy
        _require("hex", self.mine_on, self.hexes)
        _require("hex", self.concession_on, self.hexes)
        _require("price", [*economy.starting_prices, self.state_railway.price], economy.market)
        _require("phase", [card.phase for card in economy.cards], economy.phase_index)
        for hex in self.board.hexes:
            _require("railway", hex.homes, self.railways)
        for railway in self.railways.values():
            homes = [hex.id for hex in self.board.hexes if railway.id in hex.homes]
            _require(f"home of {railway.id}", railway.homes, homes)
            _require("phase", [railway.phase], economy.phase_index)
            _require("tile", [tile.tile for tile in railway.concession_tiles], self.tiles)
            for route in railway.routes:
                _require("pair of hexes", pairwise(route), self.board.crossings)


def _require(kind: str, names: Iterable[object], known: Container[object]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"The components name an unknown {kind}: {name}")

"""The components as they come out of the box, before any house rule."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...system.data_files import RESOURCES, TILES
from .board import Board
from .charters import Charters
from .economy import Economy
from .faces import Colour, Data, TileDesign

Place = tuple[str | int, ...]
"""The fields, keys and indexes or ids that lead from `Printed` to one value."""


class Printed(Data, frozen=True):
    """The components as plain data, onto which house rules are written before indexing."""

    board: Board
    tiles: tuple[TileDesign, ...]
    charters: Charters
    economy: Economy

    def with_value(self, place: Place, value: object) -> "Printed":
        changed: Printed = _put(self, place, value)
        return changed


def _put(data: Any, place: Place, value: object) -> Any:
    if not place:
        return value
    step: Any = place[0]
    if isinstance(data, Struct):
        return replace(data, **{step: _put(getattr(data, step), place[1:], value)})
    if isinstance(data, dict):
        return type(data)(data | {step: _put(data.get(step), place[1:], value)})
    if isinstance(step, str):
        step = [item.id for item in data].index(step)
    return (*data[:step], _put(data[step], place[1:], value), *data[step + 1 :])


@cache
def printed(second_edition_map: bool) -> Printed:
    decode = msgspec.json.decode
    board = decode((RESOURCES / "board.json").read_bytes(), type=Board)
    if second_edition_map:
        hexes = [replace(hex, cost=hex.second_edition_cost or hex.cost) for hex in board.hexes]
        board = Board(tuple(hexes))
    tiles = tuple(
        tile
        for colour in Colour
        if colour is not Colour.WHITE
        for tile in decode((TILES / f"{colour}.json").read_bytes(), type=list[TileDesign])
    )
    charters = decode((RESOURCES / "companies.json").read_bytes(), type=Charters)
    economy = decode((RESOURCES / "economy.json").read_bytes(), type=Economy)
    return Printed(board, tiles, charters, economy)

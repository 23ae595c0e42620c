"""Writes an own map onto the components, with all that follows from it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ..components import Board, Colour, Face, TileDesign, opposite
from ..components.board import Hex
from ..components.box import Components
from ..components.charters import MineCard, RailwayCharter
from ..components.frozen import FrozenDict
from ..components.printed import Printed, printed
from ..network.reach import leads_to_state_railway
from ..track import Track
from . import map_limits
from .concession_routes import with_concession_tiles
from .faults import Fault, bad_rule
from .map_keys import MapEntry, MapField, checked_value, map_entry

OwnMap = Mapping[str, Any]
"""Each change by its key, such as `{"mine.12.hex": "E16"}`."""

PRINTED_MAP: OwnMap = FrozenDict()


def checked_map(typed: OwnMap) -> OwnMap:
    """Returns the changes in their one spelling, less those that repeat what is printed.

    Raises `BadHouseRule` for a map on which no game could be played.
    """
    if not isinstance(typed, Mapping):
        raise TypeError("The map must be a mapping, such as {'mine.12.hex': 'E16'}.")
    given: dict[MapEntry, Any] = {}
    for name, value in typed.items():
        if (key := map_entry(str(name))) is None:
            raise bad_rule(Fault.UNKNOWN_KEY, str(name), nearest="mine.12.hex")
        if key in given:
            raise bad_rule(Fault.GIVEN_TWICE, str(key))
        given[key] = checked_value(key, value)
    changed = {str(key): value for key, value in given.items() if value != _as_printed(key)}
    own_map = FrozenDict(sorted(changed.items())) or PRINTED_MAP
    components_of(False, own_map)
    return own_map


def _as_printed(key: MapEntry) -> object:
    """Returns the value that the key has on the printed map, or None for something new."""
    box, (subject, name) = printed(False), key.field.value
    if key.field is MapField.HEX_REMOVED:
        return False
    things: dict[str, Iterable[Any]] = {
        "hex": box.board.hexes,
        "tile": box.tiles,
        "mine": box.charters.mines,
        "railway": box.charters.railways,
    }
    thing = next((each for each in things[subject] if str(each.id) == key.id), None)
    unset = {MapField.HEX_NAME: "", MapField.HEX_OPENS: box.economy.phases[0].id}
    value = getattr(thing, name, None)
    return unset.get(key.field) if value is None else value


@lru_cache(maxsize=32)
def components_of(second_edition_map: bool, own_map: OwnMap) -> Printed:
    """Returns the components on this map, before any figure is changed. Raises `BadHouseRule`."""
    box = printed(second_edition_map)
    if not own_map:
        return box
    changes = _Changes(own_map)
    tiles = _tiles(box, changes)
    railways = tuple([_railway(each, changes) for each in box.charters.railways])
    mines = tuple([_mine(each, changes) for each in box.charters.mines])
    changes.require_known("railway", [railway.id for railway in railways])
    changes.require_known("mine", [str(mine.id) for mine in mines])
    board = _with_homes(_with_borders(_hexes(box, changes), changes), railways)
    box = Printed(board, tiles, replace(box.charters, mines=mines, railways=railways), box.economy)
    map_limits.check_map(box)
    return _with_connections(with_concession_tiles(box))


class _Changes:
    def __init__(self, own_map: OwnMap) -> None:
        self._values = {key: value for name, value in own_map.items() if (key := map_entry(name))}

    def get(self, field: MapField, id: object, printed: Any) -> Any:
        return self._values.get(MapEntry(field, str(id)), printed)

    def ids(self, field: MapField) -> list[str]:
        return [key.id for key in self._values if key.field is field]

    def require_known(self, subject: str, ids: list[str]) -> None:
        for key in self._values:
            if key.field.value[0] == subject and key.id not in ids:
                has_face = subject in ("hex", "tile") and key.field is not MapField.HEX_REMOVED
                fault = Fault.NEEDS_A_FACE if has_face else Fault.NO_SUCH_THING
                raise bad_rule(fault, str(key), name=key.id)


def _hexes(box: Printed, changes: _Changes) -> list[Hex]:
    hexes = {hex.id: hex for hex in box.board.hexes}
    for id in changes.ids(MapField.HEX_FACE):
        face = changes.get(MapField.HEX_FACE, id, None)
        old = hexes.get(id, Hex(id, face))
        cost = 0 if face.colour is Colour.GREY else old.cost
        hexes[id] = replace(old, face=face, cost=cost, factory=old.factory if face.stops else 0)
    changes.require_known("hex", list(hexes))
    return [
        replace(
            hex,
            name=changes.get(MapField.HEX_NAME, hex.id, hex.name) or None,
            opens_in_phase=changes.get(MapField.HEX_OPENS, hex.id, hex.opens_in_phase),
        )
        for hex in sorted(hexes.values(), key=lambda hex: (hex.row, hex.column))
        if not changes.get(MapField.HEX_REMOVED, hex.id, False)
    ]


def _with_borders(hexes: list[Hex], changes: _Changes) -> list[Hex]:
    """Returns the hexes with their borders. One set for a hex holds for its neighbour too."""
    adjacent, by_id = Board(tuple(hexes)).adjacent, {hex.id: hex for hex in hexes}

    def is_border(hex: Hex, side: int) -> bool:
        other = by_id.get(adjacent[hex.id][side] or "")
        edges = [(hex, side), *([(other, opposite(side))] if other else [])]
        given = [(changes.get(MapField.HEX_BORDERS, each.id, None), at) for each, at in edges]
        if any(sides is not None for sides, _ in given):
            return any(at in (sides or ()) for sides, at in given)
        return any(at in each.borders for each, at in edges)

    return [replace(h, borders=tuple([s for s in range(6) if is_border(h, s)])) for h in hexes]


def _with_homes(hexes: list[Hex], railways: tuple[RailwayCharter, ...]) -> Board:
    """Returns the board with its homes. Printed ones keep their order, and new ones follow."""

    def homes(hex: Hex) -> tuple[str, ...]:
        here = [railway.id for railway in railways if hex.id in railway.homes]
        return tuple(sorted(here, key=lambda id: (*hex.homes, id).index(id)))

    return Board(tuple([replace(hex, homes=homes(hex)) for hex in hexes]))


def _tiles(box: Printed, changes: _Changes) -> tuple[TileDesign, ...]:
    tiles = {tile.id: tile for tile in box.tiles}
    for id in changes.ids(MapField.TILE_FACE):
        face = changes.get(MapField.TILE_FACE, id, None)
        old = tiles.get(id, TileDesign(id, face))
        tiles[id] = replace(old, face=face, double_lay=_is_double_lay(face))
    changes.require_known("tile", list(tiles))
    return tuple(
        replace(tile, double_lay=changes.get(MapField.TILE_DOUBLE_LAY, tile.id, tile.double_lay))
        for tile in sorted(tiles.values(), key=lambda tile: list(Colour).index(tile.face.colour))
    )


def _is_double_lay(face: Face) -> bool:
    """Whether a tile is yellow, or green with two separate tracks (rule 7.2)."""
    separate = len(face.stops) + len(face.tracks)
    return face.colour is Colour.YELLOW or (face.colour is Colour.GREEN and separate > 1)


def _railway(railway: RailwayCharter, changes: _Changes) -> RailwayCharter:
    return replace(
        railway,
        homes=changes.get(MapField.RAILWAY_HOMES, railway.id, railway.homes),
        routes=changes.get(MapField.RAILWAY_ROUTES, railway.id, railway.routes),
        phase=changes.get(MapField.RAILWAY_PHASE, railway.id, railway.phase),
        concession_tiles=(),
    )


def _mine(mine: MineCard, changes: _Changes) -> MineCard:
    return replace(mine, hex=changes.get(MapField.MINE_HEX, mine.id, mine.hex))


def _with_connections(box: Printed) -> Printed:
    """Marks the mines that printed track connects from the start (rule 7.6)."""
    track = Track(Components(box.board, box.tiles, box.charters, box.economy), {})
    towns = {hex_id for hex_id, _ in box.board.state_towns}
    mines = [
        replace(mine, connected=mine.hex in towns or leads_to_state_railway(track, mine.hex))
        for mine in box.charters.mines
    ]
    return box.with_value(("charters", "mines"), tuple(mines))

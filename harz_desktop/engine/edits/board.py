"""Tiles and markers that are set at will, in the editor and in a plan."""

from msgspec.structs import replace

from ..assets.concessions import missing_tiles, route_incomplete
from ..changes import MapChange, RemoveMarker, SetMarker, SetTile
from ..components import Colour, Face
from ..events import MineConnected, MineCutOff, PositionEdited, TileReserved
from ..network.reach import leads_to_state_railway
from ..network.upgrades import Fit, carry_markers, fit, fits, tiles_left
from ..position import Position
from ..refusals import Reason
from ..state import LaidTile, Marker, StopId, without
from ..table import Table
from .demands import reject, require_known
from .upgrade_tree import can_ever_lie


def change_map(table: Table, change: MapChange) -> None:
    require_known(change.hex, table.components.hexes)
    if isinstance(change, SetTile):
        _set_tile(table, change)
        return
    require_known(change.company, table.components.railways)
    old = next((m for m in table.markers_of(change.company) if m.stop.hex == change.hex), None)
    if old:
        table.set(markers=without(table.state.markers, old))
    if isinstance(change, SetMarker):
        _place_marker(table, change, old)
    elif old is None:
        reject(Reason.NO_MARKER_THERE, "8.1", company=change.company, hex=change.hex)


def build_route(table: Table, railway: str) -> None:
    """Lay what the railway would lay in its first turn (rule 7.4), at no cost."""
    for needed in missing_tiles(table, railway):
        wanted = table.state.reserved_tiles.get(needed.hex, needed.tile)
        for laid in fits(table.components, needed.hex, table.track.faces[needed.hex]):
            if laid.design.id == wanted and laid.face.joins(*needed.exits):
                change = SetTile(needed.hex, wanted, laid.rotation)
                table.emit(PositionEdited(change, implied=True))
                _set_tile(table, change)
                break


def place_homes(table: Table, railway: str) -> None:
    for home in table.components.railways[railway].homes:
        if all(marker.stop.hex != home for marker in table.markers_of(railway)):
            _place_marker(table, SetMarker(railway, home), None)


def reconnect_mines(table: Table) -> None:
    """Connects and disconnects the mines to suit the track (rule 7.6)."""
    for card in table.components.mines.values():
        connected = card.connected or leads_to_state_railway(table.track, card.hex)
        if connected != table.state.mines[card.id].connected:
            table.set_mine(card.id, connected=connected)
            table.emit(MineConnected(card.id) if connected else MineCutOff(card.id))


def _set_tile(table: Table, change: SetTile) -> None:
    components, hex_id = table.components, change.hex
    old, had_tile = table.track.faces[hex_id], hex_id in table.state.tiles
    if components.printed_faces[hex_id].colour is Colour.GREY:
        reject(Reason.FIXED_HEX, "7.3", hex=hex_id)
    tiles = {other: laid for other, laid in table.state.tiles.items() if other != hex_id}
    upgrade: Fit | Reason | None = None
    if change.tile is not None:
        require_known(change.tile, components.tiles, "7.3")
        require_known(change.rotation, range(6), "7.3")
        design = components.tiles[change.tile]
        if not can_ever_lie(components, hex_id, design, change.rotation):
            reject(Reason.TILE_NEVER_FITS, "7.3", hex=hex_id, tile=change.tile)
        tiles[hex_id] = LaidTile(change.tile, change.rotation)
        upgrade = fit(old, components.board.open_sides[hex_id], design, change.rotation)
    elif not had_tile:
        reject(Reason.NO_TILE_THERE, "7.3", hex=hex_id)
    table.set(tiles=tiles)
    if isinstance(upgrade, Fit):
        table.set(markers=carry_markers(table.state.markers, hex_id, upgrade))
    else:
        _move_markers_over(table, hex_id, old)
    if hex_id in components.concession_on:
        _serve_concession(table, hex_id, had_tile)


def _move_markers_over(table: Table, hex_id: str, old: Face) -> None:
    """Moves each marker to the stop most like its old one, or off the board if that is full."""
    stops = table.track.faces[hex_id].stops
    here = [marker for marker in table.state.markers if marker.stop.hex == hex_id]
    table.set(markers=tuple(marker for marker in table.state.markers if marker not in here))
    for marker in here:
        exits = set(old.stops[marker.stop.number].exits)
        shared = [len(exits.intersection(stop.exits)) for stop in stops]
        stop = StopId(hex_id, shared.index(max(shared))) if stops else None
        if stop and (circles := _circles_for(table, marker.railway, stop)):
            table.set(markers=(*table.state.markers, replace(marker, stop=stop, circle=circles[0])))
        else:
            table.emit(PositionEdited(RemoveMarker(marker.railway, hex_id), implied=True))


def _serve_concession(table: Table, hex_id: str, had_tile: bool) -> None:
    """Treats a concession hex's tile as another builder's (rule 7.5), with no refund."""
    state, (railway, needed) = table.state, table.components.concession_on[hex_id]
    table.set(reserved_tiles={h: tile for h, tile in state.reserved_tiles.items() if h != hex_id})
    if not route_incomplete(table, railway.id):
        return
    has_tile, face = hex_id in state.tiles, table.track.faces[hex_id]
    cost = (has_tile - had_tile) * table.components.hexes[hex_id].cost
    table.set(refunds=state.refunds | {railway.id: max(0, state.refunds.get(railway.id, 0) + cost)})
    if railway.id not in state.companies:
        early = any(
            each.brings_early and each.hex in state.tiles for each in railway.concession_tiles
        )
        others = state.early_concessions - {railway.id}
        table.set(early_concessions=others | {railway.id} if early else others)
    if has_tile and not face.joins(*needed.exits):
        for upgrade in fits(table.components, hex_id, face):
            if upgrade.face.joins(*needed.exits) and tiles_left(table, upgrade.design) != 0:
                table.set(reserved_tiles=table.state.reserved_tiles | {hex_id: upgrade.design.id})
                table.emit(TileReserved(railway.id, hex_id, upgrade.design.id))
                break


def _place_marker(table: Table, change: SetMarker, old: Marker | None) -> None:
    stop = StopId(change.hex, change.stop)
    exists = change.stop in range(len(table.track.faces[change.hex].stops))
    if not (circles := _circles_for(table, change.company, stop) if exists else []):
        reject(Reason.NO_EMPTY_CIRCLE, "8.1", hex=change.hex)
    circle = old.circle if old and old.stop == stop else circles[0]
    table.set(markers=(*table.state.markers, Marker(change.company, stop, circle, change.active)))


def _circles_for(position: Position, railway: str, stop: StopId) -> list[int]:
    """The free circles that the railway may fill. A home circle is its owner's alone."""
    homes = position.components.hexes[stop.hex].homes
    if railway in homes:
        return [homes.index(railway)]
    filled = [marker.circle for marker in position.state.markers if marker.stop == stop]
    return [n for n in range(len(homes), position.track.circles(stop)) if n not in filled]

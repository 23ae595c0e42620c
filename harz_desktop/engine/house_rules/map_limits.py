"""Refuses the maps on which a game would break or stall, with the hex and the cause."""

from collections.abc import Iterator

from ..components import Colour, Face
from ..components.board import Hex
from ..components.charters import RailwayCharter
from ..components.printed import Printed
from ..network.upgrades import fits_among
from .faults import Fault, bad_rule

MOST_HEXES = 300
MOST_TILE_DESIGNS = 120
MOST_HOMES = 4
"""Every railway has at least so many markers."""
_MOST_CIRCLES = 3
_MOST_VALUE = 999
_LONGEST_LABEL = 3


def check_map(box: Printed) -> None:
    """Raises `BadHouseRule` for the first thing that is wrong. Routes are checked elsewhere."""
    hexes, phases = {hex.id: hex for hex in box.board.hexes}, box.economy.phase_index
    if len(hexes) > MOST_HEXES:
        raise bad_rule(Fault.TOO_MANY_HEXES, "hex", count=MOST_HEXES)
    if len(box.tiles) > MOST_TILE_DESIGNS:
        raise bad_rule(Fault.TOO_MANY_TILES, "tile", count=MOST_TILE_DESIGNS)
    for tile in box.tiles:
        for fault in (*_face_faults(tile.face), *_tile_faults(tile.face)):
            raise bad_rule(fault, f"tile.{tile.id}.face")
    for hex in hexes.values():
        for fault in _face_faults(hex.face):
            raise bad_rule(fault, f"hex.{hex.id}.face")
        if hex.opens_in_phase not in (None, *phases):
            raise bad_rule(Fault.NO_PHASE, f"hex.{hex.id}.opens_in_phase", name=", ".join(phases))
    _check_mines(box, hexes)
    for railway in box.charters.railways:
        if railway.phase not in phases:
            raise bad_rule(Fault.NO_PHASE, f"railway.{railway.id}.phase", name=", ".join(phases))
        _check_homes(box, railway, hexes)


def _face_faults(face: Face) -> Iterator[Fault]:
    stops = face.stops
    narrow = {*face.stop_at, *face.through}
    state = [side for stop in stops for side in stop.state_exits]
    state += [side for track in face.state_tracks for side in track]
    if face.colour is Colour.WHITE and (face.exits or len(stops) > 1 or _circles(face)):
        yield Fault.WHITE_HEX_NOT_EMPTY
    if len(stops) > 2 or _circles(face) > _MOST_CIRCLES or (face.framed and len(stops) != 1):
        yield Fault.TOO_MANY_STOPS
    if len(stops) == 2 and {(stop.circles, stop.values) for stop in stops} != {
        (1, stops[0].values)
    }:
        yield Fault.VILLAGES_DIFFER
    if any(len(stop.values) not in (1, 4) or max(stop.values) > _MOST_VALUE for stop in stops):
        yield Fault.WRONG_VALUES
    if not narrow.isdisjoint(state) or any(first == last for first, last in face.state_tracks):
        yield Fault.GAUGES_SHARE_A_SIDE
    in_village = not face.framed and any(stop.state_exits for stop in stops)
    if in_village or (face.state_tracks and face.colour is not Colour.GREY):
        yield Fault.STATE_RAILWAY_OUT_OF_PLACE
    label = face.label
    if label is not None and not (label.isalnum() and len(label) <= _LONGEST_LABEL):
        yield Fault.NO_LABEL


def _tile_faults(face: Face) -> Iterator[Fault]:
    is_blank = face.colour is Colour.WHITE or not face.narrow_bits
    if is_blank or any(not (stop.circles and stop.exits) for stop in face.stops):
        yield Fault.TILE_WITHOUT_TRACK
    if face.state_tracks:
        yield Fault.STATE_RAILWAY_OUT_OF_PLACE


def _circles(face: Face) -> int:
    return sum([stop.circles for stop in face.stops])


def _check_mines(box: Printed, hexes: dict[str, Hex]) -> None:
    taken: dict[str, int] = {}
    for mine in box.charters.mines:
        key = f"mine.{mine.id}.hex"
        if mine.hex not in hexes:
            raise bad_rule(Fault.HEX_NOT_ON_THE_MAP, key, hex=mine.hex)
        if not hexes[mine.hex].face.stops:
            raise bad_rule(Fault.MINE_NEEDS_A_STOP, key, hex=mine.hex)
        if (other := taken.setdefault(mine.hex, mine.id)) != mine.id:
            raise bad_rule(Fault.TWO_MINES_ON_A_HEX, key, hex=mine.hex, mine=mine.id, name=other)


def _check_homes(box: Printed, railway: RailwayCharter, hexes: dict[str, Hex]) -> None:
    key, homes = f"railway.{railway.id}.homes", railway.homes
    if not 1 <= len(set(homes)) == len(homes) <= MOST_HOMES:
        raise bad_rule(Fault.WRONG_NUMBER_OF_HOMES, key, count=MOST_HOMES)
    for id in homes:
        if id not in hexes:
            raise bad_rule(Fault.HEX_NOT_ON_THE_MAP, key, hex=id)
        face = hexes[id].face
        if len(face.stops) != 1 or _circles(face) < len(hexes[id].homes):
            raise bad_rule(Fault.HOME_NEEDS_A_CIRCLE, key, hex=id)
        if _may_split(box, id, face):
            raise bad_rule(Fault.HOME_COULD_SPLIT, key, hex=id)


def _may_split(box: Printed, hex_id: str, face: Face) -> bool:
    """Tells whether some tiles, one on top of the other, would give the hex two stops."""
    faces, sides = {face}, box.board.open_sides[hex_id]
    while faces := {laid.face for old in faces for laid in fits_among(box.tiles, sides, old)}:
        if any(len(each.stops) > 1 for each in faces):
            return True
    return False

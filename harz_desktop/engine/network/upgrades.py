"""Which tiles fit a hex by their shape alone, and what is left in the supply (rule 7.3)."""

from collections.abc import Iterable
from functools import lru_cache
from operator import countOf, itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from ..components import RANK, Components, Face, Stop, TileDesign
from ..position import Position
from ..refusals import Reason
from ..state import Marker, StopId

_DESIGN = itemgetter(0)


class Fit(NamedTuple):
    design: TileDesign
    rotation: int
    face: Face
    new_stops: tuple[int, ...]
    """For each old stop, the stop of the tile that takes its place."""


def fit(old: Face, open_sides: frozenset[int], design: TileDesign, rotation: int) -> Fit | Reason:
    """How the tile lies on a hex that shows `old`, or why it cannot."""
    if reason := _mismatch(old, design.face):
        return reason
    new = design.faces[rotation]
    gains_a_stop = len(new.stops) > len(old.stops)
    new_stops = tuple(
        number
        for stop in old.stops
        for number, successor in enumerate(new.stops)
        if _succeeds(successor, stop, exactly=gains_a_stop)
    )
    if len(new_stops) != len(old.stops) or any(new.through.get(a) != b for a, b in old.tracks):
        return Reason.LOSES_TRACK
    # Only an own map has tiles that could lose a circle.
    if sum([stop.circles for stop in new.stops]) < sum([stop.circles for stop in old.stops]):
        return Reason.LOSES_TRACK
    if not new.exits <= open_sides:
        return Reason.DEAD_END
    return Fit(design, rotation, new, new_stops)


def _mismatch(old: Face, new: Face) -> Reason | None:
    """Why the tile fits in no rotation at all."""
    if RANK[new.colour] != RANK[old.colour] + 1:
        return Reason.WRONG_COLOUR
    if (new.label, new.framed, bool(new.stops)) != (old.label, old.framed, bool(old.stops)):
        return Reason.WRONG_KIND_OF_TILE
    return None


def _succeeds(new: Stop, old: Stop, exactly: bool) -> bool:
    if new.circles < old.circles or bool(new.state_exits) != bool(old.state_exits):
        return False
    if exactly:
        return new.exit_bits == old.exit_bits
    return not old.exit_bits & ~new.exit_bits and set(new.state_exits) >= set(old.state_exits)


@lru_cache(maxsize=8192)
def fits(components: Components, hex_id: str, old: Face) -> tuple[Fit, ...]:
    """Returns the tiles of the game that fit the hex while it shows `old`."""
    return fits_among(components.tiles.values(), components.board.open_sides[hex_id], old)


def fits_among(
    designs: Iterable[TileDesign], open_sides: frozenset[int], old: Face
) -> tuple[Fit, ...]:
    """Returns the ways to lay these tiles on `old`, with look-alike rotations counted once."""
    return tuple(
        found
        for design in designs
        if not _mismatch(old, design.face)
        for rotation in design.distinct_rotations
        if isinstance(found := fit(old, open_sides, design, rotation), Fit)
    )


def carry_markers(markers: tuple[Marker, ...], hex_id: str, laid: Fit) -> tuple[Marker, ...]:
    """The markers once the tile lies. Where two stops merge, the first one's marker is first."""
    if laid.new_stops in ((), (0,)):
        return markers
    here = [marker for marker in markers if marker.stop.hex == hex_id]
    merges = len(laid.face.stops) < len(laid.new_stops)
    moved = {
        marker: replace(
            marker,
            stop=StopId(hex_id, laid.new_stops[marker.stop.number]),
            circle=place if merges else marker.circle,
        )
        for place, marker in enumerate(sorted(here, key=lambda marker: marker.stop))
    }
    return tuple([moved.get(marker, marker) for marker in markers]) if moved else markers


def tiles_left(position: Position, design: TileDesign) -> int | None:
    """How many the supply holds, reserved ones aside, or None if it is unlimited."""
    if design.count is None:
        return None
    state = position.state
    on_map = countOf(map(_DESIGN, state.tiles.values()), design.id)
    return design.count - on_map - countOf(state.reserved_tiles.values(), design.id)

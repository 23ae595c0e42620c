"""Where the operator's track leads, with and without a new tile (rule 7.3)."""

from functools import cached_property

from ..components import Face, opposite, side_bits
from ..network.reach import entered_sides, marker_reach
from ..network.upgrades import Fit, carry_markers
from ..position import Position
from ..state import LaidTile, Marker, StopId
from ..track import Track

_ALL_SIDES = side_bits(range(6))


class BuilderReach:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.track = position.track
        self.operator = position.operator

    def _trace(
        self, track: Track, markers: tuple[Marker, ...]
    ) -> tuple[list[StopId], dict[str, int]]:
        """The stops from which the builder traces, and the sides by which that enters each hex."""
        operator = self.operator
        if isinstance(operator, int):
            origins = track.stops_on(self.position.components.mines[operator].hex)
            return origins, entered_sides(track, origins, ())
        reach = marker_reach(track, markers, operator)
        return reach.own, reach.entered(track)

    @cached_property
    def _traced(self) -> tuple[list[StopId], dict[str, int]]:
        return self._trace(self.track, self.position.state.markers)

    @cached_property
    def sides(self) -> dict[str, int]:
        """Maps each hex in reach to the sides on which a tile's exit counts as reached."""
        origins, entered = self._traced
        return entered | {stop.hex: _ALL_SIDES for stop in origins}

    def covers_new_track(self, hex_id: str, laid: Fit) -> bool:
        """Whether, once the tile lies, every segment that it adds can be reached."""
        added = laid.face.narrow_bits & ~self.track.faces[hex_id].narrow_bits
        if not added:
            return True
        all_markers = self.position.state.markers
        here: tuple[Marker, ...] = ()
        if laid.new_stops and isinstance(self.operator, str):
            here = tuple([marker for marker in all_markers if marker.stop[0] == hex_id])
        here = carry_markers(here, hex_id, laid)
        entered = self._traced[1].get(hex_id, 0)
        reached = self._sides_reached(hex_id, laid.face, here, entered)
        if not added & ~reached:
            return True
        if not self._leads_on(hex_id, added & reached & ~entered):
            return False
        # New track may leave the hex and come back to its other track.
        tiles = self.track.tiles | {hex_id: LaidTile(laid.design.id, laid.rotation)}
        track = Track(self.position.components, tiles, self.track)
        entered = self._trace(track, carry_markers(all_markers, hex_id, laid))[1].get(hex_id, 0)
        return not added & ~self._sides_reached(hex_id, laid.face, here, entered)

    def _sides_reached(
        self, hex_id: str, face: Face, markers: tuple[Marker, ...], entered: int
    ) -> int:
        """The sides of the face whose track the builder reaches without leaving the hex."""
        operator, reached = self.operator, entered
        for first, last in face.tracks:
            if (ends := 1 << first | 1 << last) & entered:
                reached |= ends
        others = sum([marker.railway != operator for marker in markers])
        open_as_one = self.track.board.one_village_per_hex and others < len(face.stops)
        for number, stop in enumerate(face.stops):
            exits = stop.exit_bits
            if isinstance(operator, int):
                passes = exits & entered or self.position.components.mines[operator].hex == hex_id
            else:
                owners = [marker.railway for marker in markers if marker.stop.number == number]
                has_room = open_as_one or len(owners) < stop.circles
                passes = operator in owners or (exits & entered and has_room)
            if passes:
                reached |= exits
        return reached

    def _leads_on(self, hex_id: str, sides: int) -> bool:
        return any(
            other and sides >> side & 1 and opposite(side) in self.track.faces[other].exits
            for side, other in enumerate(self.track.board.adjacent[hex_id])
        )

"""The track on the map as a graph. Narrow gauge never forks between stops."""

from itertools import pairwise
from typing import NamedTuple

from ..components import Components, Face, opposite
from ..state import LaidTile, StopId


class Link(NamedTuple):
    """Narrow-gauge track from a stop onwards, to the next stop or to where it ends."""

    end: StopId | None
    hexes: tuple[str, ...]
    """From the hex of the first stop to the last hex that the track points into."""
    entries: tuple[tuple[str, int], ...]
    """Each hex after the first, with the side by which the track comes in."""
    sides: int
    """A bit for each hex side that it crosses, as in `Board.crossings`."""


class Path(NamedTuple):
    """The track that a route uses."""

    stops: tuple[StopId, ...]
    sides: int
    uses_state_railway: bool


class Track:
    """The index of one state of the map. Links and paths are worked out when first asked for."""

    __slots__ = ("_links", "_paths", "board", "faces", "tiles")

    def __init__(self, components: Components, tiles: dict[str, LaidTile]) -> None:
        self.board = components.board
        self.tiles = tiles
        self.faces = dict(components.printed_faces)
        designs = components.tiles
        for hex_id, (tile, rotation) in tiles.items():
            self.faces[hex_id] = designs[tile].faces[rotation]
        self._links: dict[StopId, tuple[Link, ...]] = {}
        self._paths: dict[tuple[str, ...], Path] = {}

    def stops_on(self, hex_id: str) -> list[StopId]:
        return [StopId(hex_id, number) for number in range(len(self.faces[hex_id].stops))]

    def circles(self, stop: StopId) -> int:
        return self.faces[stop.hex].stops[stop.number].circles

    def links(self, stop: StopId) -> tuple[Link, ...]:
        links = self._links.get(stop)
        if links is None:
            exits = self.faces[stop.hex].stops[stop.number].exits
            links = self._links[stop] = tuple([self._follow(stop.hex, side) for side in exits])
        return links

    def _follow(self, hex_id: str, exit_side: int) -> Link:
        adjacent, crossings = self.board.adjacent, self.board.crossings
        hexes, entries, sides, end = [hex_id], [], 0, None
        side: int | None = exit_side
        while side is not None and (ahead := adjacent[hex_id][side]) is not None:
            entry = (side + 3) % 6
            hexes.append(ahead)
            entries.append((ahead, entry))
            sides |= crossings[hex_id, ahead][1]
            hex_id, face = ahead, self.faces[ahead]
            if entry in face.stop_at:
                end = StopId(ahead, face.stop_at[entry])
            side = face.through.get(entry)
        return Link(end, tuple(hexes), tuple(entries), sides)

    def path(self, hexes: tuple[str, ...]) -> Path | None:
        """The track of either gauge through these hexes from stop to stop, if there is any."""
        path = self._paths.get(hexes) or self._trace(hexes)
        if path is not None:
            self._paths[hexes] = path
        return path

    def _trace(self, hexes: tuple[str, ...]) -> Path | None:
        crossings = self.board.crossings
        if len(hexes) < 2 or any(step not in crossings for step in pairwise(hexes)):
            return None
        steps = [crossings[step] for step in pairwise(hexes)]
        stops, sides, state = [], 0, False
        entry = None
        for hex_id, (exit_side, bit) in zip(hexes, [*steps, (None, 0)], strict=True):
            face = self.faces[hex_id]
            used = [side for side in (entry, exit_side) if side is not None]
            if entry == exit_side:
                return None
            if (number := _stop_joining(face, used)) is not None:
                stops.append(StopId(hex_id, number))
            elif not any(set(used) == set(track) for track in face.tracks + face.state_tracks):
                return None
            state |= any(not face.narrow_bits >> side & 1 for side in used)
            sides |= bit
            entry = None if exit_side is None else opposite(exit_side)
        return Path(tuple(stops), sides, state)


def _stop_joining(face: Face, sides: list[int]) -> int | None:
    for number, stop in enumerate(face.stops):
        exits = stop.exits + stop.state_exits
        if sides[0] in exits and sides[-1] in exits:
            return number
    return None

"""The track on the map as a graph. Narrow gauge never forks between stops."""

from functools import cache
from itertools import zip_longest
from typing import Any

from msgspec import Struct

from .components import Board, Components, Face
from .state import LaidTile, StopId

_stop_id = cache(StopId)
"""Looking one up is quicker than making it, and so is comparing it with itself."""


class Link(Struct, frozen=True, gc=False):
    """Narrow-gauge track from a stop onwards, to the next stop or to where it ends."""

    end: StopId | None
    hexes: tuple[str, ...]
    """The hexes from that of the first stop to the last one that the track points into."""
    entries: tuple[tuple[str, int], ...]
    """Each hex after the first, with the side by which the track comes in."""
    sides: int
    """A bit for each hex side that it crosses, as in `Board.crossings`."""


class Path(Struct, frozen=True, gc=False):
    """The track that a route uses."""

    stops: tuple[StopId, ...]
    sides: int
    uses_state_railway: bool


class Track:
    """The index of one state of the map. Links and paths are worked out when first asked for."""

    __slots__ = ("_key", "_links", "_paths", "_spans", "board", "faces", "last_reach", "tiles")

    def __init__(
        self, components: Components, tiles: dict[str, LaidTile], near: "Track | None" = None
    ) -> None:
        """The index of a similar map, `near`, lends what the differences leave untouched."""
        self.board: Board = components.board
        self.tiles = tiles
        self._key: frozenset[tuple[str, LaidTile]] | None = None
        self._links: dict[StopId, tuple[Link, ...]] = {}
        self._spans: dict[StopId, tuple[str, ...]] = {}
        """The hexes that each stop's links depend on."""
        self._paths: dict[tuple[str, ...], Path] = {}
        self.last_reach: Any = None
        """Kept for `reach.marker_reach`: the steps of a turn ask the same of the same map."""
        changed = set(tiles)
        if near is not None and near.board is self.board:
            changed = {hex_id for hex_id, _ in tiles.items() ^ near.tiles.items()}
            self.faces: dict[str, Face] = near.faces.copy()
            self._links, self._spans = near._links.copy(), near._spans.copy()
            for stop in [s for s, span in self._spans.items() if not changed.isdisjoint(span)]:
                del self._spans[stop]
                self._links.pop(stop, None)
        else:
            self.faces = components.printed_faces.copy()
        for hex_id in changed:
            if laid := tiles.get(hex_id):
                self.faces[hex_id] = components.tiles[laid[0]].faces[laid[1]]
            else:
                self.faces[hex_id] = components.printed_faces[hex_id]

    @property
    def key(self) -> frozenset[tuple[str, LaidTile]]:
        """The laid tiles as a key for caches, in whatever order they were laid."""
        if self._key is None:
            self._key = frozenset(self.tiles.items())
        return self._key

    def stops_on(self, hex_id: str) -> list[StopId]:
        return [_stop_id(hex_id, number) for number in range(len(self.faces[hex_id].stops))]

    def circles(self, stop: StopId) -> int:
        return self.faces[stop.hex].stops[stop.number].circles

    def links(self, stop: StopId) -> tuple[Link, ...]:
        links = self._links.get(stop)
        if links is None:
            exits = self.faces[stop.hex].stops[stop.number].exits
            links = tuple([self.follow(stop.hex, side) for side in exits])
            self._spans[stop] = sum([link.hexes for link in links], (stop.hex,))
            self._links[stop] = links
        return links

    def follow(self, hex_id: str, exit_side: int) -> Link:
        """Returns the link that track would begin if it left the hex by this side."""
        adjacent, crossings = self.board.adjacent, self.board.crossings
        hexes, entries, sides, end = [hex_id], [], 0, None
        side: int | None = exit_side
        while side is not None and (ahead := adjacent[hex_id][side]) is not None:
            if sides & crossings[hex_id, ahead][1]:
                break  # Track with no stop has led round in a circle.
            entry = (side + 3) % 6
            hexes.append(ahead)
            entries.append((ahead, entry))
            sides |= crossings[hex_id, ahead][1]
            hex_id, face = ahead, self.faces[ahead]
            if entry in face.stop_at:
                end = _stop_id(ahead, face.stop_at[entry])
            side = face.through.get(entry)
        return Link(end, tuple(hexes), tuple(entries), sides)

    def path(self, hexes: tuple[str, ...]) -> Path | None:
        """The track of either gauge through these hexes from stop to stop, if there is any."""
        path = self._paths.get(hexes) or self._trace(hexes)
        if path is not None:
            self._paths[hexes] = path
        return path

    def _trace(self, hexes: tuple[str, ...]) -> Path | None:
        if len(hexes) < 2:
            return None
        crossings, faces = self.board.crossings, self.faces
        stops, sides, state = [], 0, False
        entry: int | None = None
        for hex_id, ahead in zip_longest(hexes, hexes[1:]):
            crossing = (None, 0) if ahead is None else crossings.get((hex_id, ahead))
            if crossing is None:
                return None
            exit_side, face = crossing[0], faces[hex_id]
            way = face.ways.get((entry, exit_side))
            if way is None:
                return None
            if way.stop is not None:
                stops.append(_stop_id(hex_id, way.stop))
            state |= way.uses_state_railway
            sides |= crossing[1]
            entry = None if exit_side is None else (exit_side + 3) % 6
        return Path(tuple(stops), sides, state)

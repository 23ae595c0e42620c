"""How far things are apart on the map, in the effort that it takes to build there."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations

from ..engine.assets.concessions import terrain_cost
from ..engine.components import RANK, Colour, Components, Face, opposite
from ..engine.network.upgrades import fits
from ..engine.position import Position
from ..engine.state import LaidTile

TILE_EFFORT = 100
"""A turn spent on a tile counts like this much terrain."""
FAR = 10_000

Entry = tuple[str, int]
"""A hex, and the side by which track comes into it."""


@lru_cache(maxsize=1024)
def distances(components: Components, start: str) -> dict[str, int]:
    """Returns the effort of building from this hex to each other, on the printed board."""
    board, found = components.board, dict[str, int]()
    queue = [(0, start)]
    while queue:
        effort, hex_id = heappop(queue)
        if hex_id in found:
            continue
        found[hex_id] = effort
        face = components.printed_faces[hex_id]
        effort += TILE_EFFORT // 2 * (face.framed and hex_id != start)
        for side in board.open_sides[hex_id]:
            other = board.adjacent[hex_id][side]
            if other and (face.colour is not Colour.GREY or face.narrow_bits >> side & 1):
                heappush(queue, (effort + TILE_EFFORT + components.hexes[other].cost // 2, other))
    return found


def beyond(components: Components, hex_id: str, side: int) -> Entry:
    """Returns where track that leaves by this side comes in. Off the board, the hex has no id."""
    return components.board.adjacent[hex_id][side] or "", opposite(side)


def _joined(face: Face) -> set[tuple[int, int]]:
    groups = [*face.tracks, *[stop.exits for stop in face.stops]]
    return {pair for group in groups for pair in permutations(group, 2)}


@lru_cache(maxsize=4096)
def passages(
    components: Components, hex_id: str, face: Face, latest: int
) -> dict[int, dict[int, bool]]:
    """Returns for each side the sides that track can lead to, and whether that takes a new tile."""
    found: dict[int, dict[int, bool]] = {}
    upgrades = fits(components, hex_id, face) if RANK[face.colour] < latest else ()
    for laid in upgrades:
        for first, last in _joined(laid.face):
            found.setdefault(first, {})[last] = True
    for first, last in _joined(face):
        found.setdefault(first, {})[last] = False
    return found


def connection_efforts(position: Position) -> dict[Entry, int]:
    """Returns the effort of reaching the state railway from each entry that is near it."""
    return _connection_efforts(position.components, position.track.key, RANK[position.phase.colour])


@lru_cache(maxsize=32)
def _connection_efforts(
    components: Components, tiles: frozenset[tuple[str, LaidTile]], latest: int
) -> dict[Entry, int]:
    laid = {hex_id: components.tiles[tile].faces[turn] for hex_id, (tile, turn) in tiles}
    faces = components.printed_faces | laid
    queue = sorted(
        (0, (hex_id, side))
        for hex_id, number in components.board.state_towns
        for side in faces[hex_id].stops[number].exits
    )
    found: dict[Entry, int] = {}
    while queue and queue[0][0] <= 6 * TILE_EFFORT:
        effort, entry = heappop(queue)
        if entry in found:
            continue
        found[entry] = effort
        hex_id, side = beyond(components, *entry)
        if not hex_id:
            continue
        tile = TILE_EFFORT + (0 if hex_id in laid else components.hexes[hex_id].cost)
        ways = passages(components, hex_id, faces[hex_id], latest).get(side, {})
        for other, takes_tile in ways.items():
            heappush(queue, (effort + tile * takes_tile, (hex_id, other)))
    return found


def effort_to_connect(position: Position, mine: int) -> int:
    if position.state.mines[mine].connected:
        return 0
    components, efforts = position.components, connection_efforts(position)
    hex_id = components.mines[mine].hex
    face, tile = position.track.faces[hex_id], TILE_EFFORT + terrain_cost(position, hex_id)
    upgradable = RANK[face.colour] < RANK[position.phase.colour]
    return min(
        (
            efforts.get(beyond(components, hex_id, side), FAR) + tile * (side not in face.stop_at)
            for side in components.board.open_sides[hex_id]
            if upgradable or side in face.stop_at
        ),
        default=FAR,
    )

"""How can the builder's track get to a stop, or a mine's to the state railway?

The engine allows each piece of a way. The search keeps only the best way to each side of a hex,
so a better way than the one that it finds is unlikely, but not ruled out.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ...engine import LayTile, Step, flow
from ...engine.assets.concessions import terrain_cost
from ...engine.network.reach import marker_reach, reached_stops
from ...engine.position import Position
from ...engine.state import StopId
from ...engine.steps.builder_reach import BuilderReach
from ...engine.steps.station import marker_price
from ...engine.table import Table
from .plans import BuildingPlan, Piece, at_track_step, schedule

_Sides = set[tuple[str, int]]


class Way(NamedTuple):
    """Pieces in the order of building, however many turns they take."""

    pieces: tuple[Piece, ...]
    cost: int
    position: Position
    """The position at the start of the builder's next turn, with the pieces built."""
    stops: set[StopId]
    """The stops that a railway's track then leads to, and led to by no better way."""


def way_to(start: Position, stop: StopId) -> BuildingPlan | None:
    """Returns the cheapest plan found after which the railway's track leads to the stop."""
    exits = start.track.faces[stop.hex].stops[stop.number].exit_bits
    for way in ways(start):
        # A new tile may number the stops anew, but keeps each one's track.
        stops = way.position.track.faces[stop.hex].stops
        here = [stops[each.number] for each in way.stops if each.hex == stop.hex]
        arrives = any(each.exit_bits & exits == exits for each in here)
        if arrives and (scheduled := schedule(start, way.pieces)):
            return scheduled[0]
    return None


def connection(start: Position, *, quickest: bool) -> BuildingPlan | None:
    """Returns the quickest or the cheapest plan found that connects the operating mine."""
    for way in ways(start, fewest_pieces=quickest):
        connected = way.position.state.mines[int(start.operator)].connected
        if connected and (scheduled := schedule(start, way.pieces)):
            return scheduled[0]
    return None


def ways(start: Position, *, fewest_pieces: bool = False, most_pieces: int = 30) -> Iterator[Way]:
    """Yields each way that leads somewhere new, the cheapest or else the shortest first.

    The first has no pieces. None costs more than the treasury holds.
    """
    builder, arrival = start.operator, count()
    settled_sides: _Sides = set()
    settled_stops: set[tuple[str, int]] = set()
    queue: list[tuple[tuple[int, int], int, tuple[Piece, ...], Position, _Sides]]
    queue = [((0, 0), next(arrival), (), at_track_step(start, builder), set())]
    while queue:
        _, _, pieces, before, sides_before = heappop(queue)
        position = at_track_step(_with_piece(before, pieces[-1]), builder) if pieces else before
        reach = BuilderReach(position).sides.items()
        sides = {(hex, side) for hex, bits in reach for side in range(6) if bits >> side & 1}
        stops = {stop: _exits(position, stop) for stop in _reached(position)}
        new_stops = {stop for stop, exits in stops.items() if exits not in settled_stops}
        connects = isinstance(builder, int) and position.state.mines[builder].connected
        if sides <= settled_sides and not new_stops and not connects:
            continue
        settled_sides |= sides
        settled_stops.update(stops.values())
        cost = start.cash(builder) - position.cash(builder)
        yield Way(pieces, cost, position, new_stops)
        # A way goes on only from where its last piece has led.
        ends = {hex_id for hex_id, _ in sides - sides_before} | {last.hex for last in pieces[-1:]}
        for piece, price in _next_pieces(position, ends) if len(pieces) < most_pieces else ():
            effort = cost + price, len(pieces) + 1
            rank = (effort[1], effort[0]) if fewest_pieces else effort
            heappush(queue, (rank, next(arrival), (*pieces, piece), position, sides))


def _next_pieces(position: Position, hexes: set[str]) -> Iterator[tuple[Piece, int]]:
    """Yields the legal tiles on these hexes, and the markers to buy there, with their prices."""
    for lay in flow.STAGES[Step.TRACK].choices(position):
        if lay.hex in hexes:
            yield lay, terrain_cost(position, lay.hex)
    if isinstance(position.operator, str):
        for marker in flow.STAGES[Step.STATION].choices(position):
            if marker.seller and marker.hex in hexes:
                yield marker, marker_price(position, buying=True)


def _with_piece(position: Position, piece: Piece) -> Table:
    table = Table(position)
    flow.STAGES[Step.TRACK if isinstance(piece, LayTile) else Step.STATION].apply(table, piece)
    return table


def _reached(position: Position) -> set[StopId]:
    if isinstance(position.operator, int):
        return set()
    reach = marker_reach(position.track, position.state.markers, position.operator)
    return reached_stops(position.track, reach.own, reach.blocked)


def _exits(position: Position, stop: StopId) -> tuple[str, int]:
    """Returns what tells the stop from the other of its hex, however their tile numbers them."""
    return stop.hex, position.track.faces[stop.hex].stops[stop.number].exit_bits

"""Every way to spend the track and station steps, as the engine allows them."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from ...engine import LayTile, Pass, PlaceMarker, Step, flow
from ...engine.assets.concessions import route_incomplete
from ...engine.position import Position
from ...engine.state import StopId
from ...engine.table import Table
from ...engine.track import Link

Order = tuple[LayTile, ...]


class TrackOutcome(NamedTuple):
    """One way in which the track step can end."""

    orders: list[Order]
    """Each legal sequence of tiles that leads here, or to a map that differs only in dead ends."""
    position: Position
    """The position once the track step is over and the next step has begun."""


def track_outcomes(start: Position) -> Iterator[TrackOutcome]:
    """Yields each way in which the track step can end, those with fewer tiles first.

    An outcome's `orders` are complete once an outcome with more tiles has been yielded.
    """
    if start.state.step is not Step.TRACK:
        yield TrackOutcome([()], start)
        return
    if ended := _passed(start):
        yield TrackOutcome([()], ended)
    by_tiles: dict[Hashable, list[Order]] = {}
    by_effect: dict[Hashable, list[Order]] = {}
    unfinished: list[tuple[Order, Hashable, Position]] = [((), None, start)]
    for earlier, earlier_effect, position in unfinished:
        tiles_before = {lay.hex: lay for lay in earlier}
        for lay in flow.STAGES[Step.TRACK].choices(position):
            order, tiles = (*earlier, lay), frozenset((tiles_before | {lay.hex: lay}).values())
            if tiles in by_tiles:
                by_tiles[tiles].append(order)
                continue
            effect = earlier_effect, _effect(position, lay)
            orders = by_tiles[tiles] = by_effect.setdefault(effect, [])
            orders.append(order)
            is_new = len(orders) == 1
            # Its dead ends matter to the next tile, so each first tile is laid.
            if is_new or not earlier:
                table = Table(position)
                flow.apply(table, lay)
                if table.state.step is Step.TRACK:
                    unfinished.append((order, effect, table))
                if is_new and (ended := _passed(table)):
                    yield TrackOutcome(orders, ended)


def _effect(position: Position, lay: LayTile) -> Hashable:
    """Returns what the tile joins to what. Tiles that differ only in dead ends have one effect."""
    track, hex_id = position.track, lay.hex
    face = position.components.tiles[lay.tile].faces[lay.rotation]
    links = {side: track.follow(hex_id, side) for side in (*face.stop_at, *face.through)}
    # A concession route to come decides by the exits where a marker may go (rule 8.1).
    routes = position.components.routes_through.get(hex_id, ())
    on_concession = any(route_incomplete(position, railway) for railway, _ in routes)
    if on_concession or any(hex_id in link.hexes[1:] for link in links.values()):
        return lay
    old_exits = track.faces[hex_id].narrow_bits
    stops = [
        (stop.values, stop.circles, stop.exit_bits & old_exits, *_ends(links, stop.exits))
        for stop in face.stops
    ]
    joined = [ends for sides in face.tracks if len(ends := _ends(links, sides)) == 2]
    return hex_id, *stops, frozenset(joined), len(joined)


def _ends(links: dict[int, Link], sides: Iterable[int]) -> tuple[StopId, ...]:
    return tuple(sorted([end for side in sides if (end := links[side].end)]))


def _passed(position: Position) -> Position | None:
    """Returns the position with the track step ended, or None if a tile must be laid first."""
    if position.state.step is not Step.TRACK:
        return position
    # The index of the track is built here, so that the next tiles need only amend it.
    table = Table(Position(position.components, position.state, position.track))
    if not next(flow.check(table, Pass()), None):
        flow.apply(table, Pass())
    elif not flow.waits(table):
        flow.skip(table)
    else:
        return None
    return table


def marker_choices(position: Position) -> list[PlaceMarker]:
    """Returns the markers that may be placed or bought after a track outcome."""
    at_station_step = position.state.step is Step.STATION
    return list(flow.STAGES[Step.STATION].choices(position)) if at_station_step else []

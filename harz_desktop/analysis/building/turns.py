"""Every way to spend the track and station steps, as the engine allows them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine import LayTile, Pass, PlaceMarker, Step, flow
from ...engine.position import Position
from ...engine.state import LaidTile
from ...engine.table import Table


class TrackOutcome(NamedTuple):
    """One way in which the track step can end."""

    orders: list[tuple[LayTile, ...]]
    """Each legal sequence of tiles that leads here."""
    position: Position
    """With the track step over, and the next one begun."""


def track_outcomes(start: Position) -> Iterator[TrackOutcome]:
    """Yields each map that the track step can leave, those with fewer tiles first.

    An outcome's `orders` are complete once an outcome with more tiles has been yielded.
    """
    if start.state.step is not Step.TRACK:
        yield TrackOutcome([()], start)
        return
    stage = flow.STAGES[Step.TRACK]
    seen: dict[frozenset[tuple[str, LaidTile]], list[tuple[LayTile, ...]]] = {}
    unfinished: list[tuple[list[tuple[LayTile, ...]], Position]] = [([()], start)]
    if ended := _passed(start):
        yield TrackOutcome([()], ended)
    for orders, position in unfinished:
        for lay in stage.choices(position):
            tiles = (*orders[0], lay)
            laid = frozenset(
                {each.hex: LaidTile(each.tile, each.rotation) for each in tiles}.items()
            )
            if laid in seen:
                seen[laid].append(tiles)
                continue
            seen[laid] = [tiles]
            table = Table(position)
            flow.apply(table, lay)
            if table.state.step is not Step.TRACK:
                yield TrackOutcome(seen[laid], table)
                continue
            unfinished.append((seen[laid], table))
            if ended := _passed(table):
                yield TrackOutcome(seen[laid], ended)


def _passed(position: Position) -> Table | None:
    """Returns the position with the track step ended, or None if a tile must be laid first."""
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

"""Where a builder's track leads (rules 7.3, 7.6 and 8.1)."""

from collections.abc import Collection, Container, Iterable

from ..state import Marker, StopId
from .track import Track


def blocked_stops(track: Track, markers: Collection[Marker], railway: str) -> set[StopId]:
    """The stops whose circles are all filled by other railways' markers (rule 8.3)."""
    others: dict[StopId, int] = {}
    blocked, faces = set(), track.faces
    for marker in markers:
        if marker.railway != railway:
            stop = marker.stop
            others[stop] = count = others.get(stop, 0) + 1
            if count >= faces[stop[0]].stops[stop[1]].circles:
                blocked.add(stop)
    return blocked


def reached_stops(
    track: Track, sources: Iterable[StopId], blocked: Container[StopId] = ()
) -> set[StopId]:
    """The stops that narrow-gauge track leads to, through towns but not through blocked stops."""
    reached = set(sources)
    frontier = list(reached)
    while frontier:
        for link in track.links(frontier.pop()):
            end = link.end
            if end is not None and end not in reached:
                reached.add(end)
                if end not in blocked:
                    frontier.append(end)
    return reached


def entered_sides(
    track: Track, sources: Iterable[StopId], blocked: Container[StopId]
) -> dict[str, int]:
    """For each hex that such track leads to, a bit for each side by which it comes in."""
    entered: dict[str, int] = {}
    for stop in reached_stops(track, sources, blocked):
        if stop not in blocked:
            for link in track.links(stop):
                for hex_id, side in link.entries:
                    entered[hex_id] = entered.get(hex_id, 0) | 1 << side
    return entered


def connected_hexes(track: Track) -> set[str]:
    """The hexes with a stop from which track leads to a town on the state railway (rule 7.6)."""
    return {stop.hex for stop in reached_stops(track, map(StopId._make, track.board.state_towns))}

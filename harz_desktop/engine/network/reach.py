"""Where a builder's track leads (rules 7.3, 7.6 and 8.1)."""

from collections.abc import Collection, Container, Iterable

from ..state import Marker, StopId
from ..track import Track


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
    if track.board.one_village_per_hex:
        return {stop for stop in blocked if blocked.issuperset(track.stops_on(stop.hex))}
    return blocked


def reached_stops(
    track: Track, sources: Iterable[StopId], blocked: Container[StopId] = ()
) -> set[StopId]:
    """The stops that narrow-gauge track leads to, through towns but not through blocked stops."""
    reached = set(sources)
    frontier = list(reached)
    for stop in frontier:
        for link in track.links(stop):
            end = link.end
            if end is not None and end not in reached:
                reached.add(end)
                if end not in blocked:
                    frontier.append(end)
    return reached


def entered_sides(
    track: Track, sources: Iterable[StopId], blocked: Container[StopId]
) -> dict[str, int]:
    """Returns, for each hex that track from the sources enters, a bit for each side it uses."""
    entered: dict[str, int] = {}
    for stop in reached_stops(track, sources, blocked):
        if stop not in blocked:
            for link in track.links(stop):
                for hex_id, side in link.entries:
                    entered[hex_id] = entered.get(hex_id, 0) | 1 << side
    return entered


def leads_to_state_railway(track: Track, hex_id: str) -> bool:
    """Whether track leads from a stop of the hex to a town on the state railway (rule 7.6)."""
    if not track.faces[hex_id].narrow_bits:
        return False
    return not reached_stops(track, track.stops_on(hex_id)).isdisjoint(track.board.state_towns)


class MarkerReach:
    """A railway's own stops and those blocked for it. It is shared, so it must not be changed."""

    def __init__(self, track: Track, markers: tuple[Marker, ...], railway: str) -> None:
        self.markers, self.railway = markers, railway
        self.own = [marker.stop for marker in markers if marker.railway == railway]
        self.blocked = blocked_stops(track, markers, railway)
        self._entered: dict[str, int] | None = None

    def entered(self, track: Track) -> dict[str, int]:
        """Returns `entered_sides` from the railway's markers, worked out once."""
        if self._entered is None:
            self._entered = entered_sides(track, self.own, self.blocked)
        return self._entered


def marker_reach(track: Track, markers: tuple[Marker, ...], railway: str) -> MarkerReach:
    reach: MarkerReach | None = track.last_reach
    if reach is None or reach.markers is not markers or reach.railway != railway:
        reach = track.last_reach = MarkerReach(track, markers, railway)
    return reach

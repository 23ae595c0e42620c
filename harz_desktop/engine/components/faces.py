"""What a tile or a printed hex shows: its colour, stops and track.

Sides are numbered clockwise from 0, the south-west side of a hex that stands on a point.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from itertools import permutations
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

Side = Annotated[int, Meta(ge=0, le=5)]
Amount = Annotated[int, Meta(ge=0)]


class Data(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A fact about the components. `dict` leaves room for cached properties."""


class Colour(StrEnum):
    WHITE = "white"
    YELLOW = "yellow"
    GREEN = "green"
    BROWN = "brown"
    GREY = "grey"


RANK = {colour: rank for rank, colour in enumerate(Colour)}
"""The order in which colours replace each other; an empty hex is 0."""


def opposite(side: int) -> int:
    return (side + 3) % 6


def side_bits(sides: Iterable[int]) -> int:
    return sum(1 << side for side in set(sides))


class Stop(Data, frozen=True):
    circles: Amount
    """0 for a dot."""
    values: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=4)]
    """One value, or one for each colour from yellow to grey."""
    exits: tuple[Side, ...] = ()
    state_exits: tuple[Side, ...] = ()
    toward: Side | None = None
    """A hint for drawing: the side that the stop lies near, or None for the centre."""

    @cached_property
    def exit_bits(self) -> int:
        return side_bits(self.exits)

    def value(self, latest: Colour) -> int:
        """Returns the stop's value while `latest` is the latest colour in play (rule 10.1)."""
        return self.values[min(RANK[latest], len(self.values)) - 1]


class HexPassage(NamedTuple):
    """A route's way across one hex."""

    stop: int | None
    uses_state_railway: bool


class Face(Data, frozen=True, cache_hash=True):
    colour: Colour
    label: str | None = None
    framed: bool = False
    """A framed stop is a town, any other a village."""
    stops: tuple[Stop, ...] = ()
    tracks: tuple[tuple[Side, Side], ...] = ()
    """Narrow-gauge track from side to side, with no stop."""
    state_tracks: tuple[tuple[Side, Side], ...] = ()

    def __post_init__(self) -> None:
        narrow = [side for stop in self.stops for side in stop.exits]
        narrow += [side for track in self.tracks for side in track]
        if len(narrow) != len(set(narrow)):
            raise ValueError("narrow-gauge track may fork only at a stop")

    @cached_property
    def stop_at(self) -> dict[int, int]:
        """Maps each side with narrow-gauge track to a stop to the index of that stop."""
        return {side: index for index, stop in enumerate(self.stops) for side in stop.exits}

    @cached_property
    def through(self) -> dict[int, int]:
        """Maps each side with narrow-gauge track to another side to that side."""
        return dict(self.tracks) | {last: first for first, last in self.tracks}

    @cached_property
    def ways(self) -> dict[tuple[int | None, int | None], HexPassage]:
        """How a route gets from one side to another. None stands for its end, at a stop."""
        ways: dict[tuple[int | None, int | None], HexPassage] = {}
        for tracks, on_state in ((self.tracks, False), (self.state_tracks, True)):
            for first, last in tracks:
                ways[first, last] = ways[last, first] = HexPassage(None, on_state)
        for number, stop in enumerate(self.stops):
            for entry, exit_side in permutations([None, *stop.exits, *stop.state_exits], 2):
                on_state = entry in stop.state_exits or exit_side in stop.state_exits
                ways[entry, exit_side] = HexPassage(number, on_state)
        return ways

    @cached_property
    def narrow_bits(self) -> int:
        return side_bits([*self.stop_at, *self.through])

    @cached_property
    def exits(self) -> frozenset[int]:
        """The sides with track of either gauge."""
        state = [side for stop in self.stops for side in stop.state_exits]
        state += [side for track in self.state_tracks for side in track]
        return frozenset([*self.stop_at, *self.through, *state])

    @cached_property
    def pattern(self) -> frozenset[tuple[frozenset[int], frozenset[int]]]:
        """A key that is equal for the rotations of a tile that look alike."""
        stops = [(frozenset(stop.exits), frozenset(stop.state_exits)) for stop in self.stops]
        return frozenset(stops + [(frozenset(track), frozenset()) for track in self.tracks])

    def joins(self, first: int, last: int) -> bool:
        """Whether narrow-gauge track joins two sides, directly or through one stop (rule 7.1)."""
        if first in self.stop_at:
            return self.stop_at[first] == self.stop_at.get(last)
        return self.through.get(first) == last

    def turned(self, rotation: int) -> "Face":
        def turn(side: int) -> int:
            return (side + rotation) % 6

        stops = tuple(
            replace(
                stop,
                exits=tuple(map(turn, stop.exits)),
                state_exits=tuple(map(turn, stop.state_exits)),
                toward=None if stop.toward is None else turn(stop.toward),
            )
            for stop in self.stops
        )
        return replace(
            self,
            stops=stops,
            tracks=tuple((turn(first), turn(last)) for first, last in self.tracks),
            state_tracks=tuple((turn(first), turn(last)) for first, last in self.state_tracks),
        )


class TileDesign(Data, frozen=True):
    id: str
    face: Face
    count: Amount | None = None
    """None where the supply is unlimited."""
    double_lay: bool = False

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """The tile in each rotation, clockwise."""
        return tuple(self.face.turned(rotation) for rotation in range(6))

    @cached_property
    def distinct_rotations(self) -> tuple[int, ...]:
        """Lists the rotations that differ, each by the first of those that look like it."""
        patterns = [face.pattern for face in self.faces]
        return tuple(sorted({patterns.index(pattern) for pattern in patterns}))

"""Where the track, the stops and the circles of a face lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPolygonF
from shapely import LineString, MultiPoint, get_coordinates
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from ..engine.components import Face, Stop
from .geometry import APOTHEM, ORIGIN, Point, curve, hexagon, polygon, towards

TRACK_WIDTH = 6.0
CASING_WIDTH = 8.4
GUIDE_WIDTH = 4.4
CIRCLE_RADIUS = 13.5
DOT_RADIUS = 5.0
_RIM = 1.3
_HALF_PITCH = CIRCLE_RADIUS + _RIM / 2
_STOP_FROM_SIDE = 22
_CLEAR_OF_SIDES, _CLEAR_OF_CORNERS = 2.5, 8
_CENTRES = (ORIGIN, *(towards(way / 2, reach) for reach in (12, 20, 27, 32.5) for way in range(12)))
"""Where a stop may go if its usual place is taken."""
OVERHANG = 1.2
"""Track reaches this far into the next hex, so that no seam shows."""


@dataclass(frozen=True, eq=False)
class TrackLine:
    """A piece of track or of a guide. Equal pieces are one object."""

    path: LineString
    sides: tuple[int, ...]
    """The side at its start and, unless it ends at a stop, the side at its end."""

    @cached_property
    def casing(self) -> QPolygonF:
        return self._reaching(0.1)

    @cached_property
    def drawn(self) -> QPolygonF:
        return self._reaching(OVERHANG)

    def _reaching(self, beyond: float) -> QPolygonF:
        ends = [towards(side, APOTHEM + beyond) for side in self.sides]
        return polygon([*ends[:1], *self.path.coords, *ends[1:]])


@dataclass(frozen=True, eq=False)
class StopShape:
    centre: Point
    circles: tuple[Point, ...]

    @property
    def radius(self) -> float:
        return CIRCLE_RADIUS + _RIM if self.circles else DOT_RADIUS

    @cached_property
    def core(self) -> BaseGeometry:
        """What lies between the centres of its circles."""
        return MultiPoint(self.circles or [self.centre]).convex_hull

    @cached_property
    def area(self) -> BaseGeometry:
        return self.core.buffer(self.radius, quad_segs=12)

    @cached_property
    def past_the_rim(self) -> float:
        """How much too close the stop is to a side or a corner; negative if it is not."""
        corners = MultiPoint(list(hexagon().exterior.coords))
        return max(
            _CLEAR_OF_SIDES - self.room_to(hexagon().exterior),
            _CLEAR_OF_CORNERS - self.room_to(corners),
        )

    def room_to(self, other: BaseGeometry) -> float:
        return self.core.distance(other) - self.radius

    @cached_property
    def drawn(self) -> QPolygonF:
        return polygon(get_coordinates(self.area).tolist())


@dataclass(frozen=True)
class FaceShapes:
    narrow: tuple[tuple[TrackLine, ...], ...]
    """The narrow gauge in groups of connected pieces. A later group bridges an earlier one."""
    state: tuple[TrackLine, ...]
    stops: tuple[StopShape, ...]

    @property
    def lines(self) -> list[TrackLine]:
        return [*self.state, *(line for group in self.narrow for line in group)]

    def path_from(self, side: int) -> LineString:
        """Returns the track from a side to its stop or its other side."""
        line = next(line for line in self.lines if side in line.sides)
        return line.path if line.sides[0] == side else line.path.reverse()


class _PlacedStop(NamedTuple):
    """A stop in one of its possible places, with the track that leads to it."""

    shape: StopShape
    narrow: tuple[TrackLine, ...]
    state: tuple[TrackLine, ...]

    @property
    def lines(self) -> tuple[TrackLine, ...]:
        return self.narrow + self.state


@lru_cache(maxsize=1024)
def shapes_of(face: Face) -> FaceShapes:
    narrow = [_through(*track) for track in face.tracks]
    state = [_through(*track) for track in face.state_tracks]
    sites = tuple(map(_usual_site, face.stops))
    if _crowding(sites, narrow + state):
        sites = _roomiest_sites(face.stops, narrow + state)
    return FaceShapes(
        (*((line,) for line in narrow), *(site.narrow for site in sites)),
        (*state, *(line for site in sites for line in site.state)),
        tuple(site.shape for site in sites),
    )


def guide_lines(face: Face, exits: tuple[int, int]) -> tuple[TrackLine, ...]:
    """Returns the track that a face still lacks to join two sides."""
    if not face.stops:
        return (_through(*exits),)
    centre = shapes_of(face).stops[0].centre
    return tuple(_spoke(side, centre) for side in exits if side not in face.exits)


def _usual_site(stop: Stop) -> _PlacedStop:
    if len(stop.exits) == 2 and stop.circles == 1 and not stop.state_exits:
        first, last = sorted(stop.exits, key=lambda side: (side != stop.toward, side))
        centre, lines = _on_curve(first, last, near_first=first == stop.toward)
        return _PlacedStop(stop_shape(centre, 1), lines, ())
    centre = ORIGIN if stop.toward is None else towards(stop.toward, APOTHEM - _STOP_FROM_SIDE)
    return _site(stop, stop_shape(centre, stop.circles))


def _site(stop: Stop, shape: StopShape) -> _PlacedStop:
    narrow, state = (
        tuple(_spoke(side, shape.centre) for side in sides)
        for sides in (stop.exits, stop.state_exits)
    )
    return _PlacedStop(shape, narrow, state)


def _roomiest_sites(stops: Sequence[Stop], passing: Sequence[TrackLine]) -> tuple[_PlacedStop, ...]:
    """Places the stops of a house-rules face clear of each other and of passing track."""

    def flaws(sites: Sequence[_PlacedStop]) -> float:
        groups = [passing, *(site.lines for site in sites)]
        pairs = (pair for two in combinations(groups, 2) for pair in product(*two))
        bridges = sum(one.path.intersects(other.path) for one, other in pairs)
        length = sum(line.path.length for site in sites for line in site.lines)
        off_centre = sum(hypot(*site.shape.centre) for site in sites)
        return 100 * _crowding(sites, passing) + 30 * bridges + length / 4 + off_centre

    def choices(stop: Stop) -> list[_PlacedStop]:
        shapes = [stop_shape(centre, stop.circles) for centre in _CENTRES]
        if stop.circles > 1:
            shapes += [_row(at, stop.circles, way / 2) for at in _CENTRES for way in range(6)]
        sites = [_usual_site(stop), *(_site(stop, shape) for shape in shapes)]
        return [site for site in sites if not _crowding([site], passing)] or sites

    every_way = list(product(*map(choices, stops)))
    return min([way for way in every_way if not _crowding(way, ())] or every_way, key=flaws)


def _crowding(sites: Sequence[_PlacedStop], passing: Sequence[TrackLine]) -> float:
    """Returns how far stops reach into each other, into others' track and towards the hex's rim."""
    shortfalls = []
    for site in sites:
        shape, others = site.shape, [other for other in sites if other is not site]
        lines = [*passing, *(line for other in others for line in other.lines)]
        shortfalls += [TRACK_WIDTH / 2 + 1 - shape.room_to(line.path) for line in lines]
        shortfalls += [4 - shape.room_to(o.shape.core) + o.shape.radius for o in others]
        shortfalls.append(shape.past_the_rim)
    return sum(each for each in shortfalls if each > 0)


@cache
def _on_curve(first: int, last: int, near_first: bool) -> tuple[Point, tuple[TrackLine, ...]]:
    """Returns the centre of a stop on the curve between two sides, and the track to it."""
    path = curve(first, last)
    sharp = (first - last) % 6 in (1, 5)
    along = _STOP_FROM_SIDE if near_first and not sharp else path.length / 2
    centre = path.interpolate(along)
    before, after = (LineString(substring(path, end, along).coords) for end in (0, path.length))
    return (centre.x, centre.y), (TrackLine(before, (first,)), TrackLine(after, (last,)))


@cache
def _through(first: int, last: int) -> TrackLine:
    return TrackLine(curve(first, last), (first, last))


@cache
def _spoke(side: int, end: Point) -> TrackLine:
    """Returns the track from a side to a point. It meets the side square on."""
    start = complex(*towards(side))
    bend = complex(*towards(side, APOTHEM - 0.45 * abs(complex(*end) - start)))
    if abs(((complex(*end) - start) / start).imag) < 1e-6:
        return TrackLine(LineString([towards(side), end]), (side,))
    along = np.linspace(0, 1, 13)
    points = (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * complex(*end)
    return TrackLine(LineString(np.column_stack([points.real, points.imag])), (side,))


@cache
def stop_shape(centre: Point, circles: int) -> StopShape:
    if circles <= 2:
        return _row(centre, circles, 4)
    reach = _HALF_PITCH * 2 / sqrt(3) * sqrt(circles / 3)
    offsets = [towards(2.5 + 6 * index / circles, reach) for index in range(circles)]
    return StopShape(centre, tuple((centre[0] + x, centre[1] + y) for x, y in offsets))


def _row(centre: Point, circles: int, side: float) -> StopShape:
    """Returns a stop whose circles follow each other towards a side."""
    offsets = [towards(side, _HALF_PITCH * (2 * index - circles + 1)) for index in range(circles)]
    return StopShape(centre, tuple((centre[0] + x, centre[1] + y) for x, y in offsets))

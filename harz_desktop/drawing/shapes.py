"""Where the track, the stops and the circles of a face lie."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import sqrt

from PySide6.QtGui import QPolygonF
from shapely import LineString, MultiPoint, Polygon
from shapely.ops import substring

from ..engine.components import Face, Stop
from .geometry import APOTHEM, ORIGIN, Point, curve, polygon, towards

TRACK_WIDTH = 6.0
CASING_WIDTH = 8.4
GUIDE_WIDTH = 4.4
CIRCLE_RADIUS = 13.5
DOT_RADIUS = 5.0
_RIM = 1.3
_STOP_FROM_SIDE = 22
OVERHANG = 1.2
"""Track reaches this far into the next hex, so that no seam shows."""


@dataclass(frozen=True, eq=False)
class Line:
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
    def area(self) -> Polygon:
        return MultiPoint(self.circles or [self.centre]).convex_hull.buffer(
            self.radius, quad_segs=12
        )

    @cached_property
    def drawn(self) -> QPolygonF:
        return polygon(self.area.exterior.coords)


@dataclass(frozen=True)
class FaceShapes:
    narrow: tuple[tuple[Line, ...], ...]
    """In groups of connected pieces; a later group bridges an earlier one."""
    state: tuple[Line, ...]
    stops: tuple[StopShape, ...]

    @property
    def lines(self) -> list[Line]:
        return [*self.state, *(line for group in self.narrow for line in group)]

    def path_from(self, side: int) -> LineString:
        """The track from a side to its stop or its other side."""
        line = next(line for line in self.lines if side in line.sides)
        return line.path if line.sides[0] == side else line.path.reverse()


@lru_cache(maxsize=1024)
def shapes_of(face: Face) -> FaceShapes:
    narrow: list[tuple[Line, ...]] = [(_through(*track),) for track in face.tracks]
    state = [_through(*track) for track in face.state_tracks]
    stops = []
    for stop in face.stops:
        centre, lines = _place(stop)
        stops.append(stop_shape(centre, stop.circles))
        narrow.append(lines)
        state += [_spoke(side, centre) for side in stop.state_exits]
    return FaceShapes(tuple(narrow), tuple(state), tuple(stops))


def guide_lines(face: Face, exits: tuple[int, int]) -> tuple[Line, ...]:
    """The track that a face still lacks to join two sides."""
    if not face.stops:
        return (_through(*exits),)
    centre = shapes_of(face).stops[0].centre
    return tuple(_spoke(side, centre) for side in exits if side not in face.exits)


def _place(stop: Stop) -> tuple[Point, tuple[Line, ...]]:
    if len(stop.exits) == 2 and stop.circles == 1 and not stop.state_exits:
        first, last = sorted(stop.exits, key=lambda side: (side != stop.toward, side))
        return _on_curve(first, last, near_first=first == stop.toward)
    centre = ORIGIN if stop.toward is None else towards(stop.toward, APOTHEM - _STOP_FROM_SIDE)
    return centre, tuple(_spoke(side, centre) for side in stop.exits)


@cache
def _on_curve(first: int, last: int, near_first: bool) -> tuple[Point, tuple[Line, ...]]:
    path = curve(first, last)
    sharp = (first - last) % 6 in (1, 5)
    along = _STOP_FROM_SIDE if near_first and not sharp else path.length / 2
    centre = path.interpolate(along)
    before, after = (LineString(substring(path, end, along).coords) for end in (0, path.length))
    return (centre.x, centre.y), (Line(before, (first,)), Line(after, (last,)))


@cache
def _through(first: int, last: int) -> Line:
    return Line(curve(first, last), (first, last))


@cache
def _spoke(side: int, end: Point) -> Line:
    return Line(LineString([towards(side), end]), (side,))


@cache
def stop_shape(centre: Point, circles: int) -> StopShape:
    step = CIRCLE_RADIUS + _RIM / 2
    if circles <= 2:
        offsets = [(step * (2 * index - circles + 1), 0.0) for index in range(circles)]
    else:
        reach = step * 2 / sqrt(3) * sqrt(circles / 3)
        offsets = [towards(2.5 + 6 * index / circles, reach) for index in range(circles)]
    return StopShape(centre, tuple((centre[0] + x, centre[1] + y) for x, y in offsets))

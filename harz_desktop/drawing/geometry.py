"""The measures of a hex, in scene units about its centre, with y pointing down."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, radians, sin, sqrt

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF
from shapely import LineString, Polygon, get_coordinates, get_parts, get_rings
from shapely.geometry.base import BaseGeometry

from ..engine.components import Hex

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

HEX_WIDTH = 100
APOTHEM = HEX_WIDTH / 2
RADIUS = HEX_WIDTH / sqrt(3)
ORIGIN: Point = (0.0, 0.0)
HEX_BOUNDS = QRectF(-APOTHEM, -RADIUS, HEX_WIDTH, 2 * RADIUS).adjusted(-4, -4, 4, 4)
"""A hex's bounds, with room for the lines that lie on its sides."""


def centre_of(hex: Hex) -> Point:
    return hex.column * APOTHEM, hex.row * RADIUS * 1.5


def moved(box: Box, by: Point) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2] + by[0], box[3] + by[1]


def towards(side: float, distance: float = APOTHEM) -> Point:
    """Returns the point at a distance from the centre towards a side. Half sides are corners."""
    angle = radians(120 + 60 * side)
    return distance * cos(angle), distance * sin(angle)


def side_ends(side: int) -> tuple[Point, Point]:
    return towards(side - 0.5, RADIUS), towards(side + 0.5, RADIUS)


@cache
def hexagon(inset: float = 0) -> Polygon:
    radius = RADIUS * (1 - inset / APOTHEM)
    return Polygon([towards(side + 0.5, radius) for side in range(6)])


@cache
def outline(inset: float = 0) -> QPolygonF:
    return polygon(hexagon(inset).exterior.coords[:-1])


def polygon(points: Iterable[Sequence[float]]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def path_of(area: BaseGeometry) -> QPainterPath:
    """Returns the outlines of an area's polygons and of their holes."""
    path = QPainterPath()
    for ring in get_rings(get_parts(area)):
        path.addPolygon(polygon(get_coordinates(ring).tolist()))
    return path


@cache
def curve(first: int, last: int) -> LineString:
    """The straight line or the arc that meets two sides square on."""
    turn = (last - first) % 6
    if turn == 3:
        return LineString([towards(first), towards(last)])
    if turn > 3:
        return LineString(curve(last, first).coords[::-1])
    half = radians(30 * turn)
    pivot = complex(*towards(first + turn / 2, APOTHEM / cos(half)))
    start, end = (complex(*towards(side)) - pivot for side in (first, last))
    points = pivot + start * (end / start) ** np.linspace(0, 1, 25)
    return LineString(np.column_stack([points.real, points.imag]))

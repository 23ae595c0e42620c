"""Small drawings of trains, machines and mines in one ink, for the board, the window and paper.

Their coordinates have the ground at y = 0, and y points up. A subject is about 20 units high.
"""

from enum import Enum, auto
from functools import cache
from math import cos, radians, sin

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath
from shapely import LineString, Point, Polygon, box, union_all
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from ..engine.equipment import Diesel, Machine, Piece, Switcher, Train
from .geometry import path_of
from .style import brush

_SETTING_OPACITY = 0.3
_HALF_FIR = (
    (0.05, 0),
    (0.05, 0.12),
    (0.33, 0.12),
    (0.14, 0.42),
    (0.25, 0.42),
    (0.09, 0.69),
    (0.16, 0.69),
)
FIR = (*_HALF_FIR, (0, 1), *((-across, up) for across, up in reversed(_HALF_FIR)))
"""The outline of a fir that is one unit high."""


class Vignette(Enum):
    TRAIN = auto()
    DIESEL = auto()
    SWITCHER = auto()
    MACHINE = auto()
    MINE = auto()

    @staticmethod
    def of(piece: Piece) -> "Vignette":
        return {
            Train: Vignette.TRAIN,
            Diesel: Vignette.DIESEL,
            Switcher: Vignette.SWITCHER,
            Machine: Vignette.MACHINE,
        }[type(piece)]


def paint_vignette(
    painter: QPainter, vignette: Vignette, area: QRectF, ink: str, *, setting: bool = False
) -> None:
    """Paints a drawing as large as fits, in the middle of an area.

    `setting` adds pale smoke, rails or hills, which need an area of 48 × 24 pixels or more.
    """
    subject = _subject(vignette)
    bounds = subject.boundingRect()
    if setting:
        bounds |= _setting(vignette).boundingRect()
    scale = min(area.width() / bounds.width(), area.height() / bounds.height())
    painter.save()
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-bounds.center())
    painter.fillPath(subject, brush(ink))
    if setting:
        painter.setOpacity(painter.opacity() * _SETTING_OPACITY)
        painter.fillPath(_setting(vignette), brush(ink))
    painter.restore()


@cache
def _subject(vignette: Vignette) -> QPainterPath:
    match vignette:
        case Vignette.TRAIN:
            cab = box(0, 5, 8, 16) | box(-1, 15.5, 9.5, 17.3)
            boiler = _rounded(6, 6.5, 26, 13.3, 2) | _rounded(12.5, 12, 16.5, 16, 1.7)
            funnel = Polygon([(20.6, 13), (19.6, 19), (24.4, 19), (23.4, 13)])
            body = union_all([cab, boiler, funnel, box(-1, 5, 27.5, 6.8)]) - box(2, 10.5, 6, 14.3)
            shape = _on_wheels(body, (5, 13, 21), 3.6)
        case Vignette.DIESEL:
            body = _rounded(0, 2, 28, 16, 3) - box(0, 0, 28, 4.6)
            body |= box(9, 15, 19, 17.2) | box(-1.5, 4.6, 29.5, 6.2)
            windows = union_all([box(x, 9.5, x + 4.4, 13.5) for x in (2.6, 8.7, 14.8, 21)])
            shape = _on_wheels(body - windows, (4, 9, 19, 24), 2.1)
        case Vignette.SWITCHER:
            cab = box(0, 4.5, 8, 17) | box(-1, 16.5, 9, 18.3)
            tank = _rounded(6, 4.5, 18, 11.5, 1.2) | box(13.4, 11, 16, 16.5)
            body = union_all([cab, tank, box(-1.5, 4.5, 19.5, 6.2)]) - box(2, 11, 6, 15)
            shape = _on_wheels(body, (4.5, 13.5), 3.2)
        case Vignette.MACHINE:
            shape = _cogwheel(10, 10, 10, teeth=8)
        case Vignette.MINE:
            legs = _beams([(2, 0), (4, 15)], [(9, 0), (7, 15)], [(7, 15), (18, 0)])
            braces = _beams([(3, 8), (12, 8)], [(2.4, 1), (8, 8)], width=1.1)
            sheave = _disc(5.5, 16.5, 4.2)
            tower = (legs | braces) - sheave | sheave - _disc(5.5, 16.5, 2.6)
            shape = union_all([tower, _disc(5.5, 16.5, 1.2), box(-1, -1, 21, 0.8)])
    return _upright(shape)


@cache
def _setting(vignette: Vignette) -> QPainterPath:
    match vignette:
        case Vignette.TRAIN:
            parts = [_smoke(21, 21), box(-17, -1.4, 39, -0.2), _tub(-15), _fir(34, 16)]
        case Vignette.DIESEL:
            parts = [box(-14, -1.4, 42, -0.2), _fir(-8, 17), _fir(36, 22)]
        case Vignette.SWITCHER:
            parts = [_smoke(14, 18.5), box(-29, -1.4, 22, -0.2), _tub(-15), _tub(-28)]
        case Vignette.MACHINE:
            boiler = _rounded(-25, 0, -7, 10, 2.5) | box(-11.5, 9, -8.5, 19)
            parts = [boiler, _smoke(-11, 21), box(-7, 5, 0, 6.6), box(-27, -1.8, 33, -0.2)]
            parts.append(_cogwheel(26, 6.5, 6.2, teeth=6))
        case Vignette.MINE:
            house = Polygon([(20, 0), (20, 7), (26, 11), (32, 7), (32, 0)]) | box(29, 7, 31, 17)
            parts = [house - box(23, 3, 26, 6), box(-21, -1, -1, 0.8), box(21, -1, 34, 0.8)]
            parts += [_fir(-6, 14), _fir(-15, 19)]
    return _upright(union_all(parts))


def _upright(shape: BaseGeometry) -> QPainterPath:
    return path_of(affine_transform(shape, (1, 0, 0, -1, 0, 0)))


def _disc(x: float, y: float, radius: float) -> BaseGeometry:
    return Point(x, y).buffer(radius, quad_segs=6)


def _rounded(left: float, bottom: float, right: float, top: float, radius: float) -> BaseGeometry:
    return box(left, bottom, right, top).buffer(-radius).buffer(radius, quad_segs=4)


def _beams(*lines: list[tuple[float, float]], width: float = 1.8) -> BaseGeometry:
    return shapely.MultiLineString(lines).buffer(width / 2, cap_style="flat")


def _on_wheels(body: BaseGeometry, axles: tuple[float, ...], radius: float) -> BaseGeometry:
    """Returns a body with its wheels, which a thin gap parts from it."""
    for x in axles:
        wheel = _disc(x, radius, radius) - _disc(x, radius, radius * 0.28)
        body = body - _disc(x, radius, radius + 0.6) | wheel
    return body


def _cogwheel(x: float, y: float, radius: float, teeth: int) -> BaseGeometry:
    angles = [radians(360 * tooth / teeth) for tooth in range(teeth)]
    spokes = [LineString([(x, y), (x + radius * cos(a), y + radius * sin(a))]) for a in angles]
    cogs = union_all(spokes).buffer(radius * 0.18, cap_style="flat")
    return (cogs | _disc(x, y, radius * 0.74)) - _disc(x, y, radius * 0.32)


def _fir(x: float, height: float) -> BaseGeometry:
    return Polygon([(x + across * height, up * height) for across, up in FIR])


def _smoke(x: float, y: float) -> BaseGeometry:
    puffs = (0, 0, 1.5), (-3, 1.6, 2.1), (-7, 2.6, 2.6), (-11, 2.8, 2.1), (-15.5, 3, 1.3)
    return union_all([_disc(x + back, y + up, radius) for back, up, radius in puffs])


def _tub(left: float) -> BaseGeometry:
    corners = (1.5, 3), (0, 10), (2, 10), (4, 12.4), (6, 11.6), (8, 12.6), (10, 10), (12, 10)
    body = Polygon([(left + x, y) for x, y in (*corners, (10.5, 3))])
    return _on_wheels(body | box(left, 4.5, left + 14, 5.5), (left + 3.3, left + 8.7), 2)

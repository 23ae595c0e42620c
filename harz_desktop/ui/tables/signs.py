"""Small symbols that the font lacks."""

from enum import IntEnum, auto
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from ...drawing.style import brush
from ...drawing.vignettes import Vignette, paint_vignette
from ..colours import Ink

_SIZE = 10
_VIGNETTE_AREA = QRectF(-6.5, -5, 13, 10)
"""A locomotive is longer than it is high, and takes a little of the gaps beside it."""


class TableSign(IntEnum):
    """A sign with the name of a `Vignette` shows that drawing. Ints are the quickest to hash."""

    TO_ACT = auto()
    PRESIDENT = auto()
    CONNECTED = auto()
    UNCONNECTED = auto()
    WARNING = auto()
    MINE = auto()
    MACHINE = auto()
    SWITCHER = auto()
    TRAIN = auto()
    DIESEL = auto()
    MARKER = auto()
    UP = auto()
    DOWN = auto()
    PIN = auto()
    REMOVE = auto()
    SWAP = auto()
    FIRST = auto()


def paint_sign(painter: QPainter, sign: TableSign, centre: QPointF, size: float, ink: Ink) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(size / _SIZE, size / _SIZE)
    if sign.name in Vignette.__members__:
        paint_vignette(painter, Vignette[sign.name], _VIGNETTE_AREA, str(ink))
    else:
        painter.fillPath(_shape(sign), brush(str(ink)))
    painter.restore()


@cache
def _shape(sign: TableSign) -> QPainterPath:
    """Returns a sign's outline. Where its parts overlap, they leave a hole."""
    path = QPainterPath()

    def polygon(*corners: tuple[float, float]) -> None:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
        path.closeSubpath()

    match sign:
        case TableSign.TO_ACT:
            polygon((-4, -5), (5, 0), (-4, 5))
        case TableSign.UP:
            polygon((-4, 3.5), (0, -3.5), (4, 3.5))
        case TableSign.DOWN:
            polygon((-4, -3.5), (0, 3.5), (4, -3.5))
        case TableSign.PRESIDENT:
            polygon((-4, 4), (-5, -3.5), (-2, -0.5), (0, -4.5), (2, -0.5), (5, -3.5), (4, 4))
        case TableSign.CONNECTED:
            polygon((-5, 0.5), (-3.5, -1), (-1.5, 1.2), (3.7, -4.5), (5, -3), (-1.5, 4.3))
        case TableSign.UNCONNECTED:
            path.addEllipse(QPointF(), 4.5, 4.5)
            path.addEllipse(QPointF(), 3.2, 3.2)
            polygon((-2.7, 1.8), (1.8, -2.7), (2.7, -1.8), (-1.8, 2.7))
        case TableSign.MARKER:
            path.addEllipse(QPointF(), 4.5, 4.5)
        case TableSign.WARNING:
            polygon((0, -5), (5.3, 4.5), (-5.3, 4.5))
            path.addRect(QRectF(-0.7, -2, 1.4, 3.5))
            path.addRect(QRectF(-0.7, 2.3, 1.4, 1.3))
        case TableSign.PIN:
            head = (3, -5), (3, -3.8), (2, -3.5), (2, -0.5), (4, 1.8), (0.6, 1.8)
            polygon(*head, (0, 6), *[(-x, y) for x, y in reversed(head)])
        case TableSign.REMOVE:
            arm = (0, -1), (3.3, -4.3), (4.3, -3.3)
            half = *arm, *[(-y, x) for x, y in arm]
            polygon(*half, *[(-x, -y) for x, y in half])
        case TableSign.SWAP:
            arrow = (-5, -3.2), (1.5, -3.2), (1.5, -5), (5, -2.5), (1.5, 0), (1.5, -1.8), (-5, -1.8)
            polygon(*arrow)
            polygon(*[(-x, -y) for x, y in arrow])
        case TableSign.FIRST:
            path.addRect(QRectF(-4, -5, 8, 1.3))
            polygon((0, -3), (3.5, 1), (0.7, 1), (0.7, 5), (-0.7, 5), (-0.7, 1), (-3.5, 1))
    return path

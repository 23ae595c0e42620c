"""Small symbols that the font lacks."""

from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QTransform

from ...drawing.geometry import towards
from ...drawing.signs.mines import LOCOMOTIVE
from ...drawing.style import brush
from ..colours import Ink

_SIZE = 10


class Sign(Enum):
    TO_ACT = auto()
    PRESIDENT = auto()
    CONNECTED = auto()
    UNCONNECTED = auto()
    WARNING = auto()
    MINE = auto()
    MACHINE = auto()
    SWITCHER = auto()
    TRAIN = auto()
    MARKER = auto()
    UP = auto()
    DOWN = auto()


def paint_sign(painter: QPainter, sign: Sign, centre: QPointF, size: float, ink: Ink) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(size / _SIZE, size / _SIZE)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush(str(ink)))
    painter.drawPath(_shape(sign))
    painter.restore()


@cache
def _shape(sign: Sign) -> QPainterPath:
    """Where its parts overlap, they leave a hole."""
    path = QPainterPath()

    def polygon(*corners: tuple[float, float]) -> None:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
        path.closeSubpath()

    match sign:
        case Sign.TO_ACT:
            polygon((-4, -5), (5, 0), (-4, 5))
        case Sign.UP:
            polygon((-4, 3.5), (0, -3.5), (4, 3.5))
        case Sign.DOWN:
            polygon((-4, -3.5), (0, 3.5), (4, -3.5))
        case Sign.PRESIDENT:
            polygon((-4, 4), (-5, -3.5), (-2, -0.5), (0, -4.5), (2, -0.5), (5, -3.5), (4, 4))
        case Sign.CONNECTED:
            polygon((-5, 0.5), (-3.5, -1), (-1.5, 1.2), (3.7, -4.5), (5, -3), (-1.5, 4.3))
        case Sign.UNCONNECTED:
            path.addEllipse(QPointF(), 4.5, 4.5)
            path.addEllipse(QPointF(), 3.2, 3.2)
            polygon((-2.7, 1.8), (1.8, -2.7), (2.7, -1.8), (-1.8, 2.7))
        case Sign.MINE:
            # Crossed hammers, which overlap without a hole.
            path.setFillRule(Qt.FillRule.WindingFill)
            for angle in (-45, 45):
                for part in (QRectF(-0.65, -4, 1.3, 10), QRectF(-2.4, -5, 4.8, 2.4)):
                    path.addPolygon(QTransform().rotate(angle).map(QPolygonF(part)))
        case Sign.MACHINE:
            # As on the board: a cogwheel, and a locomotive for a switcher.
            teeth = (towards(step * 3 / 16, 5 if step % 4 < 2 else 3.6) for step in range(32))
            polygon(*teeth)
            path.addEllipse(QPointF(), 1.6, 1.6)
        case Sign.MARKER:
            path.addEllipse(QPointF(), 4.5, 4.5)
        case Sign.SWITCHER | Sign.TRAIN:
            polygon(*((10 * x - 5, 9 * y - 4.5) for x, y in LOCOMOTIVE))
            for x in (-3.2, 0, 3.2):
                path.addEllipse(QPointF(x, 3.7), 1.4, 1.4)
        case Sign.WARNING:
            polygon((0, -5), (5.3, 4.5), (-5.3, 4.5))
            path.addRect(QRectF(-0.7, -2, 1.4, 3.5))
            path.addRect(QRectF(-0.7, 2.3, 1.4, 1.3))
    return path

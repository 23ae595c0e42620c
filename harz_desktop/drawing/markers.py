"""Station markers."""

from math import sqrt

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from ..engine.components import Charter
from .content import Look
from .shapes import CIRCLE_RADIUS
from .signs.base import set_colours
from .style import Style, blend, pen
from .text import Text

LONE_RADIUS = CIRCLE_RADIUS + 1
_CENTRE = QPointF()


def paint_marker(painter: QPainter, style: Style, company: Charter, look: Look, size: int) -> None:
    """A marker about the origin: solid if active, hatched if not, a dashed ring if reserved."""
    colour = style.company(company)
    # A light colour would be lost on the plate.
    strong = blend(colour, style.ink, 0.25) if style.ink_on(colour) == style.ink else colour
    set_colours(painter, colour if look is Look.ACTIVE else style.plate)
    painter.drawEllipse(_CENTRE, CIRCLE_RADIUS, CIRCLE_RADIUS)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if look is Look.ACTIVE:
        ink = style.ink_on(colour)
        painter.setPen(pen(style.plate, 0.9))
        painter.drawEllipse(_CENTRE, CIRCLE_RADIUS - 0.45, CIRCLE_RADIUS - 0.45)
    elif look is Look.RESERVED:
        ink = style.faint_ink
        painter.setPen(pen(strong, 1.6, (2.5, 1.655), flat=True))
        painter.drawEllipse(_CENTRE, CIRCLE_RADIUS - 0.8, CIRCLE_RADIUS - 0.8)
    else:
        ink = style.ink
        _hatch(painter, strong)
    if size:
        letters = _letters(company.id, size)
        if look is Look.INACTIVE:
            set_colours(painter, style.plate)
            half_width = min(letters.width / 2 + 4, CIRCLE_RADIUS)
            painter.drawEllipse(_CENTRE, half_width, letters.height / 2 + 2.6)
        letters.paint(painter, ink)


def paint_lone_marker(
    painter: QPainter, style: Style, company: Charter, look: Look, size: int
) -> None:
    """With the rim that a stop gives it on the board."""
    set_colours(painter, style.ink)
    painter.drawEllipse(_CENTRE, LONE_RADIUS, LONE_RADIUS)
    paint_marker(painter, style, company, look, size)


def _hatch(painter: QPainter, colour: str) -> None:
    painter.setPen(pen(colour, 2.2, flat=True))
    for offset in (-10.4, -5.2, 0, 5.2, 10.4):
        middle, half = offset / sqrt(2), sqrt(((CIRCLE_RADIUS - 0.4) ** 2 - offset**2) / 2)
        painter.drawLine(QLineF(middle - half, middle + half, middle + half, middle - half))


def _letters(company: str, size: int) -> Text:
    """All its letters while the text is small enough for a circle, otherwise the initial."""
    if size <= 11:
        return Text(company, max(size - 1, 9))
    return Text(company, max(size, 16)).cut_to(0 if len(company) > 2 else 2 * CIRCLE_RADIUS)

"""Station markers."""

from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from ..engine.components import Charter
from .content import Look
from .shapes import CIRCLE_RADIUS
from .signs.base import set_colours
from .style import Style, blend, pen
from .text import Text

LONE_RADIUS = CIRCLE_RADIUS + 1
_CENTRE = QPointF()
_UNSQUEEZED = 11
"""The largest text of which any three letters fit."""
_LETTERS_WIDTH = 2 * CIRCLE_RADIUS - 2


def paint_marker(painter: QPainter, style: Style, company: Charter, look: Look, size: int) -> None:
    """A marker about the origin: solid if active, crossed out if not, dashed if reserved."""
    colour = style.company(company)
    set_colours(painter, colour if look is Look.ACTIVE else style.plate)
    painter.drawEllipse(_CENTRE, CIRCLE_RADIUS, CIRCLE_RADIUS)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if look is Look.ACTIVE:
        ink = style.ink_on(colour)
    elif look is Look.RESERVED:
        ink = style.faint_ink
        # A light colour would be lost on the plate.
        strong = blend(colour, style.ink, 0.25) if style.ink_on(colour) == style.ink else colour
        painter.setPen(pen(strong, 1.6, (2.5, 1.655), flat=True))
        painter.drawEllipse(_CENTRE, CIRCLE_RADIUS - 0.8, CIRCLE_RADIUS - 0.8)
    else:
        ink = style.ink
        painter.setPen(pen(colour, 1.4))
        painter.drawEllipse(_CENTRE, CIRCLE_RADIUS - 0.3, CIRCLE_RADIUS - 0.3)
        _cross_out(painter, style, size)
    if size:
        _letters(company.id, size).paint(painter, ink)


def paint_lone_marker(
    painter: QPainter, style: Style, company: Charter, look: Look, size: int
) -> None:
    """With the rim that a stop gives it on the board."""
    set_colours(painter, style.ink)
    painter.drawEllipse(_CENTRE, LONE_RADIUS, LONE_RADIUS)
    paint_marker(painter, style, company, look, size)


def _cross_out(painter: QPainter, style: Style, size: int) -> None:
    """Past the rim, so that it shows from afar, and palest behind narrowed letters."""
    pale = blend(style.loss, style.plate, 0.88 if size > _UNSQUEEZED else 0.68)
    for colour, start, end in ((pale, 0, 8), (style.loss, 8, 13.5)):
        painter.setPen(pen(colour, 4.2, flat=True))
        for way in (QPointF(x, y) for x, y in product((-1, 1), repeat=2)):
            painter.drawLine(way * start, way * end)


def _letters(company: str, size: int) -> Text:
    """As many of its letters as can be read when they are narrowed to fit."""
    count = 3 if size <= 16 else 2 if size <= 23 else 1
    letters = Text(company[:count], size)
    return letters.squeezed_to(_LETTERS_WIDTH) if size > _UNSQUEEZED else letters

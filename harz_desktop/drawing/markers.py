"""Station markers."""

from functools import cache
from itertools import product

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from shapely.geometry.base import BaseGeometry

from ..engine.components import Charter
from .content import MarkerLook
from .geometry import polygon
from .shapes import CIRCLE_RADIUS
from .signs.base import set_colours
from .style import Pattern, Style, blend, pen
from .text import Text

LONE_RADIUS = CIRCLE_RADIUS + 1
_CENTRE = QPointF()
_UNSQUEEZED = 11
"""The largest text of which any three letters fit."""
_LETTERS_WIDTH = 2 * CIRCLE_RADIUS - 2
_BAND = 5.6
"""How far above and below the middle a pattern leaves room for the letters."""


def paint_marker(
    painter: QPainter, style: Style, company: Charter, look: MarkerLook, size: int
) -> None:
    """Paints a marker: solid if active, crossed out if not, and dashed if reserved."""
    colour = style.company(company)
    set_colours(painter, colour if look is MarkerLook.ACTIVE else style.plate)
    painter.drawEllipse(_CENTRE, CIRCLE_RADIUS, CIRCLE_RADIUS)
    pattern = dict(style.company_patterns).get(company.id)
    if pattern and look is not MarkerLook.RESERVED:
        _paint_pattern(painter, style, pattern, look)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if look is MarkerLook.ACTIVE:
        ink = style.ink_on(colour)
    elif look is MarkerLook.RESERVED:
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
    painter: QPainter, style: Style, company: Charter, look: MarkerLook, size: int
) -> None:
    """Paints a marker away from the board, with the rim that a stop would give it."""
    set_colours(painter, style.ink)
    painter.drawEllipse(_CENTRE, LONE_RADIUS, LONE_RADIUS)
    paint_marker(painter, style, company, look, size)


def _paint_pattern(painter: QPainter, style: Style, pattern: Pattern, look: MarkerLook) -> None:
    """Fills the marker above and below its letters; if inactive, only between the cross's arms."""
    light, dark = _pattern_shapes(pattern, look is MarkerLook.INACTIVE)
    for colour, shapes in ((style.plate, light), (style.faint_ink, dark)):
        set_colours(painter, colour)
        for shape in shapes:
            painter.drawPolygon(shape)


@cache
def _pattern_shapes(pattern: Pattern, crossed: bool) -> list[list[QPolygonF]]:
    """Returns the outlines of a pattern's light shapes, and those of its dark ones."""
    far, box, steps = CIRCLE_RADIUS, shapely.box, range(-3, 4)
    shapes: dict[Pattern, list[BaseGeometry]] = {
        Pattern.SOLID: [box(-far, -far, far, far)],
        Pattern.BARS: [box(5 * n - 1.2, -far, 5 * n + 1.2, far) for n in steps],
        Pattern.DOTS: [shapely.Point(0, y).buffer(2.6) for y in (-9.4, 9.4)],
        Pattern.CHECKS: [box(-far, -far, 0, 0), box(0, 0, far, far)],
        Pattern.HALVES: [box(-far, -far, far, 0)],
        Pattern.STRIPES: [box(-far, y - 1.1, far, y + 1.1) for y in (-9.3, 9.3)],
        Pattern.SLANTS: [
            shapely.LineString([(7 * n - far, far), (7 * n + far, -far)]).buffer(0.6) for n in steps
        ],
    }
    dark = shapely.union_all(shapes[pattern])
    caps = shapely.Point(0, 0).buffer(far) - box(-far, -_BAND, far, _BAND)
    if crossed:
        caps -= shapely.MultiLineString([[(-x, -far), (x, far)] for x in (-far, far)]).buffer(3.2)
    return [
        [polygon(part.exterior.coords) for part in shapely.get_parts(area) if part.area]
        for area in (caps - dark, caps & dark)
    ]


def _cross_out(painter: QPainter, style: Style, size: int) -> None:
    """Paints a cross that reaches past the marker's rim and is pale behind its letters."""
    pale = blend(style.loss, style.plate, 0.88 if size > _UNSQUEEZED or style.pips else 0.68)
    for colour, start, end in ((pale, 0, 8), (style.loss, 8, 13.5)):
        painter.setPen(pen(colour, 4.2, flat=True))
        for way in (QPointF(x, y) for x, y in product((-1, 1), repeat=2)):
            painter.drawLine(way * start, way * end)


def _letters(company: str, size: int) -> Text:
    """Returns as many letters of a company's id as stay legible on a marker."""
    count = 3 if size <= 16 else 2 if size <= 23 else 1
    letters = Text(company[:count], size)
    return letters.squeezed_to(_LETTERS_WIDTH) if size > _UNSQUEEZED else letters

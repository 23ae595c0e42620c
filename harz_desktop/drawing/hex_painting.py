"""Paints one hex about the origin, in layers: the ground, the features and a mine's tub."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from ..engine.components import Colour
from .content import Guide, HexContent
from .geometry import Point, outline, path_of, side_ends
from .layout import FRAME_WIDTH, layout_of
from .markers import paint_marker
from .relief import Relief
from .shapes import (
    CASING_WIDTH,
    CIRCLE_RADIUS,
    GUIDE_WIDTH,
    OVERHANG,
    TRACK_WIDTH,
    TrackLine,
    guide_lines,
    shapes_of,
)
from .signs.base import set_colours
from .style import Style, blend, pen

_SLEEPER_PITCH = 16.7
_BRIDGE_WIDTH = 12
_BORDER_WIDTH = 5


def paint_ground(
    painter: QPainter, style: Style, content: HexContent, land: tuple[Relief, Point] | None = None
) -> None:
    """Paints the colour, the frame, the borders and the track.

    `land` is the map's relief with the hex's centre in it. It shows where there is no tile.
    """
    face = content.face
    fill = style.tile(face.colour)
    set_colours(painter, fill, style.grid)
    painter.drawPolygon(outline())
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if land and style.highland and face.colour is Colour.WHITE:
        relief, centre = land
        relief.paint(painter, style, centre)
        painter.drawPolygon(outline())
    if face.framed:
        painter.setPen(pen(style.frame, FRAME_WIDTH - 1))
        painter.drawPolygon(outline(FRAME_WIDTH / 2 + 0.3))
    elif face.colour is not Colour.WHITE:
        painter.setPen(pen(blend(fill, style.plate, 0.4), 1))
        painter.drawPolygon(outline(1))
    _paint_sides(painter, content.coast, pen(style.coast, 1.5))
    _paint_sides(painter, content.borders, border_pen(style))
    if content.guide:
        paint_guide(painter, style, content.guide, guide_lines(face, content.guide.exits))
    shapes = shapes_of(face)
    paint_state_railway(painter, style, shapes.state)
    for index, group in enumerate(shapes.narrow):
        for lower in (shapes.state, *shapes.narrow[:index]):
            _paint_bridge(painter, fill, group, lower)
        _stroke(painter, [line.casing for line in group], style.plate, CASING_WIDTH)
        _stroke(painter, [line.drawn for line in group], style.ink, TRACK_WIDTH)


def paint_features(painter: QPainter, style: Style, content: HexContent, text_size: int) -> None:
    """Paints the stops with their markers, and all signs except that of a mine."""
    stops = shapes_of(content.face).stops
    for stop in stops:
        set_colours(painter, style.ink, None if stop.circles else style.plate)
        painter.drawPolygon(stop.drawn)
        set_colours(painter, style.plate)
        for circle in stop.circles:
            painter.drawEllipse(QPointF(*circle), CIRCLE_RADIUS, CIRCLE_RADIUS)
    for token in content.tokens:
        centre = QPointF(*stops[token.stop].circles[token.circle])
        painter.translate(centre)
        paint_marker(painter, style, token.railway, token.look, text_size)
        painter.translate(-centre)
    _paint_signs(painter, style, content, text_size, of_mine=False)


def paint_mine(painter: QPainter, style: Style, content: HexContent, text_size: int) -> None:
    _paint_signs(painter, style, content, text_size, of_mine=True)


def _paint_signs(
    painter: QPainter, style: Style, content: HexContent, text_size: int, of_mine: bool
) -> None:
    for placed in layout_of(content._replace(pips=style.pips), text_size):
        if (placed.topic == "mine") == of_mine:
            placed.sign.paint_at(painter, style, *placed.centre)


def border_pen(style: Style) -> QPen:
    dashes = style.border_dashes
    return pen(style.border, _BORDER_WIDTH + 2 * bool(dashes), dashes, flat=bool(dashes))


def _paint_sides(painter: QPainter, sides: tuple[int, ...], line: QPen) -> None:
    painter.setPen(line)
    for start, end in map(side_ends, sides):
        painter.drawLine(QLineF(*start, *end))


def _stroke(painter: QPainter, lines: list[QPolygonF], colour: str, width: float) -> None:
    painter.setPen(pen(colour, width, flat=True))
    for line in lines:
        painter.drawPolyline(line)


def _paint_bridge(
    painter: QPainter, ground: str, upper: tuple[TrackLine, ...], lower: tuple[TrackLine, ...]
) -> None:
    """Breaks the lower track on both sides of the upper one."""
    set_colours(painter, ground)
    for line in upper:
        for other in lower:
            if line.path.crosses(other.path):
                gap = line.path.buffer(_BRIDGE_WIDTH / 2 + 0.6) & other.path.buffer(
                    CASING_WIDTH * 0.6
                )
                painter.drawPath(path_of(gap))


def paint_state_railway(painter: QPainter, style: Style, lines: tuple[TrackLine, ...]) -> None:
    width = TRACK_WIDTH - 1.6
    _stroke(painter, [line.drawn for line in lines], style.ink, TRACK_WIDTH + 1)
    for line in lines:
        # A whole number of dashes, so that the pattern runs on from hex to hex.
        length = line.path.length
        dash = length / round(length / _SLEEPER_PITCH) / 2 / width
        offset = 1.5 * dash - OVERHANG / width
        painter.setPen(pen(style.plate, width, (dash, dash), offset, flat=True))
        painter.drawPolyline(line.drawn)


def paint_guide(
    painter: QPainter, style: Style, guide: Guide, lines: tuple[TrackLine, ...]
) -> None:
    colour = style.company(guide.railway)
    for ink, width in ((blend(colour, style.ink, 0.6), GUIDE_WIDTH), (colour, GUIDE_WIDTH - 1.3)):
        dashes = tuple(length * GUIDE_WIDTH / width for length in style.guide_dashes)
        painter.setPen(pen(ink, width, dashes, sum(dashes) / 2))
        for line in lines:
            painter.drawPolyline(line.drawn)

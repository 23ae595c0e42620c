"""Paints the overlays of the board, each about the origin."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from .content import HexContent
from .geometry import HEX_BOUNDS, ORIGIN, RADIUS, Box, Point, outline, path_of, side_ends
from .layout import PlacedSign
from .shapes import StopShape
from .signs.base import Sign, set_colours
from .signs.places import Tag
from .style import Style, pen
from .tag_places import Obstacle, TagRequest, obstacles_on, tag_places
from .text import Text

TAG_BOUNDS = QRectF(-40, -12, 80, 24)
INCOME_BOUNDS = HEX_BOUNDS.adjusted(-34, -8, 34, 8)
"""A tag's centre lies within its hex, and its ends may stick out."""
_RING_GAP = 0.4
"""A ring lies on the rim of its stop, since names and markers come close to that."""


def paint_around(
    painter: QPainter, style: Style, gaps: Sequence[Box], drawing: Callable[[QPainter], None]
) -> None:
    """Paints a drawing, except for what lies in the gaps."""
    room = QPainterPath()
    room.addRect(HEX_BOUNDS)
    for left, top, right, bottom in gaps:
        gap = QPainterPath()
        gap.addRect(QRectF(QPointF(left - 1, top - 1), QPointF(right + 1, bottom + 1.5)))
        room -= gap
    painter.save()
    painter.setClipPath(room, Qt.ClipOperation.IntersectClip)
    drawing(painter)
    painter.restore()


def paint_outline(painter: QPainter, style: Style, width: float, dashed: bool) -> None:
    sides = outline(max(0, width / 2 - 2.5))  # A wide one must stay within the item's bounds.
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(style.plate, width + 2))
    painter.drawPolygon(sides)
    painter.setPen(pen(style.selected, width, (2, 2) if dashed else ()))
    painter.drawPolygon(sides)


def paint_lit(painter: QPainter, style: Style, borders: tuple[int, ...]) -> None:
    """Outlines a hex that can be chosen, but leaves its impassable borders uncovered."""
    lines = [QLineF(*a, *b) for a, b in (side_ends(s) for s in range(6) if s not in borders)]
    for colour, width in ((style.plate, 4.4), (style.lit, 2.4)):
        painter.setPen(pen(colour, width))
        painter.drawLines(lines)


def paint_changed(painter: QPainter, style: Style) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(style.selected, 3, (2.6, 2.04), 1.3))
    painter.drawPolygon(outline(1.8))


def paint_veil(painter: QPainter, style: Style) -> None:
    """Dims a hex."""
    set_colours(painter, style.veil)
    painter.drawPolygon(outline())


def paint_ring(painter: QPainter, style: Style, stop: StopShape) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((style.plate, 4.4), (style.lit, 3.4)):
        painter.setPen(pen(colour, width))
        if len(stop.circles) > 1:
            painter.drawPath(path_of(stop.area.buffer(_RING_GAP, quad_segs=2)))
        else:
            # A true circle is stroked many times faster than a polygon.
            radius = stop.radius + _RING_GAP
            painter.drawEllipse(QPointF(*(stop.circles or [stop.centre])[0]), radius, radius)


def paint_train_sign(
    painter: QPainter, style: Style, text_size: int, train: int | None, label: str
) -> None:
    if text_size:
        text = Text(label, text_size).cut_to(TAG_BOUNDS.width() - 8)
        Tag(text, style.route(train).colour).paint(painter, style)


def paint_sign(painter: QPainter, style: Style, sign: Sign) -> None:
    sign.paint(painter, style)


def paint_income(
    painter: QPainter,
    style: Style,
    text_size: int,
    content: HexContent,
    signs: Sequence[PlacedSign],
    amount: int,
) -> None:
    """Blanks the hex's values, of which half a figure would mislead, and tags it near them."""
    tag = Tag(Text(f"+{amount}", text_size), style.gain)
    values = [placed for placed in signs if placed.topic == "value"]
    set_colours(painter, *[style.tile(content.face.colour)] * 2)
    for left, top, right, bottom in (box for placed in values for box in placed.boxes):
        painter.drawRect(QRectF(left, top, right - left, bottom - top))
    others = obstacles_on(content, [placed for placed in signs if placed not in values], ORIGIN)
    near = values[0].centre if values else (0, -RADIUS * 0.6)
    tag.paint_at(painter, style, *_income_place(TagRequest(ORIGIN, near, tag.size), tuple(others)))


@lru_cache(maxsize=512)
def _income_place(tag: TagRequest, obstacles: tuple[Obstacle, ...]) -> Point:
    """Returns the tag's centre. It is kept, since run after run tags the same hexes."""
    return next(tag_places([tag], obstacles))


def paint_turning(painter: QPainter, style: Style, active: bool) -> None:
    """Paints a minus for a marker that will turn inactive, or else a plus."""
    set_colours(painter, style.loss if active else style.gain)
    painter.setPen(pen(style.plate, 1.2))
    painter.drawEllipse(QPointF(), 7, 7)
    painter.setPen(pen(style.plate, 2))
    painter.drawLine(QLineF(-3.4, 0, 3.4, 0))
    if not active:
        painter.drawLine(QLineF(0, -3.4, 0, 3.4))

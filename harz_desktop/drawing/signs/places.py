"""The signs of a place: its name, its value, its factory and what hinders building there."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ...engine.components import RANK, Colour
from ..style import Style, blend, pen
from ..text import CAP_HEIGHT, Text
from .base import Sign, draw_shape, plate_height, set_colours

_DESCENT = 0.18
_DOT_PITCH = 2.9
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
}


@dataclass(frozen=True)
class TextSign(Sign):
    """A line of text with no plate behind it."""

    text: Text
    colour: str = "ink"
    """The name of a colour of the style."""

    @cached_property
    def size(self) -> tuple[float, float]:
        descent = _DESCENT if set(self.text.words) & set("gjpqyQ") else 0
        return self.text.width, self.text.size * (CAP_HEIGHT + descent) + 1

    def paint(self, painter: QPainter, style: Style) -> None:
        y = (self.text.height - self.size[1]) / 2 + 0.7
        self.text.paint(painter, getattr(style, self.colour), 0, y)


@dataclass(frozen=True)
class Value(Sign):
    """What a stop earns, on a white plate."""

    text: Text

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + 5.5, plate_height(self.text.size)

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.plate, style.ink)
        rounding = self.box.height() * 0.42
        painter.drawRoundedRect(self.box, rounding, rounding)
        self.text.paint(painter, style.ink)


@dataclass(frozen=True)
class PhaseValue(Sign):
    """What a stop earns in the phases of one colour, on that colour and above its dots."""

    text: Text
    colour: Colour
    counts_now: bool = False

    @property
    def size(self) -> tuple[float, float]:
        dots = _DOT_PITCH * RANK[self.colour]
        return max(self.text.width, dots) + 3, plate_height(self.text.size) + 2.4

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, blend(style.tile(self.colour), style.plate, 0.3))
        painter.setPen(pen(style.ink, 1.1) if self.counts_now else pen(style.grid, 0.4))
        painter.drawRoundedRect(self.box.adjusted(0.2, 0.2, -0.2, -0.2), 2, 2)
        self.text.paint(painter, style.ink, 0, -1.3)
        set_colours(painter, style.ink)
        count = RANK[self.colour]
        for dot in range(count):
            centre = QPointF((dot - (count - 1) / 2) * _DOT_PITCH, self.box.bottom() - 2.3)
            painter.drawEllipse(centre, 0.95, 0.95)


@dataclass(frozen=True)
class Factory(Sign):
    """A factory's bonus, on a building with a sawtooth roof and a chimney."""

    text: Text

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + 4, plate_height(self.text.size) + 5

    def paint(self, painter: QPainter, style: Style) -> None:
        eaves = 5 / self.size[1]
        roof = [(x + dx, y) for x in (0, 0.26, 0.52) for dx, y in ((0, eaves), (0.26, eaves / 4))]
        chimney = [(0.78, eaves), (0.84, eaves), (0.84, 0), (1, 0)]
        set_colours(painter, style.factory, style.factory)
        draw_shape(painter, self.box, [*roof, *chimney, (1, 1), (0, 1)])
        self.text.paint(painter, style.ink_on(style.factory), 0, 2.5)


@dataclass(frozen=True)
class Mountain(Sign):
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return self.height * 1.5, self.height

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.mountain)
        draw_shape(painter, self.box, [(0, 1), (0.38, 0), (0.6, 0.56), (0.72, 0.34), (1, 1)])
        set_colours(painter, blend(style.mountain, style.cost, 0.6))
        draw_shape(painter, self.box, [(0.38, 0), (0.76, 1), (0.44, 1), (0.32, 0.5)])


@dataclass(frozen=True)
class Padlock(Sign):
    """Shows the phase in which a hex opens."""

    text: Text

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + 8, plate_height(self.text.size) + 6

    def paint(self, painter: QPainter, style: Style) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(style.faint_ink, 1.7))
        painter.drawRoundedRect(QRectF(-3.7, self.box.top() + 0.6, 7.4, 10), 3.7, 3.7)
        set_colours(painter, style.faint_ink)
        painter.drawRoundedRect(self.box.adjusted(0, 6, 0, 0), 2, 2)
        self.text.paint(painter, style.ink_on(style.faint_ink), 0, 3)


@dataclass(frozen=True)
class ReservedTile(Sign):
    """A tiny tile in the colour of the one that is kept for the hex."""

    colour: Colour

    @property
    def size(self) -> tuple[float, float]:
        return 10.4, 12

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.tile(self.colour), style.ink)
        corners = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
        draw_shape(painter, self.box, corners)


@dataclass(frozen=True)
class TileNumber(Sign):
    """A laid tile's number and rotation, light on a dark label with pointed ends."""

    text: Text
    overhang = 1

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + 6, plate_height(self.text.size) - 0.6

    def paint(self, painter: QPainter, style: Style) -> None:
        tip = 2.6 / self.size[0]
        set_colours(painter, style.faint_ink, style.plate)
        corners = [(0, 0.5), (tip, 0), (1 - tip, 0), (1, 0.5), (1 - tip, 1), (tip, 1)]
        draw_shape(painter, self.box, corners)
        self.text.paint(painter, style.plate)


@dataclass(frozen=True)
class Pips(Sign):
    """A tile's colour as the face of a die."""

    colour: Colour

    @property
    def size(self) -> tuple[float, float]:
        return 11, 11

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.plate, style.faint_ink)
        painter.drawRoundedRect(self.box, 1.6, 1.6)
        set_colours(painter, style.ink)
        for x, y in _PIPS[RANK[self.colour]]:
            painter.drawEllipse(QPointF(x * 2.6, y * 2.6), 1.5, 1.5)


@dataclass(frozen=True)
class EllipsisSign(Sign):
    """Three dots, which say that the hex has a figure for which this zoom has no room."""

    @property
    def size(self) -> tuple[float, float]:
        return 17, 5

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.ink)
        for x in (-6, 0, 6):
            painter.drawEllipse(QPointF(x, 0), 2.2, 2.2)


@dataclass(frozen=True)
class Tag(Sign):
    """A coloured plate that lies over the board."""

    text: Text
    colour: str

    @property
    def size(self) -> tuple[float, float]:
        height = plate_height(self.text.size) + 1.5
        return max(self.text.width + 6, height), height

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, self.colour, style.plate)
        painter.drawRoundedRect(self.box, 4, 4)
        self.text.paint(painter, style.ink_on(self.colour))

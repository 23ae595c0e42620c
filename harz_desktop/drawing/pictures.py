"""Bitmaps of what the board has shown or may show, since copying is far quicker than drawing."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from .style import Style

MOST_BYTES = 44 * 2**20
"""Holds every hex of a whole game on a screen of 1920 × 1080."""
_SHIFT_STEPS = 256


@dataclass(frozen=True, slots=True)
class Motif:
    """A drawing that depends on its arguments alone, so that equal ones look alike."""

    paint: Callable[..., None]
    arguments: tuple[Hashable, ...]

    def __call__(self, painter: QPainter) -> None:
        self.paint(painter, *self.arguments)

    def in_style(self, style: Style) -> "Motif":
        """Returns the same drawing in another style, with all motifs that it is made of."""

        def restyled(argument: Hashable) -> Hashable:
            if isinstance(argument, Motif):
                return argument.in_style(style)
            return style if isinstance(argument, Style) else argument

        return Motif(self.paint, tuple(map(restyled, self.arguments)))


class PixelGrid(NamedTuple):
    """How an item lies on a device's pixels: its scale, and its shift within one pixel."""

    x_scale: float
    y_scale: float
    x_shift: float
    y_shift: float

    @staticmethod
    def of(to_device: QTransform) -> "PixelGrid":
        x, y = (round(at * _SHIFT_STEPS) / _SHIFT_STEPS for at in (to_device.dx(), to_device.dy()))
        return PixelGrid(to_device.m11(), to_device.m22(), x - floor(x), y - floor(y))

    @property
    def transform(self) -> QTransform:
        return QTransform(self.x_scale, 0, 0, self.y_scale, self.x_shift, self.y_shift)

    def pixels(self, bounds: QRectF) -> QRect:
        return self.transform.mapRect(bounds).toAlignedRect()


class PixmapCache:
    """A cache of motifs as bitmaps. It drops the least recently used when it is full."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[Motif, PixelGrid], QPixmap] = OrderedDict()
        self._bytes = 0

    def get(self, motif: Motif, grid: PixelGrid, bounds: QRectF) -> QPixmap:
        picture = self._kept.get((motif, grid))
        if picture is None:
            picture = self._kept[motif, grid] = _draw(motif, grid, bounds)
            self._bytes += bytes_of(picture)
            while self._bytes > MOST_BYTES:
                self._bytes -= bytes_of(self._kept.popitem(last=False)[1])
        else:
            self._kept.move_to_end((motif, grid))
        return picture


def bytes_of(picture: QPixmap) -> int:
    return 4 * picture.width() * picture.height()


def _draw(motif: Motif, grid: PixelGrid, bounds: QRectF) -> QPixmap:
    area = grid.pixels(bounds)
    picture = QPixmap(area.size())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(grid.transform * QTransform.fromTranslate(-area.x(), -area.y()))
        motif(painter)
    return picture

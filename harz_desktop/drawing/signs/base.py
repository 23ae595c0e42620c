"""What all signs share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ..geometry import Box, Point, polygon
from ..style import Style, brush, pen
from ..text import CAP_HEIGHT

EDGE_WIDTH = 0.8


class Sign(ABC):
    """Something upright that is drawn about the origin and stays within its size."""

    overhang: ClassVar[int] = 0
    """-1 if it keeps to the top of its hex and may overhang there; 1 if it may at the bottom."""

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]: ...

    @abstractmethod
    def paint(self, painter: QPainter, style: Style) -> None: ...

    @property
    def footprint(self) -> tuple[Box, ...]:
        """The boxes that it covers, about the origin."""
        width, height = self.size
        return ((-width / 2, -height / 2, width / 2, height / 2),)

    @property
    def box(self) -> QRectF:
        """The sign's bounds, less the half of its outline that lies outside the shape."""
        width, height = (length - EDGE_WIDTH for length in self.size)
        return QRectF(-width / 2, -height / 2, width, height)

    def paint_at(self, painter: QPainter, style: Style, x: float, y: float) -> None:
        painter.translate(x, y)
        self.paint(painter, style)
        painter.translate(-x, -y)


@dataclass(frozen=True)
class Group(Sign):
    """Signs side by side, or one below the other."""

    parts: tuple[Sign, ...]
    stacked: bool = False
    gap: float = 0.6
    align: int = 0
    """-1 stacks them flush left, 1 flush right."""

    @cached_property
    def size(self) -> tuple[float, float]:
        widths, heights = zip(*(part.size for part in self.parts), strict=True)
        gaps = self.gap * (len(self.parts) - 1)
        if self.stacked:
            return max(widths), sum(heights) + gaps
        return sum(widths) + gaps, max(heights)

    @property
    def footprint(self) -> tuple[Box, ...]:
        if not self.stacked:
            return super().footprint
        return tuple(
            (left + x, top + y, right + x, bottom + y)
            for part, x, y in self._placed()
            for left, top, right, bottom in part.footprint
        )

    def paint(self, painter: QPainter, style: Style) -> None:
        for part, x, y in self._placed():
            part.paint_at(painter, style, x, y)

    def _placed(self) -> Iterator[tuple[Sign, float, float]]:
        size = self.size
        along = -size[self.stacked] / 2
        for part in self.parts:
            width, height = part.size
            if self.stacked:
                yield part, self.align * (size[0] - width) / 2, along + height / 2
            else:
                yield part, along + width / 2, 0
            along += part.size[self.stacked] + self.gap


def plate_height(text_size: int) -> float:
    return text_size * CAP_HEIGHT + 4.2


def set_colours(painter: QPainter, fill: str, edge: str | None = None) -> None:
    painter.setBrush(brush(fill))
    painter.setPen(pen(edge, EDGE_WIDTH) if edge else Qt.PenStyle.NoPen)


def draw_shape(painter: QPainter, box: QRectF, corners: Iterable[Point]) -> None:
    """Draws a polygon whose corners are given as shares of a box."""
    left, top, width, height = box.left(), box.top(), box.width(), box.height()
    painter.drawPolygon(polygon((left + x * width, top + y * height) for x, y in corners))

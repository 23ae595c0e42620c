"""The corners that the standard map leaves empty for notes, and whether another map does too."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPolygonF

from ..drawing.geometry import centre_of, outline
from ..drawing.rim import board_bounds
from ..engine.components import Hex


class Corner(NamedTuple):
    """An area in scene units, measured from the top left of a map's bounds or its bottom right."""

    inset: tuple[float, float]
    size: tuple[float, float]
    at_the_bottom: bool = False

    def free_on(self, hexes: Sequence[Hex]) -> QRectF | None:
        """Returns the area in the scene, or None if a hex lies there or the map is too small."""
        bounds, (x, y) = board_bounds(hexes), self.inset
        area = QRectF(bounds.left() + x, bounds.top() + y, *self.size)
        if self.at_the_bottom:
            area.moveRight(bounds.right() - x)
            area.moveBottom(bounds.bottom() - y)
        shape = QPolygonF(area)
        is_taken = any(outline().translated(*centre_of(hex)).intersects(shape) for hex in hexes)
        return area if bounds.contains(area) and not is_taken else None


CAPTION = Corner((33, 17), (770, 88))
RUN_KEY = Corner((33, 105), (382, 86))
SCORING = Corner((22, 20.7), (660, 82), at_the_bottom=True)
COVERED_FIGURES = Corner((24, 17), (392, 175))
FIGURE_KEY = Corner((429, 16.5), (430, 88))
"""The poster has no caption and no run's key, and takes their room for these two."""

"""The ring that stands in for the pointer when the board is played by keyboard."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from ...drawing import Style
from ...drawing.style import pen

_RADIUS_PIXELS = 17


class KeyCursor:
    def __init__(self) -> None:
        self.point: QPointF | None = None

    def next_of(self, targets: Sequence[QPointF], step: int) -> QPointF | None:
        if not targets:
            return None
        if self.point is not None and self.point in targets:
            return targets[(targets.index(self.point) + step) % len(targets)]
        return targets[0 if step > 0 else -1]

    def paint(self, painter: QPainter, style: Style, zoom: float) -> None:
        if self.point is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((style.plate, 6), (style.selected, 3)):
            painter.setPen(pen(colour, width / zoom))
            painter.drawEllipse(self.point, _RADIUS_PIXELS / zoom, _RADIUS_PIXELS / zoom)

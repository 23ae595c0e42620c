"""The graphics item that everything on the board is made of."""

from collections.abc import Callable
from enum import IntEnum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

Drawing = Callable[[QPainter], None]


class Layer(IntEnum):
    RIM = auto()
    GROUND = auto()
    ROUTES = auto()
    FEATURES = auto()
    VEIL = auto()
    OUTLINES = auto()
    TAGS = auto()


class DrawnItem(QGraphicsRectItem):
    """Paints a drawing within fixed bounds. If `cached`, only when it or the zoom changes."""

    def __init__(self, bounds: QRectF, drawing: Drawing, *, cached: bool) -> None:
        super().__init__(bounds)
        self._drawing = drawing
        self.setPen(Qt.PenStyle.NoPen)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        if cached:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._drawing(painter)

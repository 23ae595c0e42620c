"""The graphics item that everything on the board is made of."""

from collections.abc import Callable
from enum import IntEnum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from .pictures import Motif, PixelGrid, PixmapCache, bytes_of
from .style import Style

Drawing = Callable[[QPainter], None]


class Layer(IntEnum):
    """The z values of the board's items, from the bottom up."""

    RIM = auto()
    GROUND = auto()
    ROUTES = auto()
    FEATURES = auto()
    VEIL = auto()
    OUTLINES = auto()
    MINES = auto()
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

    def show_drawing(self, drawing: Drawing) -> None:
        if drawing != self._drawing:
            self._drawing = drawing
            self.update()

    def set_style(self, style: Style) -> None:
        if isinstance(self._drawing, Motif):
            self.show_drawing(self._drawing.in_style(style))

    def prepare(self, motif: Motif) -> int:
        """Draws a motif that it may show later, and returns how many bytes that takes."""
        return 0

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._drawing(painter)


class PictureItem(DrawnItem):
    """Shows a motif, which is drawn only if there is no picture of it yet."""

    _drawing: Motif

    def __init__(self, bounds: QRectF, motif: Motif, pictures: PixmapCache) -> None:
        super().__init__(bounds, motif, cached=True)
        self._pictures = pictures
        self._grid: PixelGrid | None = None
        """How the item lay on the pixels when it was last painted."""

    def prepare(self, motif: Motif) -> int:
        if self._grid is None:
            return 0
        return bytes_of(self._pictures.get(motif, self._grid, self.rect()))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        grid = self._grid = PixelGrid.of(painter.deviceTransform())
        painter.setTransform(grid.transform.inverted()[0], combine=True)
        picture = self._pictures.get(self._drawing, grid, self.rect())
        painter.drawPixmap(grid.pixels(self.rect()).topLeft(), picture)

"""The graphics item that everything on the board is made of."""

from collections.abc import Callable
from enum import IntEnum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from .pictures import Grain, Motif, Pictures, bytes_of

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
        self.hasty = False
        """Whether it may stretch its last picture, if it has one, rather than draw anew."""
        self.setPen(Qt.PenStyle.NoPen)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        if cached:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def show_drawing(self, drawing: Drawing) -> None:
        if drawing != self._drawing:
            self._drawing = drawing
            self.update()

    def prepare(self, motif: Motif) -> int:
        """Draws a motif that it may show later, and returns how many bytes that takes."""
        return 0

    def sharpen(self) -> None:
        self.hasty = False

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._drawing(painter)


class PictureItem(DrawnItem):
    """Shows a motif, which is drawn only if there is no picture of it yet."""

    _drawing: Motif

    def __init__(self, bounds: QRectF, motif: Motif, pictures: Pictures) -> None:
        super().__init__(bounds, motif, cached=True)
        self._pictures = pictures
        self._grain: Grain | None = None
        self._last: tuple[Motif, Grain] | None = None

    def prepare(self, motif: Motif) -> int:
        if self._grain is None:
            return 0
        return bytes_of(self._pictures.get(motif, self._grain, self.rect()))

    def sharpen(self) -> None:
        super().sharpen()
        if self._last and self._last[1] != self._grain:
            self.prepare(self._drawing)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        grain = self._grain = Grain.of(painter.deviceTransform())
        picture = self._pictures.find(*self._last) if self.hasty and self._last else None
        if picture is None or self._last is None:
            picture = self._pictures.get(self._drawing, grain, self.rect())
            self._last = self._drawing, grain
        drawn_at = self._last[1]
        to_item: QTransform = drawn_at.transform.inverted()[0]
        painter.setTransform(to_item, combine=True)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, drawn_at != grain)
        painter.drawPixmap(drawn_at.pixels(self.rect()).topLeft(), picture)

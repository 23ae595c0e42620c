"""The board or the market, as one way to take a turn leaves it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...drawing.text import SMALLEST_PIXELS
from ...printing.review_pictures import Inks, Picture, paint_board, paint_market
from ..tables.painter import blank
from ..theme import THEME

_MARGIN = 6


class PictureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._names: Sequence[str] = ()
        self._drawn: QPixmap | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 90)
        THEME.changed.connect(self._forget_drawing)

    def show_picture(self, picture: Picture, names: Sequence[str]) -> None:
        self.picture, self._names, self._drawn = picture, names, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.picture:
            return
        if not self._drawn or self._drawn.deviceIndependentSize().toSize() != self.size():
            self._drawn = self._draw(self.picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)

    def _forget_drawing(self) -> None:
        self._drawn = None

    def _draw(self, picture: Picture) -> QPixmap:
        ground = THEME.board.paper if picture.focus else THEME.card
        drawn = blank(self.width(), self.height(), ground, self.devicePixelRatioF())
        area = QRectF(self.rect())
        with QPainter(drawn) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if picture.focus:
                paint_board(painter, area, picture, self._names, THEME.board, SMALLEST_PIXELS)
            else:
                area.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
                inks = Inks(str(THEME.ink), str(THEME.muted), str(THEME.link))
                size = self.fontInfo().pixelSize()
                paint_market(painter, area, picture, THEME.board, inks, size)
        return drawn

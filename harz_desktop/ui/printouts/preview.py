"""One page at a time, as it will be printed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...printing.devices import image_of
from ...printing.flow import page_label
from ...printing.page import Page
from ..theme import THEME
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import label

_BORDER = 10


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self.place = 0
        self.sheet = _Sheet()
        self.sheet.setAccessibleName(self.tr("Preview"))
        self.counter = label()
        self.back = push_button(self.tr("Previous page"), lambda: self._turn_to(self.place - 1))
        self.on = push_button(self.tr("Next page"), lambda: self._turn_to(self.place + 1))
        for button, key in ((self.back, Qt.Key.Key_PageUp), (self.on, Qt.Key.Key_PageDown)):
            button.setAutoRepeat(True)
            button.setShortcut(QKeySequence(key))
        self.setLayout(column(self.sheet, row(self.back, None, self.counter, None, self.on)))

    def show_pages(self, pages: Sequence[Page]) -> None:
        """Shows the first page, or keeps its place if there are as many pages as before."""
        place = self.place if len(pages) == len(self.pages) else 0
        self.pages = pages
        self._turn_to(place)

    def _turn_to(self, place: int) -> None:
        self.place = place
        self.back.setEnabled(place > 0)
        self.on.setEnabled(place < len(self.pages) - 1)
        self.counter.setText(page_label(place + 1, len(self.pages)))
        self.sheet.show_page(self.pages[place])


class _Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._page: Page | None = None
        self._image, self._dpi = QImage(), 0.0
        self.setMinimumSize(320, 280)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(760, 550)

    def show_page(self, page: Page) -> None:
        self._page, self._dpi = page, 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (page := self._page):
            return
        room = QRectF(self.rect()).adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
        scale = min(room.width() / page.width, room.height() / page.height)
        ratio = self.devicePixelRatioF()
        if self._dpi != (dpi := 72 * scale * ratio):
            self._image, self._dpi = image_of(page, dpi), dpi
            self._image.setDevicePixelRatio(ratio)
        corner = room.center() - QPointF(page.width, page.height) * scale / 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(str(THEME.line)))
            painter.drawImage(corner.toPoint(), self._image)

"""The legend of the board on the screen."""

from math import ceil

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ...drawing import LIGHT, Style
from ...drawing.text import FINEST
from ...printing.legend import PICTURE_WIDTH, Entry, legend_entries
from ...printing.subject import Subject
from ..widgets.text import label

_COLUMNS = 2
_PADDING = 4


class LegendView(QWidget):
    """Give it the style in which the board is shown."""

    def __init__(self, style: Style = LIGHT, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Legend"))
        entries = list(legend_entries(Subject().components, style))
        rows = ceil(len(entries) / _COLUMNS)
        grid = QGridLayout(self)
        for number, entry in enumerate(entries):
            column, row = divmod(number, rows)
            grid.addWidget(_Picture(entry, style), row, 2 * column)
            grid.addWidget(label(entry.meaning, wrap=True), row, 2 * column + 1)
            grid.setColumnStretch(2 * column + 1, 1)
        grid.setRowStretch(rows, 1)


class _Picture(QWidget):
    def __init__(self, entry: Entry, style: Style) -> None:
        super().__init__()
        # As on an empty hex: track and costs would be lost on a dark theme's paper.
        self._entry, self._ground = entry, QColor(style.tiles[0])
        self._zoom = self.fontInfo().pixelSize() / FINEST
        self.setAccessibleName(entry.meaning)
        width, height = PICTURE_WIDTH + _PADDING, max(entry.height, 18) + _PADDING
        self.setFixedSize(ceil(width * self._zoom), ceil(height * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self._ground)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self._zoom, self._zoom)
            self._entry.picture(painter)

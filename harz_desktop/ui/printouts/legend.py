"""The legend of the board on the screen."""

from math import ceil

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ...drawing.text import FINEST
from ...printing.legend import PICTURE_WIDTH, LegendEntry, screen_entries
from ...printing.subject import Subject
from ..theme import THEME, follow_theme
from ..widgets.text import label

_COLUMNS = 3
_PADDING = 4


class LegendView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Legend"))
        entries = _entries()
        rows = ceil(len(entries) / _COLUMNS)
        grid = QGridLayout(self)
        self._pictures = [_Picture() for _ in entries]
        for number, entry in enumerate(entries):
            column, row = divmod(number, rows)
            grid.addWidget(self._pictures[number], row, 2 * column)
            grid.addWidget(label(entry.meaning, wrap=True), row, 2 * column + 1)
            grid.setColumnStretch(2 * column + 1, 1)
        grid.setRowStretch(rows, 1)
        follow_theme(self, self._restyle)

    def _restyle(self) -> None:
        for picture, entry in zip(self._pictures, _entries(), strict=True):
            picture.show_entry(entry)


def _entries() -> list[LegendEntry]:
    return list(screen_entries(Subject().components, THEME.board))


class _Picture(QWidget):
    def show_entry(self, entry: LegendEntry) -> None:
        self._entry = entry
        self._zoom = self.fontInfo().pixelSize() / FINEST
        self.setAccessibleName(entry.meaning)
        width, height = PICTURE_WIDTH + _PADDING, max(entry.height, 18) + _PADDING
        self.setFixedSize(ceil(width * self._zoom), ceil(height * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # As on an empty hex: track and costs would be lost on a dark theme's paper.
            painter.fillRect(self.rect(), QColor(THEME.board.tiles[0]))
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self._zoom, self._zoom)
            self._entry.picture(painter)

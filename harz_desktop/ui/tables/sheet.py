"""Rows that are only to be read, for the dialogs that each move makes anew."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..theme import THEME
from .measures import Ruler
from .model import Row, declared, plain
from .painter import span_painter


class Sheet(QWidget):
    """Looks like a `FittedTable`, but takes no input, and is made in a fifth of the time."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__()
        self.rows, self._ruler = rows, Ruler(rows, declared(rows))
        lines = [" ".join([str(plain(cell)) for cell in row.cells]) for row in rows]
        self.setAccessibleName("\n".join(lines))
        take_height_from_width(self)

    def heightForWidth(self, width: int) -> int:
        return self._ruler.at(width - 2).height + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        ruler, measures, top = self._ruler, self._ruler.at(self.width() - 2), 1
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(str(THEME.card)))
            for row, height in zip(ruler.rows, measures.heights, strict=True):
                area, top = QRect(1, top, 0, height), top + height
                span_painter().draw_row(
                    painter, row, ruler.columns, measures.widths, area, THEME.card
                )
            painter.setPen(QColor(str(THEME.line)))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


def take_height_from_width(widget: QWidget) -> None:
    """Lets a layout give the widget any width, and then the height that it asks for."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)

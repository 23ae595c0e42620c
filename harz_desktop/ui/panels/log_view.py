"""The log's table. A game has thousands of rows, so only those in sight are worded and measured."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from ...wording.log import LogRow
from ..tables.measures import Ruler
from ..tables.model import Column, Row
from ..tables.painter import span_painter
from ..tables.table import TableView
from ..theme import THEME
from ..widgets.keys import is_enter

_COLUMNS = Column(align=0, grows=True), Column(ems=4.9)
_VEIL = 0.58
_TINT = 0.13


class _Rows:
    """Stands in for a list of rows, and makes each one when it is asked for."""

    def __init__(self, entries: Sequence[LogRow], row_of: Callable[[LogRow], Row]) -> None:
        self._entries = entries
        self._row = lru_cache(maxsize=None)(lambda place: row_of(entries[place]))

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, place: int) -> Row:
        return self._row(place)


class LogView(TableView):
    chosen = Signal(object)
    """Sends the entry that was clicked, or on which Enter was pressed."""

    def __init__(self, name: str, row_of: Callable[[LogRow], Row]) -> None:
        super().__init__(name)
        self.entries: Sequence[LogRow] = ()
        self.current = range(0)
        """The rows of the current move. Those after them are greyed."""
        self._row_of = row_of
        self.contents.columns = _COLUMNS
        self.setAccessibleDescription(self.tr("Click an entry or press Enter to see its position."))
        self.setSelectionMode(self.SelectionMode.ContiguousSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().setFixedHeight(0)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().valueChanged.connect(self._fit)
        self.clicked.connect(self._choose)

    def show_entries(self, entries: Sequence[LogRow]) -> None:
        top = self.verticalScrollBar().value()
        self.contents.beginResetModel()
        self.entries, self.current = entries, range(0)
        self.contents.rows = cast(Sequence[Row], _Rows(entries, self._row_of))
        self.contents.endResetModel()
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(top)
        self._fit()

    def mark(self, current: range) -> None:
        if current != self.current and self.entries:
            self.current, last = current, max(current.stop - 1, 0)
            self._fit_around(last)
            index, hints = self.contents.index(last, 0), self.ScrollHint
            is_near = self.rowAt(0) <= last and self.rowViewportPosition(last) < 2 * self.height()
            self.scrollTo(index, hints.EnsureVisible if is_near else hints.PositionAtCenter)
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.Clear)
        self.viewport().update()

    def copy(self) -> None:
        """Copies the selected entries as sentences."""
        places = sorted(index.row() for index in self.selectionModel().selectedRows())
        QGuiApplication.clipboard().setText("\n".join(self.entries[n].text for n in places))

    def measure_again(self) -> None:
        """Measures only the rows in sight, where a `TableView` would measure them all."""
        self._fit()

    def _fit(self) -> None:
        self._fit_around(self.verticalScrollBar().value())

    def _fit_around(self, middle: int) -> None:
        """Gives their sizes to the rows that can be in sight together with this one."""
        reach = self.height() // span_painter().line_height + 1
        places = range(max(middle - reach, 0), min(middle + reach, len(self.entries)))
        size = Ruler([self.rows[place] for place in places], _COLUMNS).at(self.viewport().width())
        for column, width in enumerate(size.widths):
            self.setColumnWidth(column, width)
        for place, height in zip(places, size.heights, strict=True):
            self.setRowHeight(place, height)
        self.updateGeometries()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and len(self.selectionModel().selectedRows()) <= 1:
            self.chosen.emit(self.entries[index.row()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        veil, tint, room = QColor(str(THEME.card)), QColor(str(THEME.accent)), self.viewport()
        with QPainter(room) as painter:
            if not self.entries:
                painter.setPen(QColor(str(THEME.muted)))
                text = self.tr("No entry matches.")
                painter.drawText(room.rect(), Qt.AlignmentFlag.AlignCenter, text)
                return
            last = max(self.current.stop - 1, 0)
            top = self.rowViewportPosition(self.current.start)
            end = self.rowViewportPosition(last) + self.rowHeight(last) * bool(self.current)
            veil.setAlphaF(_VEIL)
            painter.fillRect(QRect(0, max(end, 0), room.width(), room.height()), veil)
            painter.fillRect(QRect(0, end, room.width(), 1), tint)
            tint.setAlphaF(_TINT)
            painter.fillRect(QRect(0, top, room.width(), end - top), tint)

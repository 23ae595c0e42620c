"""A read-only table that copies itself for a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QTableWidget, QTableWidgetItem

from ...wording.tables import Cell, as_delimited, as_html
from ..clipboard import copy_rich_text
from ..colours import Ink
from ..theme import THEME, follow_theme
from ..widgets.text import tool_tip

_WIDEST_EMS = 12


class Row(NamedTuple):
    cells: Sequence[Cell]
    colour: Ink = ""
    """Of a swatch before its first cell."""
    bold: Sequence[int] = ()
    """The columns to stress."""
    ground: Ink = ""


class Table(QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.head: Sequence[str] = ()
        self.rows: Sequence[Row] = ()
        self.setAccessibleName(name)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(10, 10))
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.copy_button = QPushButton(self.tr("Copy table"), autoDefault=False)
        """For the owner to place."""
        self.copy_button.clicked.connect(self.copy_all)
        follow_theme(self, self._restyle)

    def _restyle(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        rows, self.rows = self.rows, ()
        self.show_rows(self.head, rows)

    def show_rows(self, head: Sequence[str], rows: Sequence[Row]) -> None:
        old = self.rows if head == self.head else ()
        self.head, self.rows = head, rows
        self.setColumnCount(len(head))
        self.setRowCount(len(rows))
        for column, title in enumerate(head):
            item = QTableWidgetItem(title)
            item.setToolTip(tool_tip(title))
            self.setHorizontalHeaderItem(column, item)
        for number, row in enumerate(rows):
            if number >= len(old) or row != old[number]:
                for column in range(len(head)):
                    self.setItem(number, column, self._item(row, column))
        em = self.fontInfo().pixelSize()
        last = len(head) - 1
        for column in range(len(head)):
            needed = max(
                self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column)
            )
            width = max(needed + em // 2, 4 * em)
            self.setColumnWidth(column, width if column == last else min(width, _WIDEST_EMS * em))

    def _item(self, row: Row, column: int) -> QTableWidgetItem:
        cell = row.cells[column] if column < len(row.cells) else ""
        item = QTableWidgetItem(str(cell))
        if isinstance(cell, int):
            item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        elif cell:
            item.setToolTip(tool_tip(cell))
        if row.colour and not column:
            item.setData(Qt.ItemDataRole.DecorationRole, QColor(str(row.colour)))
        if column in row.bold:
            font = self.font()
            font.setBold(True)
            item.setFont(font)
        if row.ground:
            item.setBackground(QColor(str(row.ground)))
            item.setForeground(QColor(str(THEME.ink)))
        return item

    def copy_all(self) -> None:
        self._copy(range(len(self.rows)), range(len(self.head)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
        elif len(chosen := self.selectedIndexes()) > 1:
            self._copy(sorted({i.row() for i in chosen}), sorted({i.column() for i in chosen}))
        else:
            self.copy_all()

    def _copy(self, rows: Sequence[int], columns: Sequence[int]) -> None:
        lines = [self.head, *[self.rows[number].cells for number in rows]]
        cells = [[line[c] if c < len(line) else "" for c in columns] for line in lines]
        copy_rich_text(as_delimited(cells), as_html(cells))

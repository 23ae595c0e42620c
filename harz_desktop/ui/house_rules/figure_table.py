"""Every figure of the components, with its printed value beside the house rule's."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from ...engine import HouseRules
from ...engine.house_rules.catalogue import catalogue
from ...engine.house_rules.keys import plain
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import DERENBURG_FIGURE
from ...wording.house_rules import figure_name, printed_value
from ..keyboard import move_focus
from ..theme import THEME, follow_theme
from ..widgets.keys import is_enter
from ..widgets.text import tool_tip

NAME, PRINTED, VALUE, KEY = range(4)


class _NumberEditor(QStyledItemDelegate):
    def createEditor(
        self,
        parent: QWidget,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> QWidget:
        editor = QLineEdit(parent, maxLength=7, alignment=Qt.AlignmentFlag.AlignRight)
        editor.setValidator(QRegularExpressionValidator("[0-9]*", editor))
        editor.setAccessibleName(index.sibling(index.row(), NAME).data())
        return editor


class FigureTable(QTableWidget):
    """Lists the figures with a cell to type in. An empty cell leaves the figure as printed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(0, 4)
        self.rows: dict[str, int] = {}
        self._map: HouseRules | None = None
        self.setAccessibleName(self.tr("Figures of the components"))
        titles = self.tr("Figure"), self.tr("Printed"), self.tr("House rule"), self.tr("Key")
        self.setHorizontalHeaderLabels(titles)
        self.setItemDelegate(_NumberEditor(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.currentCellChanged.connect(self._keep_to_values)
        self.cellClicked.connect(self._edit_row)
        self.cellChanged.connect(self._follow_entry)
        follow_theme(self, self._restyle)

    def entries(self) -> dict[str, int]:
        typed = {key: self._cell(place, VALUE).text() for key, place in self.rows.items()}
        return {key: int(text) for key, text in typed.items() if text}

    def show_rules(self, rules: HouseRules) -> None:
        """Lists the figures of the rules' map, with the values that the rules give them."""
        bare = HouseRules(second_edition_map=rules.second_edition_map, map=rules.map)
        with QSignalBlocker(self):
            if bare != self._map:
                self._map = bare
                self._fill(bare)
            for key, place in self.rows.items():
                if (text := str(rules.figures.get(key, ""))) != self._cell(place, VALUE).text():
                    self._cell(place, VALUE).setText(text)
                    self._mark(place)

    def narrow(self, search: str, only_changed: bool) -> int:
        """Shows the rows that have a word beginning with each search word, and counts them."""
        words = [f" {word} " if word.isdigit() else f" {word}" for word in plain(search).split()]
        shown = 0
        for key, place in self.rows.items():
            text = f" {plain(self._cell(place, NAME).text())} {plain(key)} "
            fits = all(word in text for word in words)
            fits &= not only_changed or bool(self._cell(place, VALUE).text())
            self.setRowHidden(place, not fits)
            shown += fits
        return shown

    def go_to_first_row(self) -> None:
        shown = (place for place in self.rows.values() if not self.isRowHidden(place))
        self.setCurrentCell(next(shown, -1), VALUE)
        move_focus(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place, editing = self.currentRow(), self.state() == QAbstractItemView.State.EditingState
        if place < 0 or editing:
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._cell(place, VALUE).setText("")
        elif is_enter(event):
            self._edit_row(place)
        else:
            super().keyPressEvent(event)

    def _fill(self, rules: HouseRules) -> None:
        figures, components = catalogue(rules.second_edition_map, rules.map), components_for(rules)
        # Derenburg's bonus is one of the switches.
        keys = [key for key in figures if key != DERENBURG_FIGURE]
        self.rows = {key: place for place, key in enumerate(keys)}
        self.setRowCount(len(keys))
        for key, place in self.rows.items():
            name, printed = figure_name(figures[key], components), printed_value(figures[key])
            for column, text in enumerate((name, printed, "", key)):
                item = QTableWidgetItem(text)
                if column != VALUE:
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                if column in (PRINTED, VALUE):
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(place, column, item)
            self._cell(place, NAME).setToolTip(tool_tip(name))
            about = self.tr("{figure}. Printed: {value}").format(figure=name, value=printed)
            self._cell(place, VALUE).setData(Qt.ItemDataRole.AccessibleDescriptionRole, about)
            self._mark(place)
        for column in (PRINTED, VALUE, KEY):
            self.resizeColumnToContents(column)

    def _cell(self, place: int, column: int) -> QTableWidgetItem:
        item = self.item(place, column)
        assert item is not None
        return item

    def _keep_to_values(self, place: int, column: int) -> None:
        if place >= 0 and column != VALUE:
            self.setCurrentCell(place, VALUE)

    def _edit_row(self, place: int) -> None:
        self.setCurrentCell(place, VALUE)
        self.editItem(self._cell(place, VALUE))

    def _follow_entry(self, place: int) -> None:
        self._mark(place)
        self.changed.emit()

    def _restyle(self) -> None:
        for place in self.rows.values():
            self._mark(place)

    def _mark(self, place: int) -> None:
        overridden = bool(self._cell(place, VALUE).text())
        font = self.font()
        font.setBold(overridden)
        with QSignalBlocker(self):
            for column in (NAME, PRINTED, VALUE, KEY):
                tint = QBrush(QColor(str(THEME.accent_tint))) if overridden else QBrush()
                self._cell(place, column).setBackground(tint)
            self._cell(place, VALUE).setFont(font)
            self._cell(place, KEY).setForeground(QColor(str(THEME.muted)))

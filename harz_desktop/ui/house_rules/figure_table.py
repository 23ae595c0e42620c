"""Every figure of the components, with its printed value beside the house rule's."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from ...engine import HouseRules
from ...engine.house_rules.catalogue import catalogue
from ...engine.house_rules.keys import plain_key
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import DERENBURG_FIGURE
from ...wording.house_rules import figure_name, printed_value
from ..keyboard import move_focus
from ..tables.model import Column, Row
from ..tables.spans import Span, muted
from ..tables.table import TableView
from ..theme import THEME
from ..widgets.keys import is_enter

_VALUE_COLUMN = 2


class _NumberField(QLineEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.left.emit()


class FigureTable(TableView):
    """Lists the figures. A click, Enter or a digit opens a field for the row's house rule."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.values: dict[str, int] = {}
        """The house rules' values by key. Any other figure is as printed."""
        self._figures: dict[str, tuple[str, str]] = {}
        """The name and the printed value by key."""
        self._shown: list[str] = []
        self._edited = ""
        self._field = _NumberField(self.viewport(), maxLength=7)
        self._field.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._field.setValidator(QRegularExpressionValidator("[0-9]*", self))
        self._field.hide()
        self.setAccessibleName(self.tr("Figures of the components"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self._field.left.connect(self._close_field)
        self.clicked.connect(self._open_field)

    def show_rules(self, rules: HouseRules) -> None:
        """Takes the figures of the rules' map and their values. `narrow` then lists them."""
        components = components_for(rules)
        self._figures = {
            key: (figure_name(figure, components), printed_value(figure))
            for key, figure in catalogue(rules.second_edition_map, rules.map).items()
            if key != DERENBURG_FIGURE  # That bonus is one of the switches.
        }
        self.values = {key: value for key, value in rules.figures.items() if key in self._figures}

    def narrow(self, search: str, only_changed: bool) -> None:
        """Lists the figures whose name or key has a word that begins with each search word."""
        words = [
            f" {word} " if word.isdigit() else f" {word}" for word in plain_key(search).split()
        ]
        self._shown = [
            key
            for key, (name, _) in self._figures.items()
            if key in self.values or not only_changed
            if all(word in f" {plain_key(name)} {plain_key(key)} " for word in words)
        ]
        self._list()

    def go_to_first_row(self) -> None:
        self.setCurrentIndex(self.contents.index(0, _VALUE_COLUMN))
        move_focus(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Also gets the keys that the open field has no use for."""
        if self._edited:
            if event.key() == Qt.Key.Key_Escape:
                self._field.setText(str(self.values.get(self._edited, "")))
            if event.key() == Qt.Key.Key_Escape or is_enter(event):
                move_focus(self)
            elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                move_focus(self)
                super().keyPressEvent(event)
        elif not self.currentIndex().isValid():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._set(self._shown[self.currentIndex().row()], "")
        elif is_enter(event) or event.text().isdecimal():
            self._open_field()
            if not is_enter(event):
                self._field.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _open_field(self) -> None:
        index = self.currentIndex().siblingAtColumn(_VALUE_COLUMN)
        self.scrollTo(index)
        self._edited = key = self._shown[index.row()]
        self._field.setAccessibleName(self._figures[key][0])
        self._field.setText(str(self.values.get(key, "")))
        self._field.selectAll()
        self._field.setGeometry(self.visualRect(index))
        self._field.show()
        move_focus(self._field)

    def _close_field(self) -> None:
        if key := self._edited:
            self._edited = ""
            self._field.hide()
            self._set(key, self._field.text())

    def _set(self, key: str, text: str) -> None:
        self.values.pop(key, None)
        if text:
            self.values[key] = int(text)
        self._list()
        self.changed.emit()

    def _list(self) -> None:
        rows, about = [], self.tr("{figure}. Printed: {value}")
        for key in self._shown:
            (name, printed), value = self._figures[key], self.values.get(key, "")
            cells = Span(name, stretch=1), printed, Span(value, bold=True), muted(key)
            sentences = [about.format(figure=name, value=printed)]
            ground = THEME.warning_tint if key in self.values else ""
            rows.append(Row(cells, sentences, ground, ruled=True, key=key))
        columns = self.tr("Figure"), self.tr("Printed"), Column(self.tr("House rule"), ems=7)
        self.show_rows(rows, [*columns, Column(self.tr("Key"), align=0)])

"""Where the house rules of a new game are chosen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLineEdit, QPushButton, QWidget

from ...engine import BadHouseRule, HouseRules
from ...engine.house_rules.catalogue import catalogue
from ...engine.house_rules.rules import DERENBURG_FIGURE, changes, rules_of
from ...wording.house_rule_faults import describe_fault
from ..keyboard import move_focus
from ..widgets.layouts import column, row
from ..widgets.text import label, set_role
from . import files
from .figure_table import FigureTable
from .switches import Switches


class HouseRulesDialog(QDialog):
    def __init__(self, rules: HouseRules, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("House rules"))
        self.rules = rules
        """The last rules that the engine accepted."""
        self.switches = Switches()
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Search, such as: train price, Tanne, tile 974"))
        self.search.setAccessibleName(self.tr("Search the figures"))
        self.only_changed = QCheckBox(self.tr("Only overridden"))
        # Derenburg's bonus is one of the switches.
        self.table = FigureTable({k: f for k, f in catalogue().items() if k != DERENBURG_FIGURE})
        self.status = label(wrap=True)
        self._add_buttons()
        self._lay_out()
        self.set_rules(rules)
        self.switches.changed.connect(self._check)
        self.table.changed.connect(self._check)
        self.search.textChanged.connect(self._narrow)
        self.only_changed.toggled.connect(self._narrow)

    def set_rules(self, rules: HouseRules) -> None:
        self._second_edition_map, entries = rules.second_edition_map, changes(rules)
        self._map = rules.map
        self.switches.set_entries(entries)
        self.table.set_printed(catalogue(rules.second_edition_map))
        self.table.set_entries(entries)
        self.search.clear()
        self.only_changed.setChecked(bool(rules.figures))
        self._narrow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onwards = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down
        if self.focusWidget() is self.search and event.key() in onwards:
            self.table.go_to_first_row()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        # A number that is still being typed counts, and may be refused.
        move_focus(self.table)
        if self.ok.isEnabled():
            super().accept()

    def _add_buttons(self) -> None:
        self.load = QPushButton(self.tr("Load…"))
        self.save = QPushButton(self.tr("Save…"))
        self.reset = QPushButton(self.tr("No house rules"))
        for button, slot in (
            (self.load, self._load),
            (self.save, self._save),
            (self.reset, self._reset),
        ):
            button.setAutoDefault(False)
            button.clicked.connect(slot)
        standard = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.ok = self._buttons.button(standard.Ok)
        set_role(self.ok, "primary")

    def _lay_out(self) -> None:
        note = self.tr("You choose the amounts, since the earlier ones are not known.")
        layout = column(
            label(self.tr("Switch back a change of 2009/2011"), "heading"),
            label(note, "muted", wrap=True),
            self.switches,
            label(self.tr("Override figures of the components"), "heading"),
            row(self.search, self.only_changed, spacing=12),
            self.table,
            self.status,
            row(self.load, self.save, self.reset, None, self._buttons),
            margin=14,
        )
        layout.insertSpacing(3, 8)
        self.setLayout(layout)
        wanted = QSize(60, 50) * self.fontInfo().pixelSize()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.92))

    def _narrow(self) -> None:
        self._shown = self.table.narrow(self.search.text(), self.only_changed.isChecked())
        self._check()

    def _check(self) -> None:
        entries = self.switches.entries() | self.table.entries() | dict(self._map)
        try:
            self.rules = rules_of(entries | {"second_edition_map": self._second_edition_map})
        except BadHouseRule as error:
            self._say(describe_fault(error.fault, {"key": error.key, **error.facts}), refused=True)
            return
        text = self.tr("Figures overridden: {count}. Type a number in a row; Delete clears it.")
        if not self._shown:
            text = self.tr("Figures overridden: {count}. No figure fits the search.")
        self._say(text.format(count=len(self.rules.figures)), refused=False)

    def _say(self, text: str, *, refused: bool) -> None:
        self.status.setText(text)
        set_role(self.status, "warning" if refused else "muted")
        self.ok.setEnabled(not refused)
        self.save.setEnabled(not refused)

    def _load(self) -> None:
        if rules := files.choose_and_load(self):
            self.set_rules(rules)

    def _save(self) -> None:
        files.choose_and_save(self, self.rules)

    def _reset(self) -> None:
        self.set_rules(HouseRules(second_edition_map=self._second_edition_map))

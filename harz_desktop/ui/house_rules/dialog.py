"""The dialog in which the house rules of a new game are chosen."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLineEdit, QTabWidget, QWidget

from ...engine import BadHouseRule, HouseRules
from ...engine.house_rules.rules import DERENBURG_FIGURE, changes, rules_of, without_lost_figures
from ...wording.house_rule_faults import describe_fault
from ..keyboard import move_focus
from ..widgets.buttons import dialog_buttons, push_button
from ..widgets.keys import is_enter
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_role
from ..widgets.windows import resize_in_ems
from . import files
from .figure_table import FigureTable
from .map_tab import MapTab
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
        self.table, self.map_tab, self.tabs = FigureTable(), MapTab(), QTabWidget()
        self.status = label(wrap=True)
        self.load = push_button(self.tr("Load…"), self._load)
        self.save = push_button(self.tr("Save…"), lambda: files.choose_and_save(self, self.rules))
        self.reset = push_button(self.tr("No house rules"), self._reset)
        self._buttons = dialog_buttons(self)
        self.ok = self._buttons.button(QDialogButtonBox.StandardButton.Ok)
        set_role(self.ok, "primary")
        self._lay_out()
        self.set_rules(rules)
        self.switches.changed.connect(self._check)
        self.table.changed.connect(self._check)
        self.map_tab.wanted.connect(self._edit_map)
        self.tabs.currentChanged.connect(self._check)
        self.search.textChanged.connect(self._filter)
        self.only_changed.toggled.connect(self._filter)

    def set_rules(self, rules: HouseRules) -> None:
        self._show(rules)
        self.map_tab.choose("")
        self.search.clear()
        self.only_changed.setChecked(bool(rules.figures))
        self._filter()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onwards = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down
        if self.focusWidget() is self.search and event.key() in onwards:
            self.table.go_to_first_row()
        elif self.tabs.currentWidget() is self.map_tab and is_enter(event):
            event.accept()  # It has confirmed a field of the hex, and is not meant for OK.
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        # A number that is still being typed counts, and may be refused.
        move_focus(self.tabs)
        if self.ok.isEnabled():
            super().accept()

    def _lay_out(self) -> None:
        note = self.tr("You choose the amounts, since the earlier ones are not known.")
        figures = column(
            label(
                self.tr("Switch back a change of 2009/2011, or read a rule otherwise"), "heading"
            ),
            label(note, "muted", wrap=True),
            self.switches,
            label(self.tr("Override figures of the components"), "heading"),
            row(self.search, self.only_changed, spacing=12),
            self.table,
            margin=8,
        )
        figures.insertSpacing(3, 8)
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.addTab(holding(figures), self.tr("Switches and figures"))
        self.tabs.addTab(self.map_tab, self.tr("Map"))
        buttons = row(self.load, self.save, self.reset, None, self._buttons)
        self.setLayout(column(self.tabs, self.status, buttons, margin=12))
        resize_in_ems(self, 92, 56)

    def _show(self, rules: HouseRules) -> None:
        self.rules = rules
        with QSignalBlocker(self.switches):
            self.switches.set_entries(changes(rules))
        self.table.show_rules(rules)

    def _edit_map(self, edits: dict[str, object]) -> None:
        """Takes the edits if a game can be played with them, and else says why it cannot."""
        merged = changes(self.rules) | edits
        entries = {key: value for key, value in merged.items() if value is not None}
        if DERENBURG_FIGURE in edits:
            entries.pop("derenburg_bonus", None)
        try:
            self._show(rules_of(without_lost_figures(entries)))
        except BadHouseRule as error:
            self.map_tab.show_rules(self.rules)
            text = self.tr("The map stays as it was. {reason}")
            self._show_status(text.format(reason=_reason(error)), "warning")
        else:
            self._filter()

    def _filter(self) -> None:
        self.table.narrow(self.search.text(), self.only_changed.isChecked())
        self._check()

    def _check(self) -> None:
        entries = {**self.rules.map, **self.switches.entries(), **self.table.values}
        try:
            self.rules = rules_of(entries | {"second_edition_map": self.rules.second_edition_map})
        except BadHouseRule as error:
            self._show_status(_reason(error), "warning", acceptable=False)
            return
        text = self.tr("Figures overridden: {count}. Type a number in a row; Delete clears it.")
        if self.tabs.currentWidget() is self.map_tab:
            self.map_tab.show_rules(self.rules)
            text = self.tr("Dashes outline the hexes that differ from the printed map.")
        elif not self.table.rows:
            text = self.tr("Figures overridden: {count}. No figure fits the search.")
        self._show_status(text.format(count=len(self.rules.figures)), "muted")

    def _show_status(self, text: str, role: str, *, acceptable: bool = True) -> None:
        self.status.setText(text)
        set_role(self.status, role)
        self.ok.setEnabled(acceptable)
        self.save.setEnabled(acceptable)
        self.tabs.setTabEnabled(self.tabs.indexOf(self.map_tab), acceptable)

    def _load(self) -> None:
        if rules := files.choose_and_load(self):
            self.set_rules(rules)

    def _reset(self) -> None:
        self.set_rules(HouseRules(second_edition_map=self.rules.second_edition_map))


def _reason(error: BadHouseRule) -> str:
    return describe_fault(error.fault, {"key": error.key, **error.facts})

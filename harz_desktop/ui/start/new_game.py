"""The form for a new game, on the start screen and as a dialog."""

import random
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QDialog, QRadioButton, QSizePolicy, QWidget

from ...engine import HouseRules
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import changes, rules_of
from ...records import Record
from ...records.seats import LEVELS, Controller
from ...wording.house_rules import house_rule_summary
from ...wording.terms import level_name
from .. import settings
from ..entries import Entries, EntryKeeper
from ..keyboard import move_focus
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, label, set_role
from .seats import Seats

_OPPONENT: Controller = "expert"
_USUAL_COUNT = 3
_SUMMARY_LINES = 8


@dataclass
class NewGameChoices:
    """What is entered in a form, kept outside it for a change of language."""

    rules: HouseRules = field(default_factory=HouseRules)
    entries: Entries = field(default_factory=dict)


class NewGameForm(QWidget):
    started = Signal(object)
    """Sends the new `Record`."""

    def __init__(self, choices: NewGameChoices | None = None) -> None:
        super().__init__()
        self._choices = choices or NewGameChoices()
        counts = sorted(components_for(HouseRules()).economy.starting_cash)
        last = settings.LAST_NAMES.get()
        self.seats = Seats([*last, *[""] * counts[-1]][: counts[-1]], ["human"] * counts[-1])
        self.counts = QButtonGroup(self)
        for count in counts:
            button = push_button(str(count), partial(self.seats.set_count, count))
            button.setCheckable(True)
            button.setMinimumWidth(38)
            button.setAccessibleName(self.tr("{count} players").format(count=count))
            self.counts.addButton(button, count)
        self.against_computer = QCheckBox(self.tr("Play against the computer"))
        ladder = self.tr("Its levels, from the weakest: {levels}")
        self.ladder = label(
            ladder.format(levels=", ".join(map(level_name, LEVELS))), "muted", wrap=True
        )
        self.drawn = QRadioButton(self.tr("Draw the seats"))
        self.drawn.setChecked(True)
        self.fixed = QRadioButton(self.tr("Sit in this order"))
        self.second_edition = QCheckBox(self.tr("All-Aboard Games map (Tanne costs 100 M)"))
        self.house_rules = push_button(self.tr("House rules…"), self._choose_rules)
        self.summary = ElidedLabel()
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._set_rules(self._choices.rules)
        self.start = push_button(self.tr("Start the game"), self._start, "primary")
        follow_theme(self, lambda: self.start.setMinimumHeight(2 * self.fontMetrics().height() + 4))
        count_row = row(label(self.tr("Players")), None, *self.counts.buttons(), spacing=4)
        rules_row = row(self.house_rules, self.summary, spacing=10, grow=self.summary)
        order_row = row(self.drawn, self.fixed, None, spacing=16)
        options = column(order_row, self.second_edition, rules_row)
        computer = column(self.against_computer, self.ladder, spacing=2)
        self.setLayout(
            column(count_row, self.seats, computer, options, None, self.start, spacing=12)
        )
        self.seats.changed.connect(self._check)
        self.against_computer.clicked.connect(self._seat_opponents)
        self.second_edition.clicked.connect(self._choose_map)
        for name, choice in zip(self.seats.fields, self.seats.choices, strict=True):
            choice.activated.connect(self._forget_last_names)
            name.returnPressed.connect(self.start.click)
        self.counts.button(len(last) if len(last) in counts else _USUAL_COUNT).click()
        self.setFocusProxy(self.seats.fields[0])
        self._keeper = EntryKeeper(self, self._choices.entries, "new game")

    @property
    def rules(self) -> HouseRules:
        return self._choices.rules

    def _check(self) -> None:
        self.start.setEnabled(self.seats.valid)
        self.against_computer.setChecked(set(self.seats.controllers()) != {"human"})

    def _seat_opponents(self, computers: bool) -> None:
        others: Controller = _OPPONENT if computers else "human"
        for seat, choice in enumerate(self.seats.choices):
            choice.setCurrentIndex(choice.findData(others if seat else "human"))
        self._forget_last_names()

    def _forget_last_names(self) -> None:
        """Clears the name of the last game's person from each row that a computer now plays."""
        rows = zip(self.seats.fields, self.seats.choices, settings.LAST_NAMES.get(), strict=False)
        for name, choice, last in rows:
            if choice.currentData() != "human" and name.text() == last:
                name.clear()

    def _choose_rules(self) -> None:
        from ..house_rules.dialog import HouseRulesDialog

        dialog = HouseRulesDialog(self.rules, self)
        if dialog.exec():
            self._set_rules(dialog.rules)
            self._keeper.save()
        dialog.deleteLater()

    def _choose_map(self, second_edition: bool) -> None:
        self._set_rules(rules_of(changes(self.rules) | {"second_edition_map": second_edition}))

    def _set_rules(self, rules: HouseRules) -> None:
        self._choices.rules, lines = rules, house_rule_summary(rules, _SUMMARY_LINES)
        self.second_edition.setChecked(rules.second_edition_map)
        text = "; ".join(lines) or self.tr("None: the rules of 2009/2011")
        if (count := len(house_rule_summary(rules))) > 1:
            text = self.tr("{count} changes: {changes}").format(count=count, changes=text)
        self.summary.setText(text)
        set_role(self.summary, "heading" if lines else "muted")
        self.house_rules.setAccessibleDescription(self.summary.text())

    def _start(self) -> None:
        typed = [name.text().strip() for name in self.seats.fields]
        settings.LAST_NAMES.set(typed[: self.counts.checkedId()])
        order = list(range(self.counts.checkedId()))
        if self.drawn.isChecked():
            random.shuffle(order)
        record = Record([self.seats.names()[each] for each in order], self.rules)
        self.seats.apply_to(record, order)
        self.started.emit(record)


class NewGameDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New game"))
        self.form = NewGameForm()
        self.form.started.connect(self.accept)
        self.setLayout(column(self.form, margin=18))
        self.setMinimumWidth(520)
        move_focus(self.form)

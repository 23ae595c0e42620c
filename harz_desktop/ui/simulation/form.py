"""The form in which a batch of games is set up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QCompleter,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from ...bots import LEVELS
from ...bots.simulation.sweep import Sweep
from ...engine import HouseRules
from ...engine.house_rules.catalogue import catalogue
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import SWITCHES
from ...records import Record
from ...system.background import usable_cores
from ...wording.house_rules import house_rule_summary
from ...wording.terms import level_name
from ..widgets.buttons import push_button
from ..widgets.fields import Choice, Number
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, label, tool_tip
from .settings import BatchSettings

_MOST_GAMES = 1_000_000
_HIGHEST_SEED = 2_000_000_000
_SUMMARY_LINES = 3


class BatchForm(QWidget):
    def __init__(self, settings: BatchSettings, open_game: Callable[[], Record | None]) -> None:
        super().__init__()
        self.settings, self._open_game = settings, open_game
        counts = components_for(HouseRules()).economy.starting_cash
        self.from_start = QRadioButton(self.tr("From the start"))
        self.from_position = QRadioButton(self.tr("From the position shown"))
        (self.from_position if settings.from_position else self.from_start).setChecked(True)
        self._grid = QFormLayout()
        self.players = self._number(self.tr("Players"), min(counts), max(counts), settings.players)
        self.levels = [self._level(seat) for seat in range(max(counts))]
        self.rotate = QCheckBox(self.tr("Rotate the seats"))
        self.rotate.setChecked(settings.rotate)
        self._grid.addRow(self.rotate)
        self.deal = QCheckBox(self.tr("Deal the start by lot"))
        self.deal.setChecked(settings.deal)
        tip = self.tr(
            "The start auction's items go to the players by lot at face value. "
            "That shows what each is worth, whatever the computer would bid."
        )
        self.deal.setToolTip(tool_tip(tip))
        self._grid.addRow(self.deal)
        self.games = self._number(self.tr("Games"), 1, _MOST_GAMES, settings.games)
        self.seed = self._number(self.tr("First seed"), 0, _HIGHEST_SEED, settings.seed)
        self.processes = self._number(self.tr("Processes"), 1, usable_cores(), settings.processes)
        self.rule_buttons = [
            push_button(text, partial(self._choose_rules, side))
            for side, text in enumerate((self.tr("House rules A…"), self.tr("House rules B…")))
        ]
        self.rule_lines = [label(role="muted", wrap=True) for _ in self.rule_buttons]
        self.compare = QCheckBox(self.tr("Compare with other rules"))
        self.compare.setChecked(settings.compare)
        self.sweep = QCheckBox(self.tr("Try several values"))
        self.sweep.setChecked(bool(settings.sweep))
        key, values = settings.sweep or ("", ())
        self.sweep_key = self._text(self.tr("Figure, such as diesel.price"), key)
        keys = QCompleter([*SWITCHES, *catalogue()], self, filterMode=Qt.MatchFlag.MatchContains)
        keys.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.sweep_key.setCompleter(keys)
        self.sweep_values = self._text(self.tr("Values, such as 200, 250, 300"), ", ".join(values))
        self.keep = QCheckBox(self.tr("Save each game…"))
        self.folder = ElidedLabel(role="muted")
        first, second = (
            column(row(button, None), lines, spacing=3)
            for button, lines in zip(self.rule_buttons, self.rule_lines, strict=True)
        )
        origin = column(self.from_start, self.from_position, spacing=3)
        sweeping = column(self.sweep, self.sweep_key, self.sweep_values, spacing=3)
        keeping = column(self.keep, self.folder, spacing=3)
        parts = origin, self._grid, first, self.compare, second, sweeping, keeping
        self.setLayout(column(*parts, None, spacing=8))
        self.setContentsMargins(0, 0, 4, 0)  # A gap before the scroll bar.
        self._connect()
        self.refresh()

    def record(self) -> Record | None:
        """Returns the game to play on from, or None if the games begin at the start."""
        return self._open_game() if self.settings.from_position else None

    def refresh(self) -> None:
        settings, has_game = self.settings, self._open_game() is not None
        self.from_position.setEnabled(has_game)
        self.from_position.setToolTip("" if has_game else self.tr("No game is open."))
        if not has_game:
            self.from_start.setChecked(True)
        record = self.record()
        players = len(record.names) if record else settings.players
        self._grid.setRowVisible(self.players, record is None)
        self._grid.setRowVisible(self.deal, record is None)
        for seat, level in enumerate(self.levels):
            self._grid.setRowVisible(level, seat < players)
        for side, lines in enumerate(self.rule_lines):
            summary = house_rule_summary(self._rules(side), _SUMMARY_LINES)
            lines.setText("\n".join(summary) or self.tr("None: the rules of 2009/2011"))
            self.rule_buttons[side].setAccessibleDescription(lines.text())
        self.rule_buttons[1].setVisible(settings.compare)
        self.rule_lines[1].setVisible(settings.compare)
        self.sweep_key.setVisible(bool(settings.sweep))
        self.sweep_values.setVisible(bool(settings.sweep))
        self.keep.setChecked(settings.folder is not None)
        self.folder.setText(str(settings.folder or ""))

    def _number(self, title: str, least: int, most: int, value: int) -> Number:
        field = Number(title, most, least)
        field.put(value)
        self._grid.addRow(title, field)
        return field

    def _text(self, hint: str, text: str) -> QLineEdit:
        field = QLineEdit(text, placeholderText=hint)
        field.setAccessibleName(hint)
        field.textChanged.connect(self._read)
        return field

    def _level(self, seat: int) -> Choice[str]:
        field: Choice[str] = Choice(self.tr("Seat {number}").format(number=seat + 1))
        field.offer({level: level_name(level) for level in LEVELS}, self.settings.levels[seat])
        self._grid.addRow(field.accessibleName(), field)
        return field

    def _connect(self) -> None:
        # A batch either compares or sweeps.
        self.compare.clicked.connect(lambda: self.sweep.setChecked(False))
        self.sweep.clicked.connect(lambda: self.compare.setChecked(False))
        for button in (self.from_position, self.rotate, self.deal, self.compare, self.sweep):
            button.toggled.connect(self._read)
        for number in (self.players, self.games, self.seed, self.processes):
            number.edited.connect(self._read)
        for level in self.levels:
            level.edited.connect(self._read)
        self.keep.clicked.connect(self._choose_folder)

    def _read(self) -> None:
        settings = self.settings
        settings.from_position = self.from_position.isChecked()
        settings.rotate, settings.compare = self.rotate.isChecked(), self.compare.isChecked()
        settings.players, settings.games = self.players.value(), self.games.value()
        settings.seed, settings.processes = self.seed.value(), self.processes.value()
        sweep = Sweep.typed(self.sweep_key.text(), self.sweep_values.text())
        settings.sweep = sweep if self.sweep.isChecked() else None
        settings.deal = self.deal.isChecked()
        settings.levels = [level.value for level in self.levels]
        self.refresh()

    def _rules(self, side: int) -> HouseRules:
        record = self.record()
        return self.settings.rules[side] or (record.house_rules if record else HouseRules())

    def _choose_rules(self, side: int) -> None:
        from ..house_rules.dialog import HouseRulesDialog

        dialog = HouseRulesDialog(self._rules(side), self.window())
        if dialog.exec():
            self.settings.rules[side] = dialog.rules
            self.refresh()
        dialog.deleteLater()

    def _choose_folder(self, wanted: bool) -> None:
        title = self.tr("Folder for the games")
        name = QFileDialog.getExistingDirectory(self, title) if wanted else ""
        self.settings.folder = Path(name) if name else None
        self.refresh()

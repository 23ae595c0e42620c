"""The controls for what a printout shows: its caption, its part of the board, a run, changes."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from ...analysis.board_part import BoardPart, read_part
from ...printing.options import LONGEST_TITLE, PrintoutKind
from ...printing.subject import EarlierPosition, Subject
from ...wording.terms import money
from ..widgets.buttons import push_button
from ..widgets.keys import held
from ..widgets.layouts import holding, row


class _MoveField(QSpinBox):
    """Holds one of these rising move numbers. One that is typed in a gap becomes the next."""

    def __init__(self, numbers: Sequence[int]) -> None:
        super().__init__(minimum=numbers[0], maximum=numbers[-1])
        self.setKeyboardTracking(False)
        self._numbers = numbers

    def stepBy(self, steps: int) -> None:
        self.interpretText()
        self.setValue(self._number_from(self.value(), steps))

    def valueFromText(self, text: str) -> int:
        return self._number_from(super().valueFromText(text))

    def _number_from(self, number: int, steps: int = 0) -> int:
        place = bisect_left(self._numbers, number) + steps
        return self._numbers[max(0, min(place, len(self._numbers) - 1))]


class SubjectForm(QObject):
    """Holds the fields, which `OptionsForm` lays out among its own."""

    changed = Signal()

    def __init__(self, subject: Subject, routes: bool, in_view: BoardPart | None) -> None:
        super().__init__()
        self._subject = subject
        self.title = QLineEdit(subject.title, maxLength=LONGEST_TITLE)
        self.title.setPlaceholderText(self.tr("A question or a remark"))
        self.hexes = QLineEdit(str(subject.part or ""), placeholderText=self.tr("All, or D9:F15"))
        self.hexes.setAccessibleName(self.tr("Part of the board"))
        tip = self.tr("Two opposite corners. On the board, drag with {key} held.")
        self.hexes.setToolTip(tip.format(key=held("Ctrl")))
        self.view = push_button(
            self.tr("In view"), lambda: self.hexes.setText(str(in_view)), "small"
        )
        self.view.setEnabled(in_view is not None)
        self.empty = QCheckBox(self.tr("Empty board"))
        self.marks = QCheckBox(self.tr("Arrows, rings and labels"))
        self.marks.setChecked(True)
        self.run = QComboBox()
        self.run.setAccessibleName(self.tr("Run"))
        self.run.addItem(self.tr("No run"))
        for run in subject.runs:
            text = self.tr("Last run of {railway}, {revenue}")
            if run.planned:
                text = self.tr("With the plan, {revenue}")
            self.run.addItem(text.format(railway=run.railway, revenue=money(run.revenue)))
        self.run.setCurrentIndex(int(any(routes or run.planned for run in subject.runs)))
        self.changes = QCheckBox(self.tr("Changes since move"))
        self.since = _MoveField(sorted(subject.earlier) or [1])
        self.since.setAccessibleName(self.changes.text())
        self.since.setValue(subject.round_start)
        self.since.setEnabled(False)
        self._part_row = holding(row(self.hexes, self.view))
        self._since_row = holding(row(self.changes, self.since))
        self.changes.toggled.connect(self.since.setEnabled)
        for signal in (
            self.title.textChanged,
            self.hexes.textChanged,
            self.run.currentIndexChanged,
            self.since.valueChanged,
            *(box.toggled for box in (self.empty, self.marks, self.changes)),
        ):
            signal.connect(self.changed)

    def rows(self, kind: PrintoutKind) -> list[tuple[str, QWidget, bool]]:
        """Returns each field with its label, and whether it matters to this kind of pages."""
        subject, shows_board = self._shown(kind), kind in (PrintoutKind.BOARD, PrintoutKind.POSTER)
        return [
            (self.tr("Caption"), self.title, kind not in (PrintoutKind.TILES, PrintoutKind.AIDS)),
            (self.hexes.accessibleName(), self._part_row, _takes_part(kind)),
            ("", self.run, shows_board and bool(subject.runs)),
            ("", self._since_row, kind is PrintoutKind.BOARD and bool(subject.earlier)),
            ("", self.marks, (shows_board or kind is PrintoutKind.ALBUM) and bool(subject.marks)),
            ("", self.empty, shows_board and bool(self._subject.game)),
        ]

    def subject(self, kind: PrintoutKind) -> Subject:
        subject = self._shown(kind).titled(self.title.text())._replace(part=self._part())
        if not self.marks.isChecked():
            subject = subject._replace(marks=())
        if subject.runs and self.with_run:
            subject = subject._replace(last_run=subject.runs[self.run.currentIndex() - 1])
        if subject.earlier and self.changes.isChecked():
            move = self.since.value()
            subject = subject._replace(since=EarlierPosition(move, subject.earlier[move]()))
        return subject

    @property
    def with_run(self) -> bool:
        return self.run.currentIndex() > 0

    def fault(self, kind: PrintoutKind) -> str:
        if _takes_part(kind) and self.hexes.text().strip() and not self._part():
            return self.tr("Name two opposite corners on the board, such as D9:F15.")
        return ""

    def _shown(self, kind: PrintoutKind) -> Subject:
        is_empty = kind in (PrintoutKind.BOARD, PrintoutKind.POSTER) and self.empty.isChecked()
        return self._subject.emptied() if is_empty else self._subject

    def _part(self) -> BoardPart | None:
        with suppress(ValueError):
            return read_part(self.hexes.text(), self._subject.components)
        return None


def _takes_part(kind: PrintoutKind) -> bool:
    return kind in (PrintoutKind.BOARD, PrintoutKind.ALBUM)

"""The changes of 2009/2011 that can be switched back."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from ...engine.house_rules.rules import NUMBERS, suggested_number
from ...wording.house_rules import switch_words


class Switches(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        self.numbers: dict[str, QSpinBox] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(2, 1)
        words = switch_words()
        del words["second_edition_map"]  # The form for a new game asks for the map.
        for place, (name, (line, prompt)) in enumerate(words.items()):
            text = prompt or line
            box = self.boxes[name] = QCheckBox(text)
            grid.addWidget(box, place, 0, 1, 1 if name in NUMBERS else 3)
            box.clicked.connect(self.changed)
            if allowed := NUMBERS.get(name):
                number = self.numbers[name] = QSpinBox(suffix=" M", singleStep=10)
                number.setRange(allowed[0], allowed[-1])
                number.setValue(suggested_number(name))
                number.setAccessibleName(text)
                number.setEnabled(False)
                box.toggled.connect(number.setEnabled)
                number.valueChanged.connect(self.changed)
                grid.addWidget(number, place, 1)
        for place in range(grid.rowCount()):
            grid.setRowMinimumHeight(place, number.sizeHint().height())

    def entries(self) -> dict[str, int]:
        return {
            name: self.numbers[name].value() if name in self.numbers else True
            for name, box in self.boxes.items()
            if box.isChecked()
        }

    def set_entries(self, entries: Mapping[str, int]) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in entries)
            if name in entries and name in self.numbers:
                self.numbers[name].setValue(entries[name])

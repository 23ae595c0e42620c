"""The players' names, and who plays each seat."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QLineEdit, QWidget

from ...records.names import clean, look
from ...records.seats import LEVELS, Controller
from ...wording.levels import level_name
from ..widgets.layouts import column, holding, row
from ..widgets.text import label

LONGEST_NAME = 60


def controller_names() -> dict[Controller, str]:
    translate = QCoreApplication.translate
    computer = translate("Seats", "Computer: {level}")
    names: dict[Controller, str] = {"human": translate("Seats", "Person")}
    return names | {level: computer.format(level=level_name(level)) for level in LEVELS}


class Seats(QWidget):
    changed = Signal()

    def __init__(self, names: Sequence[str], controllers: Sequence[Controller]) -> None:
        super().__init__()
        self.fields: list[QLineEdit] = []
        self.choices: list[QComboBox] = []
        self._count = len(names)
        self._rows = [
            self._add_row(seat, name, controller)
            for seat, (name, controller) in enumerate(zip(names, controllers, strict=True), start=1)
        ]
        self._problem = label(role="loss", wrap=True)
        self.setLayout(column(*self._rows, self._problem))
        self._check()

    def set_count(self, count: int) -> None:
        self._count = count
        for seat, each in enumerate(self._rows):
            each.setVisible(seat < count)
        self._check()

    def names(self) -> list[str]:
        """An empty field stands for the name that it shows in grey."""
        fields = self.fields[: self._count]
        return [clean(field.text()) or field.placeholderText() for field in fields]

    def controllers(self) -> tuple[Controller, ...]:
        return tuple(choice.currentData() for choice in self.choices[: self._count])

    @property
    def valid(self) -> bool:
        return not self._problem.text()

    def _add_row(self, seat: int, name: str, controller: Controller) -> QWidget:
        default = self.tr("Player {number}").format(number=seat)
        field = QLineEdit(name, placeholderText=default, maxLength=max(LONGEST_NAME, len(name)))
        field.setAccessibleName(self.tr("Name of player {number}").format(number=seat))
        field.textChanged.connect(self._check)
        choice = QComboBox()
        choice.setAccessibleName(self.tr("Who plays seat {number}").format(number=seat))
        for key, text in controller_names().items():
            choice.addItem(text, key)
        choice.setCurrentIndex(choice.findData(controller))
        choice.currentIndexChanged.connect(self.changed)
        self.fields.append(field)
        self.choices.append(choice)
        return holding(row(field, choice))

    def _check(self) -> None:
        names = self.names()
        looks = [look(name) for name in names]
        twice = [name for name in names if looks.count(look(name)) > 1]
        text = self.tr("Two players are called {name}. Each needs a name of their own.")
        self._problem.setText(text.format(name=twice[0]) if twice else "")
        self._problem.setVisible(bool(twice))
        self.changed.emit()


class PlayersDialog(QDialog):
    def __init__(
        self, names: Sequence[str], controllers: Sequence[Controller], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Players"))
        self.seats = Seats(names, controllers)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(standard.Ok)
        self.seats.changed.connect(self._check)
        self.setLayout(column(self.seats, None, buttons, spacing=12, margin=16))
        self.setMinimumWidth(420)

    def _check(self) -> None:
        self.ok.setEnabled(self.seats.valid)

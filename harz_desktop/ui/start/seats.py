"""The players' names and colours, who plays each seat, and what they agree on."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QLineEdit, QWidget

from ...records import Record
from ...records.names import clean, look_alike_key
from ...records.seats import COMPUTER_NAMES, LEVELS, Controller
from ...wording.terms import level_name
from ..theme import THEME, follow_theme
from ..widgets.buttons import dialog_buttons
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_text_or_hide, tool_tip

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
        self.swatches: list[QComboBox] = []
        self._count = len(names)
        self._rows = [
            self._add_row(seat, name, controller)
            for seat, (name, controller) in enumerate(zip(names, controllers, strict=True), start=1)
        ]
        self._problem = label(role="loss", wrap=True)
        self.fair_play, self.clock = QCheckBox(self.tr("Fair play")), QCheckBox(self.tr("Clock"))
        tip = self.tr("No hint, tutor, gains, plans or review. It holds until the game is over.")
        self.fair_play.setToolTip(tool_tip(tip))
        self.clock.setToolTip(tool_tip(self.tr("Shows how long each person has thought")))
        agreements = row(self.fair_play, self.clock, None, spacing=16)
        self.setLayout(column(*self._rows, self._problem, agreements))
        follow_theme(self, self._paint_swatches)
        self._check()

    def set_count(self, count: int) -> None:
        self._count = count
        for seat, each in enumerate(self._rows):
            each.setVisible(seat < count)
        self._check()

    def names(self) -> list[str]:
        """Returns the names. An empty field stands for the name that it shows in grey."""
        fields = self.fields[: self._count]
        return [clean(field.text()) or field.placeholderText() for field in fields]

    def controllers(self) -> tuple[Controller, ...]:
        return tuple(choice.currentData() for choice in self.choices[: self._count])

    def apply_to(self, record: Record, order: Sequence[int]) -> None:
        """Sets a game's controllers, colours, fair play and clock. `order` has each seat's row."""
        record.controllers = tuple(self.controllers()[each] for each in order)
        record.colours = tuple(self.swatches[each].currentIndex() for each in order)
        record.fair_play = self.fair_play.isChecked()
        record.set_clock(self.clock.isChecked())

    @property
    def valid(self) -> bool:
        return not self._problem.text()

    def _add_row(self, seat: int, name: str, controller: Controller) -> QWidget:
        field = QLineEdit(name, maxLength=max(LONGEST_NAME, len(name)))
        field.setAccessibleName(self.tr("Name of player {number}").format(number=seat))
        field.textChanged.connect(self._check)
        choice = QComboBox()
        choice.setAccessibleName(self.tr("Who plays seat {number}").format(number=seat))
        for key, text in controller_names().items():
            choice.addItem(text, key)
        choice.setCurrentIndex(choice.findData(controller))
        choice.currentIndexChanged.connect(self._check)
        swatch = QComboBox()
        swatch.setAccessibleName(self.tr("Colour of player {number}").format(number=seat))
        colours = self.tr("Blue"), self.tr("Orange"), self.tr("Violet"), self.tr("Green")
        swatch.addItems([*colours, self.tr("Pink")])
        swatch.setCurrentIndex(seat - 1)
        swatch.currentIndexChanged.connect(lambda: self._swap_colours(swatch))
        self.swatches.append(swatch)
        self.fields.append(field)
        self.choices.append(choice)
        return holding(row(field, swatch, choice))

    def _paint_swatches(self) -> None:
        for place, colour in enumerate(THEME.seats):
            patch = QPixmap(12, 12)
            patch.fill(QColor(str(colour)))
            for swatch in self.swatches:
                swatch.setItemIcon(place, patch)

    def _swap_colours(self, chosen: QComboBox) -> None:
        """Gives a free colour to whoever had the chosen one."""
        free = set(range(chosen.count())) - {each.currentIndex() for each in self.swatches}
        for other in self.swatches:
            if other is not chosen and other.currentIndex() == chosen.currentIndex():
                other.setCurrentIndex(min(free))

    def _check(self) -> None:
        typed = {look_alike_key(field.text()) for field in self.fields[: self._count]}
        spare = (name for name in COMPUTER_NAMES if look_alike_key(name) not in typed)
        for seat, (field, controller) in enumerate(
            zip(self.fields, self.controllers(), strict=False), 1
        ):
            default = self.tr("Player {number}").format(number=seat)
            is_unnamed_computer = controller != "human" and not clean(field.text())
            field.setPlaceholderText(next(spare) if is_unnamed_computer else default)
        names = self.names()
        looks = [look_alike_key(name) for name in names]
        twice = [name for name in names if looks.count(look_alike_key(name)) > 1]
        text = self.tr("Two players are called {name}. Each needs a name of their own.")
        set_text_or_hide(self._problem, text.format(name=twice[0]) if twice else "")
        self.changed.emit()


class PlayersDialog(QDialog):
    def __init__(self, record: Record, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Players"))
        self.seats = Seats(record.names, record.controllers)
        for swatch, colour in zip(self.seats.swatches, record.colours, strict=True):
            swatch.setCurrentIndex(colour)
        self.seats.fair_play.setChecked(record.fair_play)
        self.seats.fair_play.setEnabled(record.allows_help)
        self.seats.clock.setChecked(record.seconds is not None)
        buttons = dialog_buttons(self)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.seats.changed.connect(lambda: self.ok.setEnabled(self.seats.valid))
        self.setLayout(column(self.seats, None, buttons, spacing=12, margin=16))
        self.setMinimumWidth(500)

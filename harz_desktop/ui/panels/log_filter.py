"""The line under the log that says what it shows."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QWidget

from ...engine.moves import Operator
from ...wording.log_filter import RowFilter
from ..entries import EntryKeeper
from ..session import Session
from ..widgets.layouts import row
from ..widgets.text import set_role, tool_tip

_LETTERS = 6


class LogFilter(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.who = QComboBox()
        self.who.setAccessibleName(self.tr("Whose entries to show"))
        self.who.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.who.setMinimumContentsLength(_LETTERS)
        self.who.setMaxVisibleItems(20)
        self.text = QLineEdit(placeholderText=self.tr("Search"))
        self.text.setAccessibleName(self.tr("Search the log"))
        self.passes = QPushButton(self.tr("Passes"))
        self.passes.setCheckable(True)
        self.passes.setToolTip(tool_tip(self.tr("Show each pass on a line of its own")))
        set_role(self.passes, "small")
        self.setLayout(row(self.who, self.text, self.passes, spacing=4, margin=4))
        self._choices: list[tuple[str, RowFilter]] = []
        self.refresh()
        for signal in (self.who.activated, self.text.textChanged, self.passes.toggled):
            signal.connect(self.changed)
        EntryKeeper(self, session.work.entries, "log filter")

    @property
    def row_filter(self) -> RowFilter:
        _, whose = self._choices[self.who.currentIndex()]
        return whose._replace(text=self.text.text(), all_passes=self.passes.isChecked())

    def refresh(self) -> None:
        """Lists the players, companies and mines again if a name has changed."""
        game, words = self.session.game, self.session.words
        operators: list[Operator] = [*game.components.charters, *game.components.mines]
        choices = [
            (self.tr("All"), RowFilter()),
            *[(name, RowFilter(seat=seat)) for seat, name in enumerate(game.names)],
            *[(words.operator(each), RowFilter(operator=each)) for each in operators],
        ]
        if choices != self._choices:
            self._choices, place = choices, self.who.currentIndex()
            self.who.clear()
            self.who.addItems([name for name, _ in choices])
            self.who.setCurrentIndex(max(place, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.who.setCurrentIndex(0)
            self.text.clear()
            self.changed.emit()
        else:
            super().keyPressEvent(event)

"""A stand-in for a widget that may never be looked at."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .layouts import column


class Later(QWidget):
    """Makes its content when it is first shown, which keeps the start quick."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._make = make

    def showEvent(self, event: QShowEvent) -> None:
        if self.content is None:
            self.content = self._make()
            self.setLayout(column(self.content))
            self.content.setGeometry(self.rect())
            self.content.show()

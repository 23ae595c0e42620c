"""The simulation's window. It belongs to the main window, so games may come and go beside it."""

from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, SignalInstance
from PySide6.QtWidgets import QDialog, QWidget

from ...records import Record
from ..appearance import Appearance
from ..session import Session
from ..widgets.layouts import column
from .choices import Choices
from .panel import Panel


class _Files(Protocol):
    @property
    def replaced(self) -> SignalInstance: ...


class Host(Protocol):
    """What is needed of the main window, which imports this package."""

    appearance: Appearance

    @property
    def files(self) -> _Files: ...
    @property
    def session(self) -> Session: ...
    def has_game(self) -> bool: ...


def open_simulation(main: Host) -> "SimulationWindow":
    assert isinstance(main, QWidget)
    window = main.findChild(SimulationWindow) or SimulationWindow(main)
    window.show()
    window.raise_()
    window.activateWindow()
    return window


class SimulationWindow(QDialog):
    """Closing it stops the games. Their results are there when it is opened again."""

    def __init__(self, main: Host) -> None:
        assert isinstance(main, QWidget)
        super().__init__(main)
        self._main, self._language = main, main.appearance.language
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowTitle(self.tr("Simulation"))
        self.panel = Panel(Choices(), None, self._open_game)
        self._column = column(self.panel)
        self.setLayout(self._column)
        wanted = QSize(90, 52) * self.fontInfo().pixelSize()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.92))
        main.files.replaced.connect(self._follow_game)
        main.installEventFilter(self)

    def done(self, result: int) -> None:
        if self.panel.run:
            self.panel.run.end()
            self.panel.refresh()
        super().done(result)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.reject()
        elif event.type() == QEvent.Type.LanguageChange:
            QTimer.singleShot(0, self, self._follow_language)
        return False

    def _open_game(self) -> Record | None:
        if self._main.has_game() and self._main.session.record.allows_help:
            return self._main.session.record
        return None

    def _follow_game(self) -> None:
        self.panel.form.refresh()

    def _follow_language(self) -> None:
        if self._language != self._main.appearance.language:
            self._language, old = self._main.appearance.language, self.panel
            self.panel = Panel(old.form.choices, old.run, self._open_game)
            self._column.replaceWidget(old, self.panel)
            old.deleteLater()
            self.setWindowTitle(self.tr("Simulation"))

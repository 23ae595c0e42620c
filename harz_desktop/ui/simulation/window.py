"""Opens the simulation from the main window, so that games may come and go beside it."""

from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QTimer, SignalInstance
from PySide6.QtWidgets import QWidget

from ...records import Record
from ..appearance import Appearance
from ..session import Session
from ..widgets.layouts import column
from ..widgets.windows import SideWindow, bring_to_front
from .panel import SimulationPanel
from .settings import BatchSettings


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
    bring_to_front(window)
    return window


class SimulationWindow(SideWindow):
    """The simulation's window. Closing it stops the games, and keeps their results."""

    def __init__(self, main: Host) -> None:
        assert isinstance(main, QWidget)
        super().__init__(main, 90, 52)
        self._main, self._language = main, main.appearance.language
        self.setWindowTitle(self.tr("Simulation"))
        self.panel = SimulationPanel(BatchSettings(), None, self._open_game)
        self._column = column(self.panel)
        self.setLayout(self._column)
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
            self.panel = SimulationPanel(old.form.settings, old.run, self._open_game)
            self._column.replaceWidget(old, self.panel)
            old.deleteLater()
            self.setWindowTitle(self.tr("Simulation"))

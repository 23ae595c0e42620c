"""What all panels share: they follow the session, but only while they can be seen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...engine.events import Event, PriceMoved
from .. import settings
from ..session import Session
from ..tables.table import TableView
from ..theme import standard_animation
from ..widgets.layouts import column

_SLOW_FIGURES_MILLISECONDS = 80


class Panel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._follow()

    def _follow(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()


class TablePanel(Panel):
    """Shows a table at once, and a moment later the figures that take a search for routes."""

    def __init__(self, session: Session, table: TableView) -> None:
        super().__init__(session)
        self.table = table
        self.setLayout(column(self.table))
        self._slow_timer = QTimer(self, singleShot=True, interval=_SLOW_FIGURES_MILLISECONDS)
        self._slow_timer.timeout.connect(self._catch_up)

    def update_slow_figures(self) -> bool:
        """Works out the slow figures for `fill`, and returns whether any has changed."""
        raise NotImplementedError

    def fill(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.table.rows:
            # The wait begins after the paint, or on a slow machine it would be over by then.
            self._slow_timer.stop()
            QTimer.singleShot(0, self._slow_timer, self._slow_timer.start)
        else:
            self.update_slow_figures()
        self.fill()

    def _catch_up(self) -> None:
        if self.update_slow_figures():
            self.fill()


class PriceMotion(QObject):
    """Animates the share prices that a move has changed, for a panel that is in sight."""

    def __init__(self, panel: Panel, repaint: Callable[[], None]) -> None:
        super().__init__(panel)
        self._panel, self._repaint, self._animation = panel, repaint, standard_animation(self)
        self.old_prices: dict[str, int] = {}
        """The price that each moving company comes from."""
        self._animation.valueChanged.connect(repaint)
        self._animation.finished.connect(self._stop)
        panel.session.changed.connect(self._stop)
        panel.session.played.connect(self._start)

    @property
    def way_left(self) -> float:
        return 1 - float(self._animation.currentValue())

    def _start(self, happened: Sequence[Event]) -> None:
        moves = [event for event in happened if isinstance(event, PriceMoved)]
        if moves and self._panel.isVisible() and settings.MOTION.get():
            self.old_prices = {move.company: move.old_price for move in reversed(moves)}
            self._animation.start()

    def _stop(self) -> None:
        self._animation.stop()
        if self.old_prices:
            self.old_prices = {}
            self._repaint()

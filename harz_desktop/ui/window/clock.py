"""The optional clock, which counts how long each person thinks."""

from datetime import timedelta
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QPushButton

from ...drawing.players import tags_of
from ..session import Mode, Session, person_to_act
from ..widgets.keys import leave_enter_alone
from ..widgets.text import no_mnemonic, set_role, tool_tip

_LONGEST_TICK = 5
"""The most seconds that one tick counts. After a longer gap the machine has slept."""


class Clock(QObject):
    """Runs for the person who must decide, but not in the past or once the game is over."""

    ticked = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.paused = False
        self._seat: int | None = None
        self._since = monotonic()
        self._timer = QTimer(self, interval=500)
        self._timer.timeout.connect(self.tick)
        session.changed.connect(self.tick)
        self.tick()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.tick()

    def tick(self) -> None:
        """Counts the time since the last tick, and finds whose time runs from now on."""
        record, now = self.session.record, monotonic()
        if record.seconds and self._seat is not None:
            record.seconds[self._seat] += min(now - self._since, _LONGEST_TICK)
        self._seat, self._since = None, now
        rests = self.paused or self.session.mode is not Mode.PLAYING or record.can_redo
        if record.seconds and not (rests or record.is_over):
            self._seat = person_to_act(record)
        if self._seat is None:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.ticked.emit()


class ClockFace(QPushButton):
    """Shows each person's time. A click stops the clock for a break."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        set_role(self, "small")
        leave_enter_alone(self)
        self.setToolTip(tool_tip(self.tr("Each person's time. Click to pause or go on.")))
        self.clicked.connect(lambda: clock.pause(not clock.paused))
        clock.ticked.connect(self.refresh)
        self.hide()
        QTimer.singleShot(0, self, self.refresh)  # Shown now, it would be a window of its own.

    def refresh(self) -> None:
        record = self._clock.session.record
        if seconds := record.seconds:
            tags = tags_of(record.names)
            times = [f"{tags[seat]} {_time(seconds[seat])}" for seat in record.people]
            times += [self.tr("Paused")] * self._clock.paused
            self.setText(no_mnemonic(" · ".join(times)))
        self.setVisible(bool(record.seconds and record.people))


def _time(seconds: float) -> str:
    return str(timedelta(seconds=int(seconds))).removeprefix("0:")

"""Work that is done ahead of need, a little at a time while nothing else happens."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.004


class IdleWork(QObject):
    def __init__(self, parent: QObject, pause_milliseconds: int) -> None:
        super().__init__(parent)
        self._pause = pause_milliseconds
        self._steps: Iterator[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[object]) -> None:
        """Replaces the present work. The iterator does a small part for each of its items."""
        self._steps = steps
        self.postpone()

    def postpone(self) -> None:
        """Pauses the work, as when the user has just done something."""
        if self.busy:
            self._timer.start(self._pause)

    def _work(self) -> None:
        end = perf_counter() + _SLICE_SECONDS
        for _ in self._steps or ():
            if perf_counter() > end:
                self._timer.start(1)
                return
        self._steps = None

"""Has one thing at a time worked out in a worker process."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ...worker import Worker, call_what_comes

_POLL_MILLISECONDS = 4


class Thinker(QObject):
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker: Worker | None = None
        self._waiting: Callable[[], object] | None = None
        self._wanted = False
        self._working = False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def ask(self, function: Callable[[], object]) -> None:
        """`function` must pickle. The answer to any earlier question is dropped."""
        self._waiting, self._wanted = function, False
        self._timer.start()

    def cancel(self) -> None:
        self._waiting, self._wanted = None, False

    def shut_down(self) -> None:
        self.cancel()
        self._timer.stop()
        if self.worker:
            self.worker.end()
        self.worker, self._working = None, False

    def _poll(self) -> None:
        try:
            heard = self._exchange()
        except (EOFError, OSError) as error:
            self.shut_down()
            self.failed.emit(repr(error))
            return
        if heard is not None:
            result, fault = heard
            self.failed.emit(fault) if fault else self.answered.emit(result)

    def _exchange(self) -> tuple[object, str] | None:
        self.worker = self.worker or Worker(call_what_comes)
        pipe = self.worker.pipe
        if self._working and pipe.poll():
            heard: tuple[object, str] = pipe.recv()
            self._working = False
            if self._wanted:
                return heard
        if self._waiting and not self._working:
            pipe.send(self._waiting)
            self._waiting, self._wanted, self._working = None, True, True
        if not self._working:
            self._timer.stop()
        return None

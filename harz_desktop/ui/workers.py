"""Background jobs for the window, whose news come as signals."""

from functools import cache
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ..system import background
from ..system.background import News, Priority, news_within, shared_service
from ..system.worker import MessageKind, Task

_POLL_MILLISECONDS = 4


class Job(QObject):
    """Starts at once, and ends with `answered` or `failed` from the event loop.

    If it is cancelled or its owner is deleted, the task is ended and no further signal comes.
    """

    reported = Signal(object)
    """The task's latest report. Earlier ones that the window had no time for are dropped."""
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, task: Task, owner: QObject, priority: Priority) -> None:
        super().__init__(owner)
        self._submitted = _messenger().submit(self, task, priority)

    @property
    def wanted(self) -> bool:
        """Whether it has yet to end."""
        return isValid(self) and not self._submitted.cancelled

    def cancel(self) -> None:
        if self.wanted:
            self._submitted.cancel()
            self.deleteLater()


class _Messenger(QObject):
    """Carries the service's news to the jobs' signals, for as long as any job is open."""

    def __init__(self) -> None:
        super().__init__()
        self._news = SimpleQueue[News]()
        self._open: dict[background.Job, Job] = {}
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._deliver)

    def submit(self, job: Job, task: Task, priority: Priority) -> background.Job:
        submitted = background.Job(task, self._news, priority)
        self._open[submitted] = job
        job.destroyed.connect(lambda: self._forget(submitted))
        if not self._timer.isActive():
            self._timer.start()
        return shared_service().submit(submitted)

    def _forget(self, submitted: background.Job) -> None:
        submitted.cancel()
        del self._open[submitted]

    def _deliver(self) -> None:
        latest = {(job, said): value for job, said, value in news_within(self._news, seconds=0)}
        for (submitted, said), value in latest.items():
            if submitted.cancelled:
                continue
            job = self._open[submitted]
            if said is MessageKind.REPORT:
                job.reported.emit(value)
                continue
            job.cancel()
            if said is MessageKind.ANSWER:
                job.answered.emit(value)
            else:
                job.failed.emit(str(value))
        if not self._open:
            self._timer.stop()


@cache
def _messenger() -> _Messenger:
    return _Messenger()

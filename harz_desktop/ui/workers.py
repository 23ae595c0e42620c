"""Background jobs for the window, whose news come as signals."""

from functools import cache
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ..system import background
from ..system.background import JobMessage, Priority, messages_within, shared_service
from ..system.worker import MessageKind, Task
from .crashes import log_fault

_POLL_MILLISECONDS = 4


class Job(QObject):
    """Starts at once, and ends with `answered` or `failed` from the event loop.

    If it is cancelled or its owner is deleted, the task is ended and no further signal comes.
    """

    reported = Signal(object)
    """The task's latest report. Earlier ones that the window had no time for are dropped."""
    answered = Signal(object)
    failed = Signal(str)
    """The task's traceback, which is in the error log by then."""

    def __init__(self, task: Task, owner: QObject, priority: Priority) -> None:
        super().__init__(owner)
        self._submitted = _messenger().submit(self, task, priority)

    @property
    def wanted(self) -> bool:
        """Tells whether the job has neither ended nor been cancelled."""
        return isValid(self) and not self._submitted.cancelled

    def cancel(self) -> None:
        if self.wanted:
            self._submitted.cancel()
            self.deleteLater()


class _Messenger(QObject):
    """Carries the service's news to the jobs' signals, for as long as any job is open."""

    def __init__(self) -> None:
        super().__init__()
        self._news = SimpleQueue[JobMessage]()
        self._open: dict[background.WorkerJob, Job] = {}
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._deliver)

    def submit(self, job: Job, task: Task, priority: Priority) -> background.WorkerJob:
        submitted = background.WorkerJob(task, self._news, priority)
        self._open[submitted] = job
        job.destroyed.connect(lambda: self._forget(submitted))
        if not self._timer.isActive():
            self._timer.start()
        return shared_service().submit(submitted)

    def _forget(self, submitted: background.WorkerJob) -> None:
        submitted.cancel()
        del self._open[submitted]

    def _deliver(self) -> None:
        latest = {(job, kind): value for job, kind, value in messages_within(self._news, seconds=0)}
        for (submitted, kind), value in latest.items():
            if submitted.cancelled:
                continue
            job = self._open[submitted]
            if kind is MessageKind.REPORT:
                job.reported.emit(value)
                continue
            job.cancel()
            if kind is MessageKind.ANSWER:
                job.answered.emit(value)
            else:
                log_fault(str(value))
                job.failed.emit(str(value))
        if not self._open:
            self._timer.stop()


@cache
def _messenger() -> _Messenger:
    return _Messenger()


class LatestJob(QObject):
    """Runs one task at a time in the background. Asking anew cancels the one before."""

    reported = Signal(object)
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, priority: Priority = Priority.URGENT) -> None:
        super().__init__(parent)
        self._priority = priority
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.wanted

    def ask(self, task: Task) -> Job:
        self.cancel()
        self._job = Job(task, self, self._priority)
        self._job.reported.connect(self.reported)
        self._job.answered.connect(self.answered)
        self._job.failed.connect(self.failed)
        return self._job

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

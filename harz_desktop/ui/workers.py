"""Jobs for worker processes, whose results come to the window as signals."""

from collections.abc import Iterator
from itertools import chain

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ..system.worker import Said, Task, Worker, call_what_comes

_POLL_MILLISECONDS = 4


class Job(QObject):
    """Ends with `answered` or `failed`, unless it is cancelled or its owner is deleted first."""

    reported = Signal(object)
    """A list of what the task has reported since the last time."""
    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, task: Task, owner: QObject, attempts: int = 1) -> None:
        """`task` must pickle. Further `attempts` are made if its worker dies."""
        super().__init__(owner)
        self.task, self.attempts = task, attempts
        self._ended = False

    @property
    def wanted(self) -> bool:
        return isValid(self) and not self._ended

    def cancel(self) -> None:
        if self.wanted:
            self._ended = True
            self.deleteLater()


_News = Iterator[tuple[Job, Said, object]]


class Workers(QObject):
    """Works through jobs in the order given, in up to so many processes, which stay warm."""

    def __init__(self, parent: QObject | None = None, most: int = 1) -> None:
        super().__init__(parent)
        self._most = most
        self._waiting: list[Job] = []
        self._idle: list[Worker] = []
        self._running: dict[Worker, Job | None] = {}
        """None stands for a job whose worker has been told that it is cancelled."""
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def workers(self) -> list[Worker]:
        return [*self._idle, *self._running]

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    def start(self, job: Job) -> None:
        self._waiting.append(job)
        self._timer.start()

    def cancel_all(self) -> None:
        for job in filter(None, (*self._waiting, *self._running.values())):
            job.cancel()

    def shut_down(self) -> None:
        """Ends the processes too. A later job starts a new one."""
        self.cancel_all()
        for worker in self.workers:
            worker.end()
        self._waiting, self._idle, self._running = [], [], {}

    def _poll(self) -> None:
        # All is in order before a listener hears of it, since that may start or cancel jobs.
        news = [*chain(*map(self._hear, list(self._running))), *self._hand_out()]
        if not self.busy:
            self._timer.stop()
        for job, said, value in news:
            if job.wanted and said is Said.REPORT:
                job.reported.emit(value)
            elif job.wanted:
                job.cancel()
                (job.answered if said is Said.ANSWER else job.failed).emit(value)

    def _hear(self, worker: Worker) -> _News:
        job, reports, said = self._running[worker], [], Said.REPORT
        try:
            if job and not job.wanted:
                self._running[worker] = job = None
                worker.pipe.send(None)
            while said is Said.REPORT and worker.pipe.poll():
                said, value = worker.pipe.recv()
                reports += [value] if said is Said.REPORT else []
        except (EOFError, OSError) as error:
            yield from self._lose(worker, job, error)
            return
        if job and reports:
            yield job, Said.REPORT, reports
        if said is not Said.REPORT:
            del self._running[worker]
            self._idle.append(worker)
            if job:
                yield job, said, value

    def _hand_out(self) -> _News:
        while self._waiting and len(self._running) < self._most:
            if not (job := self._waiting.pop(0)).wanted:
                continue
            worker = None
            try:
                worker = self._idle.pop() if self._idle else Worker(call_what_comes)
                self._running[worker] = job
                worker.pipe.send(job.task)
            except OSError as error:
                yield from self._lose(worker, job, error)

    def _lose(self, worker: Worker | None, job: Job | None, error: Exception) -> _News:
        if worker:
            del self._running[worker]
            worker.end()
        if job and job.attempts > 1:
            job.attempts -= 1
            self._waiting.insert(0, job)
        elif job:
            yield job, Said.FAULT, repr(error)

"""Best runs for the window: at once where that is quick, otherwise from a worker process."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from time import perf_counter
from weakref import WeakMethod

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

from ...analysis.runs.what_if import Question
from ...worker import Worker
from .search_worker import Answer, answer, serve

Listener = Callable[[Answer], None]
"""A method of a QObject. It waits for one search at most, and hears nothing once it is gone."""

_POLL_MILLISECONDS = 8
_ATTEMPTS = 2
_LAST_RESORT_SECONDS = 2
_REMEMBERED = 32


@dataclass(eq=False)
class _Job:
    question: Question
    listener: WeakMethod[Listener] | None
    best: Answer
    failures: int = 0

    def listening(self) -> Listener | None:
        method = self.listener and self.listener()
        return method if method and isValid(method.__self__) else None  # type: ignore[attr-defined]


class Searcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.seconds_in_place = 0.004
        self.worker: Worker | None = None
        self._free = False
        self._jobs: list[_Job] = []
        self._running: _Job | None = None
        self.proven: deque[tuple[Question, Answer]] = deque(maxlen=_REMEMBERED)
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._running)

    def search(self, question: Question, listener: Listener, *, in_place: bool = True) -> None:
        """The listener hears an answer before this returns, and better ones until one is final."""
        self.cancel(listener)
        found = next((known for asked, known in self.proven if asked == question), Answer())
        if in_place and not found.final and self.seconds_in_place:
            found = _answer_within(question, self.seconds_in_place)
            self._remember(question, found)
        if not found.final:
            self._jobs.append(_Job(question, WeakMethod(listener), found))
            self._timer.start()
        listener(found)

    def cancel(self, listener: Listener) -> None:
        for job in self._jobs:
            if job.listening() == listener:
                job.listener = None

    def warm_up(self) -> None:
        """Starts the worker, so that the first hard search need not wait for it."""
        if self.worker is not None:
            return
        # If the system has no process to spare, the jobs fail as they do when a worker dies.
        with suppress(OSError):
            self.worker = Worker(serve)

    def shut_down(self) -> None:
        """Drops all searches and ends the worker. A later search starts a new one."""
        self._jobs.clear()
        self._timer.stop()
        self._end_worker()

    def _poll(self) -> None:
        self._jobs = [job for job in self._jobs if job.listening()]
        if not self.busy:
            self._timer.stop()
            return
        self.warm_up()
        try:
            heard = self._exchange()
        except (EOFError, OSError):
            heard = self._worker_failed()
        if heard:
            job, found = heard
            self._remember(job.question, found)
            alike = [each for each in self._jobs if found.proven and each.question == job.question]
            for each in alike or [job]:
                self._deliver(each, found)

    def _exchange(self) -> tuple[_Job, Answer] | None:
        if self.worker is None:
            raise OSError
        pipe, job, latest = self.worker.pipe, self._running, None
        while not self._free and pipe.poll():
            latest = pipe.recv()
            self._free = latest.final
        if self._free:
            self._running = next((each for each in self._jobs if each is not job), None)
            if self._running:
                self._free = False
                pipe.send(self._running.question)
        elif job and not job.listening():
            pipe.send(None)
        return (job, latest) if job and latest else None

    def _worker_failed(self) -> tuple[_Job, Answer] | None:
        self._end_worker()
        if not self._jobs:
            return None
        job = self._jobs[0]
        job.failures += 1
        if job.failures < _ATTEMPTS:
            return None
        # A short wait is better than a receiver that can never run.
        found = _answer_within(job.question, _LAST_RESORT_SECONDS)
        return job, max(found, job.best, key=_revenue)._replace(final=True)

    def _deliver(self, job: _Job, found: Answer) -> None:
        listener = job.listening()
        if found.final:
            job.listener = None
        elif _revenue(found) <= _revenue(job.best):
            return
        job.best = found
        if listener:
            listener(found)

    def _remember(self, question: Question, found: Answer) -> None:
        if found.proven:
            self.proven.appendleft((question, found))

    def _end_worker(self) -> None:
        if self.worker:
            self.worker.end()
        self.worker, self._running, self._free = None, None, False


def _answer_within(question: Question, seconds: float) -> Answer:
    deadline = perf_counter() + seconds
    return answer(question, lambda: perf_counter() > deadline)


def _revenue(found: Answer) -> int:
    return found.run.revenue or 0 if found.run else -1


@cache
def searcher() -> Searcher:
    """The application's one searcher."""
    return Searcher()

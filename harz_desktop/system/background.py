"""The one service for background work: it runs jobs in worker processes, by priority.

Each process has a thread here that starts it, feeds it and listens to it. So whoever submits a
job never waits for a process or a pipe, and reads the job's news from a queue when it suits them.
"""

import os
import pickle
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import inf
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic
from typing import Any, NamedTuple, Self

from .worker import MessageKind, Task, Worker

_TICK_SECONDS = 0.01
_GRACE_SECONDS = 1.0
"""A cancelled task has this long to return. Then its process is killed."""
_IDLE_SECONDS = 20.0
"""A process for bulk work ends after this long without a job."""


class Priority(Enum):
    URGENT = auto()
    """Play waits for it: the best run, a bot's move, a hint."""
    SOON = auto()
    """Somebody will look at it in a moment, but can play on without it."""
    BULK = auto()
    """One of many jobs that use all cores, as in a review."""
    LAST = auto()
    """Bulk work that may go on for hours, and so gives way to other bulk work."""


class JobFailed(Exception):
    """Says why a job has no answer. For a task that raised, its text is the traceback."""


class NoProcess(JobFailed):
    """The system would not start a process."""


class Died(JobFailed):
    """The process ended before the task did."""


class Stalled(JobFailed):
    """The task was silent for longer than its patience."""


@dataclass(eq=False)
class WorkerJob:
    task: Task
    """It is pickled later and in another thread, so what it holds must not change."""
    news: "SimpleQueue[JobMessage]"
    """The queue that gets the task's reports, and then its answer or a `JobFailed`."""
    priority: Priority = Priority.BULK
    attempts: int = 2
    """How often it is begun, if its process dies."""
    patience: float = inf
    """For how many seconds the task may go without a report."""
    cancelled: bool = False

    def cancel(self) -> None:
        """Stops the task, or keeps it from starting. News that is queued may still come."""
        self.cancelled = True

    def tell(self, kind: MessageKind, value: object) -> None:
        if not self.cancelled:
            self.news.put(JobMessage(self, kind, value))


class JobMessage(NamedTuple):
    job: WorkerJob
    kind: MessageKind
    value: Any


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


class _Lane:
    """One process with its thread. It runs jobs of these priorities, the first by preference."""

    def __init__(self, *priorities: Priority) -> None:
        self.priorities = priorities
        self.job: WorkerJob | None = None
        self.worker: Worker | None = None
        self.thread: Thread | None = None
        self.inbox: SimpleQueue[WorkerJob | None] = SimpleQueue()
        """Wakes the thread with its next job, or with None to end it."""

    def carry_out(self, job: WorkerJob) -> object:
        """Returns the task's answer, or raises `JobFailed`."""
        try:
            pickled = pickle.dumps(job.task)
            while not job.cancelled:
                try:
                    return self._attempt(job, pickled)
                except Died:
                    job.attempts -= 1
                    if not job.attempts:
                        raise
        except JobFailed:
            raise
        except Exception as error:
            self.end_process()
            raise JobFailed(f"{job.task!r:.300} cannot be sent or answered: {error!r}") from error
        return None

    def end_process(self) -> int | None:
        worker, self.worker = self.worker, None
        return worker.end() if worker else None

    def _attempt(self, job: WorkerJob, pickled: bytes) -> object:
        try:
            self.worker = self.worker or Worker()
        except OSError as error:
            raise NoProcess(error.strerror or str(error)) from error
        if job.cancelled:
            return None
        try:
            self.worker.pipe.send(pickled)
            return self._listen(job, self.worker)
        except (EOFError, OSError) as error:
            raise Died(f"its process ended with status {self.end_process()}") from error

    def _listen(self, job: WorkerJob, worker: Worker) -> object:
        # A process that is still starting is left to it, since the next job needs it as well.
        kind, value = worker.pipe.recv()
        # Silence is counted in ticks, so that time in which the program is suspended is not.
        silence, deadline = 0.0, inf
        while kind in (MessageKind.BEGUN, MessageKind.REPORT):
            if job.cancelled and deadline == inf:
                worker.pipe.send(None)
                deadline = monotonic() + _GRACE_SECONDS
            if silence > job.patience or monotonic() > deadline:
                self.end_process()
                raise Stalled(f"no sign of life for {job.patience:g} s")
            silence += _TICK_SECONDS
            if worker.pipe.poll(_TICK_SECONDS):
                silence, (kind, value) = 0, worker.pipe.recv()
                if kind is MessageKind.REPORT:
                    job.tell(kind, value)
        if kind is MessageKind.FAULT:
            raise JobFailed(value)
        return value


class Service:
    """Keeps up to two warm processes for urgent work, which bulk work never takes.

    A process is started only when a job finds none free. Any thread may use the service.
    """

    def __init__(self, bulk_processes: int | None = None) -> None:
        """Bulk work gets a process for each core, unless another number is given."""
        self.bulk_processes = bulk_processes or usable_cores()
        self._lock = Lock()
        self._waiting = {priority: deque[WorkerJob]() for priority in Priority}
        self._lanes = self._new_lanes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shut_down()

    def submit(self, job: WorkerJob) -> WorkerJob:
        """Queues the job behind those of its priority, and returns it at once."""
        with self._lock:
            self._waiting[job.priority].append(job)
            self._hand_out()
        return job

    def answers(self, tasks: Sequence[Task]) -> Iterator[Any]:
        """Yields each task's answer as soon as a process has it. Raises `JobFailed`."""
        news = SimpleQueue[JobMessage]()
        left = {self.submit(WorkerJob(task, news)) for task in tasks}
        try:
            while left:
                for job, kind, value in messages_within(news, seconds=0.1):
                    if kind is MessageKind.FAULT:
                        raise value
                    if kind is MessageKind.ANSWER:
                        left.remove(job)
                        yield value
        finally:
            for job in left:
                job.cancel()

    def shut_down(self) -> None:
        """Cancels all jobs, and returns when the processes are gone. A later job starts anew."""
        with self._lock:
            lanes, self._lanes = self._lanes, self._new_lanes()
            for queue in self._waiting.values():
                while queue:
                    queue.pop().cancel()
            for lane in lanes:
                if lane.job:
                    lane.job.cancel()
                if worker := lane.worker:
                    worker.process.kill()
                lane.inbox.put(None)
        for lane in lanes:
            if lane.thread:
                lane.thread.join()

    def _new_lanes(self) -> list[_Lane]:
        bulk = [_Lane(Priority.BULK, Priority.LAST) for _ in range(self.bulk_processes)]
        return [_Lane(Priority.URGENT, Priority.SOON), _Lane(Priority.URGENT), *bulk]

    def _hand_out(self) -> None:
        """Gives each free lane its next job. The lock must be held."""
        for lane in list(self._lanes):
            while lane.job is None and lane in self._lanes and (job := self._next_for(lane)):
                try:
                    lane.thread = lane.thread or self._start_thread(lane)
                except RuntimeError as error:
                    self._finish(lane, job, MessageKind.FAULT, NoProcess(error))
                else:
                    lane.job = job
                    lane.inbox.put(job)

    def _start_thread(self, lane: _Lane) -> Thread:
        thread = Thread(target=self._attend, args=(lane,), daemon=True)
        thread.start()
        return thread

    def _next_for(self, lane: _Lane) -> WorkerJob | None:
        for priority in lane.priorities:
            queue = self._waiting[priority]
            while queue:
                if not (job := queue.popleft()).cancelled:
                    return job
        return None

    def _attend(self, lane: _Lane) -> None:
        """Runs in the lane's thread until the service is shut down."""
        while job := self._wait_for_job(lane):
            try:
                kind, value = MessageKind.ANSWER, lane.carry_out(job)
            except JobFailed as error:
                kind, value = MessageKind.FAULT, error
            with self._lock:
                self._finish(lane, job, kind, value)
                self._hand_out()
        lane.end_process()

    def _finish(self, lane: _Lane, job: WorkerJob, kind: MessageKind, value: object) -> None:
        lane.job = None
        if isinstance(value, NoProcess) and self._has_twin(lane):
            # The system has reached its limit, so we make do with the processes that we have.
            self._lanes.remove(lane)
            lane.inbox.put(None)
            self._waiting[job.priority].appendleft(job)
        else:
            job.tell(kind, value)

    def _wait_for_job(self, lane: _Lane) -> WorkerJob | None:
        if Priority.BULK in lane.priorities:
            with suppress(Empty):
                return lane.inbox.get(timeout=_IDLE_SECONDS)
            lane.end_process()
        return lane.inbox.get()

    def _has_twin(self, lane: _Lane) -> bool:
        """Whether another lane for the same work has a process, or is starting one."""
        twins = (each for each in self._lanes if each.priorities == lane.priorities)
        return lane in self._lanes and any(each.worker or each.job for each in twins)


def messages_within(news: "SimpleQueue[JobMessage]", seconds: float) -> list[JobMessage]:
    """Takes all news from the queue, and waits at most so long for the first.

    A command waits in such short spells because Ctrl-C does not break into a long one everywhere.
    """
    try:
        first = news.get(timeout=seconds)
    except Empty:
        return []
    return [first, *(news.get() for _ in range(news.qsize()))]


@cache
def shared_service() -> Service:
    """Returns the service that all parts of the window share."""
    return Service()

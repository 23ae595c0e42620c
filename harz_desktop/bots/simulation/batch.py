"""Spreads a plan's games over worker processes, and hands their results back in order."""

import os
from collections.abc import Generator, Iterator
from multiprocessing.connection import wait
from time import monotonic
from typing import Any, cast

from ...system.worker import Worker
from ..levels import choose
from .faults import Fault, Trouble
from .plan import Job, Plan
from .playing import Bot, Result, serve

MOST_PROCESSES = 60
"""Windows can wait for no more pipes at once."""
PATIENCE_SECONDS = 120.0
_TICK_SECONDS = 0.05
_GAMES_AHEAD_PER_PROCESS = 8


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_PROCESSES)


class _Task:
    def __init__(self, place: int, job: Job) -> None:
        self.place, self.job = place, job
        self.began = monotonic()
        self.silence = 0.0
        self.turn = ""


class Batch:
    def __init__(
        self,
        plan: Plan,
        processes: int | None = None,
        *,
        bot: Bot = choose,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        """A game is given up if one move takes more seconds than `patience`."""
        self.plan = plan
        self.stopped = False
        self._processes = min(processes or usable_cores(), plan.size)
        self._bot, self._patience = bot, patience
        self._idle: list[Worker] = []
        self._busy: dict[Worker, _Task] = {}
        self._finished: dict[int, Result] = {}
        """Results that wait for an earlier game."""

    def stop(self) -> None:
        """`results` ends with what has finished. For signal handlers and other threads too."""
        self.stopped = True

    def results(self) -> Generator[Result, None, None]:
        """No process outlives it. Raises `OSError` if none can be started."""
        jobs, due = enumerate(self.plan.jobs()), 0
        try:
            while due < self.plan.size and not self.stopped:
                self._hand_out(jobs, self.plan.size - due)
                self._listen()
                while due in self._finished:
                    yield self._finished.pop(due)
                    due += 1
            while self._busy and self._listen(seconds=0):
                pass
        finally:
            for worker in (*self._idle, *self._busy):
                worker.end()
            self._idle, self._busy = [], {}
        for place in sorted(self._finished):
            yield self._finished.pop(place)

    def _hand_out(self, jobs: Iterator[tuple[int, Job]], left: int) -> None:
        # Behind one slow game, only so many results may pile up.
        room = min(left, _GAMES_AHEAD_PER_PROCESS * self._processes) - len(self._finished)
        wanted = min(room, self._processes) - len(self._busy)
        try:
            while len(self._idle) < wanted and not self.stopped:
                self._idle.append(Worker(serve))
        except OSError:
            self._processes = len(self._idle) + len(self._busy)
            if not self._processes:
                raise
        for _ in range(min(wanted, len(self._idle))):
            worker = self._idle.pop()
            task = self._busy[worker] = _Task(*next(jobs))
            try:
                worker.pipe.send((self.plan, task.job, self._bot))
            except OSError:
                self._give_up(worker, Trouble.DIED)

    def _listen(self, seconds: float = _TICK_SECONDS) -> bool:
        """Whether any worker was heard."""
        before = monotonic()
        ready = wait([cast(Any, worker.pipe) for worker in self._busy], seconds)
        # Time in which the whole program was suspended counts against no game.
        waited = min(monotonic() - before, 2 * _TICK_SECONDS)
        for worker, task in list(self._busy.items()):
            task.silence += waited
            if worker.pipe in ready:
                self._hear(worker, task)
            elif task.silence > self._patience:
                self._give_up(worker, Trouble.STALLED)
        return bool(ready)

    def _hear(self, worker: Worker, task: _Task) -> None:
        task.silence = 0
        try:
            heard: Result | str = worker.pipe.recv()
        except (EOFError, OSError):
            self._give_up(worker, Trouble.DIED)
            return
        if isinstance(heard, str):
            task.turn = heard
        else:
            self._finished[task.place] = heard
            del self._busy[worker]
            self._idle.append(worker)

    def _give_up(self, worker: Worker, trouble: Trouble) -> None:
        task = self._busy.pop(worker)
        worker.end()
        if self.stopped:
            # The signal that stops the batch may have reached the worker too.
            return
        detail = f"no move for {self._patience:g} s"
        if trouble is Trouble.DIED:
            detail = f"its process ended with status {worker.process.exitcode}"
        levels, seconds = self.plan.seating(task.job.seed), monotonic() - task.began
        fault = Fault(trouble, detail, task.turn)
        self._finished[task.place] = Result(task.job, levels, seconds, fault=fault)

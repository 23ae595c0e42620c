"""Plays a plan's games in worker processes, and hands their results back in order."""

from collections.abc import Generator, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from queue import SimpleQueue
from time import monotonic

from ...system import background
from ...system.background import JobMessage, NoProcess, Priority, Service, Stalled, messages_within
from ...system.worker import MessageKind
from ..levels import choose
from .faults import FaultKind, GameFault
from .plan import BatchPlan, GameJob
from .playing import Bot, BotTurn, GameResult, failed, play_in_worker

PATIENCE_SECONDS = 120.0
_TICK_SECONDS = 0.05
_GAMES_AHEAD_PER_PROCESS = 8
"""Behind one slow game, only so many results may pile up."""


@dataclass
class _OpenGame:
    place: int
    job: GameJob
    began: float | None = None
    turn: BotTurn = BotTurn()  # noqa: RUF009 (a tuple never changes)
    """The turn that a user's bot is at."""


class Batch:
    def __init__(
        self,
        plan: BatchPlan,
        processes: int | None = None,
        *,
        bot: Bot = choose,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        """Plays at most `processes` games at a time, or else one on each core.

        A game is given up if one move takes more seconds than `patience`.
        """
        self.plan = plan
        self.stopped = False
        self._processes, self._bot, self._patience = processes, bot, patience
        self._news = SimpleQueue[JobMessage]()
        self._open: dict[background.WorkerJob, _OpenGame] = {}
        self._finished: dict[int, GameResult] = {}
        """Results that wait for an earlier game, by their place in the plan."""

    def stop(self) -> None:
        """Makes `results` end with what has finished. It is safe in a signal handler or thread."""
        self.stopped = True

    def results(self, shared: Service | None = None) -> Generator[GameResult, None, None]:
        """Yields the results in the plan's order. Raises `OSError` if no process can be started.

        Unless it shares a service, it has processes of its own, which end with it.
        """
        jobs, due = enumerate(self.plan.jobs()), 0
        with nullcontext(shared) if shared else Service(self._processes) as service:
            try:
                while due < self.plan.size and not self.stopped:
                    self._submit(jobs, service)
                    self._listen(_TICK_SECONDS)
                    while due in self._finished:
                        yield self._finished.pop(due)
                        due += 1
                self._listen(seconds=0)
            finally:
                for submitted in self._open:
                    submitted.cancel()
        for place in sorted(self._finished):
            yield self._finished.pop(place)

    def _submit(self, jobs: Iterator[tuple[int, GameJob]], service: Service) -> None:
        room = _GAMES_AHEAD_PER_PROCESS * service.bulk_processes - len(self._finished)
        if self._processes and self._processes < service.bulk_processes:
            room = min(room, self._processes)  # A shared service would play all that it is given.
        for place, job in islice(jobs, max(room - len(self._open), 0)):
            task = partial(play_in_worker, self.plan, job, self._bot)
            submitted = background.WorkerJob(
                task, self._news, Priority.LAST, attempts=1, patience=self._patience
            )
            self._open[service.submit(submitted)] = _OpenGame(place, job)

    def _listen(self, seconds: float) -> None:
        for submitted, kind, value in messages_within(self._news, seconds):
            game = self._open[submitted]
            if kind is MessageKind.REPORT:
                game.began, game.turn = game.began or monotonic(), value
                continue
            del self._open[submitted]
            if kind is MessageKind.ANSWER:
                self._finished[game.place] = value
            elif isinstance(value, NoProcess):
                raise OSError(str(value))
            elif not self.stopped:  # The signal that stops the batch may end its workers too.
                self._finished[game.place] = self._given_up(game, value)

    def _given_up(self, game: _OpenGame, cause: Exception) -> GameResult:
        fault = GameFault(FaultKind.DIED, str(cause).splitlines()[-1], *game.turn)
        if isinstance(cause, Stalled):
            fault = GameFault(FaultKind.STALLED, f"no move for {self._patience:g} s", *game.turn)
        seconds = monotonic() - game.began if game.began else 0
        return failed(self.plan, game.job, seconds, fault)

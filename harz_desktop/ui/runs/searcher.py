"""Best runs for the window: at once where that is quick, otherwise from a worker process."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial
from time import perf_counter

from PySide6.QtCore import QObject

from ...analysis.runs.what_if import Question
from ...system.background import Priority
from ..workers import Job
from .search_worker import Answer, answer, prepare, search_in_worker

Listener = Callable[[Answer], None]
"""A method of a QObject. It waits for one search at most, and hears nothing once it is gone."""

_LAST_RESORT_SECONDS = 2
_REMEMBERED = 32


class _Search(Job):
    def __init__(
        self, question: Question, listener: Listener, best: Answer, priority: Priority
    ) -> None:
        owner = listener.__self__  # type: ignore[attr-defined]
        super().__init__(partial(search_in_worker, question), owner, priority)
        self.question, self.listener, self._best = question, listener, best
        self.reported.connect(self._improve)
        self.answered.connect(listener)
        self.failed.connect(self._search_in_place)

    def _improve(self, found: Answer) -> None:
        if _revenue(found) > _revenue(self._best):
            self._best = found
            self.listener(self._best)

    def _search_in_place(self) -> None:
        """A short wait is better than a receiver that can never run."""
        found = _answer_within(self.question, _LAST_RESORT_SECONDS)
        self.answered.emit(max(found, self._best, key=_revenue)._replace(final=True))


class Searcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.seconds_in_place = 0.004
        self.proven: deque[tuple[Question, Answer]] = deque(maxlen=_REMEMBERED)
        self._searches: list[_Search] = []

    @property
    def busy(self) -> bool:
        return any(search.wanted for search in self._searches)

    def search(
        self,
        question: Question,
        listener: Listener,
        *,
        in_place: bool = True,
        priority: Priority = Priority.URGENT,
    ) -> None:
        """The listener hears an answer before this returns, and better ones until one is final."""
        self.cancel(listener)
        found = next((known for asked, known in self.proven if asked == question), Answer())
        if in_place and not found.final and self.seconds_in_place:
            found = _answer_within(question, self.seconds_in_place)
            self._remember(question, found)
        if not found.final:
            self._searches.append(search := _Search(question, listener, found, priority))
            search.answered.connect(partial(self._share, question))
        listener(found)

    def cancel(self, listener: Listener) -> None:
        self._searches = [each for each in self._searches if each.wanted]
        for search in self._searches:
            if search.listener == listener:
                search.cancel()

    def warm_up(self) -> None:
        """Starts the worker, so that the first hard search need not wait for it."""
        Job(prepare, self, Priority.URGENT)

    def _remember(self, question: Question, found: Answer) -> None:
        if found.proven:
            self.proven.appendleft((question, found))

    def _share(self, question: Question, found: Answer) -> None:
        self._remember(question, found)
        for search in list(self._searches):
            if found.proven and search.wanted and search.question == question:
                search.cancel()
                search.listener(found)


def _answer_within(question: Question, seconds: float) -> Answer:
    deadline = perf_counter() + seconds
    return answer(question, lambda: perf_counter() > deadline)


def _revenue(found: Answer) -> int:
    return found.run.revenue or 0 if found.run else -1


@cache
def searcher() -> Searcher:
    """The application's one searcher."""
    return Searcher()

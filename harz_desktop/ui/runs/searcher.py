"""Best runs for the window: at once where that is quick, otherwise from a worker process."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from ...analysis.runs.what_if import BeforeAndAfter, RunQuestion
from ...system.background import Priority
from ..workers import Job
from .search_worker import Answer, answer, prepare, search_in_worker

Listener = Callable[[Answer], None]
"""A method of a QObject. It waits for one search at most, and hears nothing once it is gone."""

_LAST_RESORT_SECONDS = 2
_REMEMBERED = 32


class _Search(Job):
    def __init__(
        self, question: RunQuestion, listener: Listener, best: Answer, priority: Priority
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
        """Searches in the window's process after a worker has failed, so that play can go on."""
        found = _answer_within(self.question, _LAST_RESORT_SECONDS)
        self.answered.emit(max(found, self._best, key=_revenue)._replace(final=True))


class Searcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.seconds_in_place = 0.004
        self.proven: deque[tuple[RunQuestion, Answer]] = deque(maxlen=_REMEMBERED)
        self._searches: list[_Search] = []

    @property
    def busy(self) -> bool:
        return any(search.wanted for search in self._searches)

    def search(
        self,
        question: RunQuestion,
        listener: Listener,
        *,
        in_place: bool = True,
        priority: Priority = Priority.URGENT,
    ) -> None:
        """Calls the listener before it returns, and again with better answers until a final one."""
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

    def _remember(self, question: RunQuestion, found: Answer) -> None:
        if found.proven:
            self.proven.appendleft((question, found))

    def _share(self, question: RunQuestion, found: Answer) -> None:
        self._remember(question, found)
        for search in list(self._searches):
            if found.proven and search.wanted and search.question == question:
                search.cancel()
                search.listener(found)


def _answer_within(question: RunQuestion, seconds: float) -> Answer:
    deadline = perf_counter() + seconds
    return answer(question, lambda: perf_counter() > deadline)


def _revenue(found: Answer) -> int:
    return found.run.revenue or 0 if found.run else -1


@cache
def searcher() -> Searcher:
    return Searcher()


class ChangeSearch(QObject):
    """Searches the best revenue before and after a change, such as a tile or a new train."""

    found = Signal(object, int, int)
    """Sends the change and both revenues once they are proven, maybe before `ask` returns."""

    def ask(self, change: BeforeAndAfter) -> None:
        self.cancel()
        self._change = change
        self._revenues: dict[str, int] = {}
        searcher().search(change.before, self._before_found)
        # Where one search was too long to do in place, a second try would only cost the frame.
        searcher().search(change.after, self._after_found, in_place=bool(self._revenues))

    def cancel(self) -> None:
        searcher().cancel(self._before_found)
        searcher().cancel(self._after_found)

    def _before_found(self, answer: Answer) -> None:
        self._note("before", answer)

    def _after_found(self, answer: Answer) -> None:
        self._note("after", answer)

    def _note(self, when: str, answer: Answer) -> None:
        if answer.proven and answer.run:
            self._revenues[when] = answer.run.revenue or 0
            if len(self._revenues) == 2:
                self.found.emit(self._change, self._revenues["before"], self._revenues["after"])

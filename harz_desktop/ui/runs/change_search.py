"""The best revenue before and after a change."""

from PySide6.QtCore import QObject, Signal

from ...analysis.runs.what_if import Change
from .search_worker import Answer
from .searcher import searcher


class ChangeSearch(QObject):
    found = Signal(object, int, int)
    """The change with both revenues, once they are proven. It may be sent before `ask` returns."""

    def ask(self, change: Change) -> None:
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

"""Runs for railways in receivership, which run the best there is (rule 8.6)."""

from PySide6.QtCore import QObject, QTimer

from ...analysis.runs.what_if import run_now
from ...engine import Game, Step
from ..session import Session
from .search_worker import Answer
from .searcher import searcher


def awaits_receiver(game: Game) -> bool:
    decision = game.decision
    return decision is not None and decision.step is Step.RUN and decision.player is None


class Receiver(QObject):
    """Acts after a move or on a game left there, so that undo and jumps can rest at such a run."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._node: int | None = None
        # Playing from within `played` would tell later listeners of the moves in the wrong order.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._search)
        session.played.connect(self._take_over)
        session.changed.connect(self._follow)
        if not session.record.can_redo:
            self._take_over()

    def _take_over(self) -> None:
        if awaits_receiver(self.session.game):
            self._node = self.session.record.current
            self._follow()

    def _follow(self) -> None:
        if self.session.record.current != self._node:
            self._node = None
        if self._node is not None and not self.session.editing:
            self._soon.start()
        else:
            self._soon.stop()
            searcher().cancel(self._found)

    def _search(self) -> None:
        searcher().search(run_now(self.session.game), self._found)

    def _found(self, answer: Answer) -> None:
        if answer.proven and answer.run:
            self.session.play(answer.run, follows=True)

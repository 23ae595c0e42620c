"""Has the gains of a track or station step worked out, and shows them."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ...analysis.gains import Gain, best_by_place
from ...drawing import BoardScene
from ...engine import Move, Train
from ...system.background import Priority
from ...wording.terms import piece_name
from .. import settings
from ..crashes import log_fault
from ..session import Session
from ..workers import Job
from .gain_list import MOST_ROWS, GainList
from .gain_search import gains_in_worker
from .gain_tags import tag_gains

_REST_MILLISECONDS = 150
"""Whoever steps through a game starts no search."""


class GainFinder(QObject):
    found = Signal()

    def __init__(self, session: Session, board: BoardScene, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self._game, self._board = session, session.game, board
        self.shown = settings.GAINS.get()
        self.gains: list[Gain] = []
        self._list: GainList | None = None
        self._job: Job | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._search)

    def start(self) -> None:
        self._rest.start()

    def of(self, move: Move) -> Gain | None:
        return next((gain for gain in self.gains if gain.move == move), None)

    def best_on(self, hex_id: str) -> Gain | None:
        paying = (gain for gain in self.gains if gain.pays and gain.move.hex == hex_id)
        return next(paying, None) if self.shown else None

    def new_list(self, places: int) -> GainList:
        game, title = self._game, self.tr("The best")
        if isinstance(game.operator, str) and not game.railway(game.operator).trains:
            train = piece_name(Train(game.next_card.size))
            title = self.tr("With a {train}").format(train=train)
        self._list = GainList(self.session, min(places, MOST_ROWS), title)
        if self.gains:
            self._list.show_gains(best_by_place(self.gains))
        return self._list

    def show(self, gains: list[Gain]) -> None:
        self.close()
        self.gains, best = gains, best_by_place(gains)
        if self.shown:
            tag_gains(self._board, best)
        if self._list and isValid(self._list):
            self._list.show_gains(best)
        self.found.emit()

    def close(self) -> None:
        self._rest.stop()
        if self._job:
            self._job.cancel()
        self._board.show_tags()

    def _search(self) -> None:
        self._job = Job(partial(gains_in_worker, self._game), self, Priority.SOON)
        self._job.answered.connect(self.show)
        self._job.failed.connect(self._give_up)

    def _give_up(self, fault: str) -> None:
        log_fault(fault)
        if self._list and isValid(self._list):
            self._list.give_up()

"""Searches the best turns of a track or station step in the background, and lists them."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ...analysis.runs.what_if import assumed_train
from ...analysis.step_survey import BuildingSurvey, survey
from ...system.background import Priority
from ...system.worker import is_cancelled, report
from ...wording.terms import piece_name
from .. import settings
from ..session import Session
from ..workers import LatestJob
from .plan_list import PlanList

_REST_MILLISECONDS = 150
"""A search waits this long, so that stepping through a game starts none."""


class BestTurnSearch(QObject):
    found = Signal()
    """The survey is complete."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._game = session, session.game
        self.shown = settings.GAINS.get() and session.record.allows_help
        self.survey = BuildingSurvey()
        self._failed = False
        self._list: PlanList | None = None
        self._job = LatestJob(self, Priority.SOON)
        self._job.reported.connect(self._take)
        self._job.answered.connect(self.finish)
        self._job.failed.connect(self._give_up)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._search)

    def start(self) -> None:
        self._rest.start()

    def cancel(self) -> None:
        self._rest.stop()
        self._job.cancel()

    def new_list(self, rows: int) -> PlanList:
        self._list = PlanList(self._session, rows)
        self._fill_list()
        return self._list

    def finish(self, found: BuildingSurvey) -> None:
        self.cancel()
        self._take(found)
        self.found.emit()

    def _search(self) -> None:
        self._job.ask(partial(survey, self._game, report, is_cancelled))

    def _take(self, so_far: BuildingSurvey) -> None:
        self.survey = so_far
        self._fill_list()

    def _give_up(self) -> None:
        self._failed = True
        self._fill_list()

    def _fill_list(self) -> None:
        if not (self._list and isValid(self._list)):
            return
        title, remark = self.tr("Best so far"), self.tr("Trying every turn…")
        if self.survey.proven:
            title, remark = self.tr("Best turns"), self.tr("Nothing gains at once.")
            builder = self._game.operator
            if isinstance(builder, str) and (train := assumed_train(self._game, builder)):
                title = self.tr("With a {train}").format(train=piece_name(train))
        elif self._failed:
            remark = self.tr("The search has failed.")
        self._list.show_plans(self.survey.turns, title, remark)

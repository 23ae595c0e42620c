"""The run being edited, with the searches that propose one."""

from PySide6.QtCore import QObject, Signal

from ...analysis.runs.drafting import RunDraft
from ...analysis.runs.what_if import run_now
from ...engine.state import StopId
from ..hints import Hint
from ..session import Session, awaits_receiver
from ..work_in_progress import EditedRun
from .search_worker import Answer
from .searcher import searcher


class RunEditor(QObject):
    changed = Signal()
    editing = Signal()
    """The player is about to change the draft."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._question = run_now(session.game)
        self.railway_map = self._question.railway_map()
        self.for_receiver = awaits_receiver(session.game)
        # A new language or mode makes a new editor for the same run.
        self._run = session.work.run = session.work.run or EditedRun(
            RunDraft.least(self.railway_map)
        )
        self.best = Answer()
        """The best of all runs, whatever is pinned."""
        self._optimising = False
        self.runs_when_found = False
        searcher().search(self._question, self._best_found)

    @property
    def draft(self) -> RunDraft:
        return self._run.draft

    @property
    def keep_active(self) -> frozenset[StopId]:
        return self._run.keep_active

    @property
    def searching(self) -> bool:
        return self._optimising or not self.best.final

    @property
    def provisional(self) -> bool:
        """Tells whether a search may yet replace the draft."""
        return self._optimising or (self._run.follows_search and not self.best.final)

    def edit(self, draft: RunDraft) -> None:
        self._leave_draft()
        self._run.draft = draft
        self.changed.emit()

    def take_back(self) -> bool:
        if not self._run.earlier:
            return False
        draft = self._run.earlier.pop()
        self.edit(draft)
        self._run.earlier.pop()
        return True

    def keep(self, stop: StopId, kept: bool) -> None:
        self._stop_optimising()
        self._run.keep_active = self.keep_active | {stop} if kept else self.keep_active - {stop}
        self.changed.emit()

    def clear(self) -> None:
        self._run.keep_active = frozenset()
        self.edit(RunDraft.least(self.railway_map))

    def show_best(self) -> None:
        self._leave_draft()
        self._run.follows_search, self._run.keep_active = True, frozenset()
        searcher().search(self._question, self._best_found)

    def optimise(self) -> None:
        """Finds the best run that has the pinned routes and keeps the pinned markers active."""
        self._leave_draft()
        self._optimising = True
        pinned = tuple(route for route in self.draft.routes if route in self.draft.pinned)
        question = self._question._replace(pinned=pinned, keep_active=self.keep_active)
        searcher().search(question, self._optimum_found)

    def stop(self) -> None:
        """Ends all searches. What they have found stays."""
        self._stop_optimising()
        searcher().cancel(self._best_found)
        self.best = self.best._replace(final=True)
        self.changed.emit()

    def run(self) -> None:
        """Plays the run once no search may replace it, so that a quick Enter loses no money."""
        if self.provisional or (self.for_receiver and not self.best.proven):
            self.runs_when_found = True
            if self.provisional:
                self.changed.emit()
            else:
                searcher().search(self._question, self._best_found)
        else:
            self.session.play(self.draft.run)

    def _leave_draft(self) -> None:
        self._stop_optimising()
        self._run.follows_search = False
        self._run.earlier.append(self.draft)
        self.editing.emit()

    def _stop_optimising(self) -> None:
        searcher().cancel(self._optimum_found)
        self._optimising = self.runs_when_found = False

    def _best_found(self, answer: Answer) -> None:
        self.best = answer
        if self._run.follows_search:
            self._propose(answer, RunDraft(self.railway_map))
        else:
            self.changed.emit()

    def _optimum_found(self, answer: Answer) -> None:
        self._optimising = not answer.final
        if answer.proven and not answer.run:
            text = self.tr("No legal run has all that is pinned. Take a pin away and try again.")
            self.session.noticed.emit(Hint(warnings=[text], rule="8.4"))
        self._propose(answer, self.draft)

    def _propose(self, answer: Answer, pins_from: RunDraft) -> None:
        run = answer.run
        if run:
            self._run.draft = RunDraft(self.railway_map, run.routes, pins_from.pinned)
        due = self.runs_when_found and answer.proven and run is not None
        self.runs_when_found &= not answer.final
        self.changed.emit()
        if due:
            self.session.play(self.draft.run)

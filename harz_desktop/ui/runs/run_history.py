"""The runs of a line, each with the best that was open to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from ...analysis.runs.what_if import run_now
from ...engine import Game, Run
from ...engine.network.revenue import revenue
from ...records.problems import BadRecord
from ...records.record import Record
from ...system.background import Priority
from .search_worker import Answer
from .searcher import searcher


@dataclass(eq=False)
class PastRun:
    node: int
    game: Game
    """The position just before the run."""
    run: Run
    earned: int
    best: Answer = Answer()  # noqa: RUF009 (a tuple never changes)

    @property
    def most(self) -> int | None:
        """Returns what the best run earns, or None until that is proven."""
        return self.best.run.revenue if self.best.proven and self.best.run else None

    @property
    def shortfall(self) -> int:
        return 0 if self.most is None else max(self.most - self.earned, 0)


class RunHistory(QObject):
    """Lists a line's runs and searches the best for each, between `follow` and `pause`."""

    listed = Signal()
    """Runs have left the list, or one has joined its end."""
    judged = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[PastRun] = []
        self._record: Record | None = None
        self._unlisted: Iterator[int] = iter(())
        self._asked: PastRun | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    def follow(self, record: Record, end: int) -> None:
        self.pause()
        line = [node.id for node in record.path(end) if isinstance(node.move, Run)]
        on_line = set(line) if record is self._record else set()
        self.runs = [past for past in self.runs if past.node in on_line]
        self._record, self._unlisted = record, iter(line[len(self.runs) :])
        self.listed.emit()
        self._timer.start()

    def pause(self) -> None:
        self._timer.stop()
        searcher().cancel(self._found)

    def _work(self) -> None:
        self._asked = next((past for past in self.runs if not past.best.final), None)
        if self._asked:
            searcher().search(run_now(self._asked.game), self._found, priority=Priority.SOON)
        elif self._record and (node := next(self._unlisted, None)) is not None:
            try:
                game = self._record.game_before(node)
            except BadRecord:
                # The line cannot be played beyond here, which the window says on the way there.
                return
            run = self._record.nodes[node].move
            assert isinstance(run, Run)
            earned = run.revenue
            if earned is None:
                earned = revenue(run_now(game).railway_map(), run.routes)
            self.runs.append(PastRun(node, game, run, earned))
            self.listed.emit()
            self._timer.start()

    def _found(self, answer: Answer) -> None:
        if self._asked and answer.final:
            self._asked.best = answer
            self.judged.emit(self._asked)
            self._timer.start()

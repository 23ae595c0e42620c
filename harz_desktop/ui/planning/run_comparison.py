"""A railway's best run in the game and in the plan, side by side."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...analysis.planning import best_run_of
from ...analysis.runs.drafting import RunDraft
from ...engine import Game
from ...wording.terms import money, signed_money
from ..runs.search_worker import Answer
from ..runs.searcher import searcher
from ..tables.model import Row
from ..tables.spans import Span, prose
from ..tables.table import FittedTable
from ..widgets.layouts import column
from ..widgets.text import label, set_role


class BestRunSearch(QObject):
    """Searches one best run for the table. `draft` is the best run so far."""

    changed = Signal()
    draft: RunDraft | None = None
    final = True

    def ask(self, game: Game | None, railway: str) -> None:
        searcher().cancel(self._take)
        self.draft, self.final = None, game is None
        if game is not None:
            self._question = best_run_of(game, railway)
            searcher().search(self._question, self._take)

    @property
    def revenue(self) -> int:
        return self.draft.revenue + self.draft.local_train if self.draft else 0

    def figures(self) -> list[str]:
        """Returns the revenue and the profit as the table shows them."""
        if not self.draft:
            return ["–" if self.final else "…"] * 2
        amounts = self.revenue, self.draft.profit
        return [money(each) if self.final else f"≥ {money(each)}" for each in amounts]

    def _take(self, answer: Answer) -> None:
        self.final = answer.final
        if answer.run:
            self.draft = RunDraft(self._question.railway_map(), answer.run.routes)
        self.changed.emit()


class RunComparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.searches = [BestRunSearch(self) for _ in range(3)]
        self.now, self.unplanned, self.planned = self.searches
        self.table, self.gain = FittedTable(None), label(wrap=True)
        self.setLayout(column(self.table, self.gain, spacing=3))
        for search in self.searches:
            search.changed.connect(self._show)

    def ask(self, railway: str, now: Game | None, unplanned: Game, planned: Game) -> None:
        """Searches the three best runs. `now` is None for a railway that does not operate yet."""
        self.planned.ask(planned, railway)
        self.unplanned.ask(unplanned, railway)
        self.now.ask(now, railway)
        self._show()

    def _show(self) -> None:
        rows = []
        for search, title in (
            (self.now, self.tr("As it is now")),
            (self.unplanned, self.tr("These trains, no plan")),
            (self.planned, self.tr("These trains and the plan")),
        ):
            look = Span(bold=search is self.planned)
            rows.append(Row([prose(text, look) for text in (title, *search.figures())]))
        self.table.show_rows(rows, ["", self.tr("Revenue"), self.tr("Profit")])
        gain = self.planned.revenue - self.unplanned.revenue
        if not all(search.final for search in self.searches):
            gain, text = 0, self.tr("Searching for the best runs…")
        elif self.planned.draft is None:
            gain, text = 0, self.tr("These trains cannot run the concession routes.")
        else:
            text = self.tr("The plan brings {gain} a round.").format(gain=signed_money(gain))
        self.gain.setText(text)
        set_role(self.gain, "gain" if gain > 0 else "loss" if gain else "muted")

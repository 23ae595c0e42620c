"""A railway's best run in the game and in the plan, side by side."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from ...analysis.planning import best_run_of
from ...analysis.runs.drafting import Draft
from ...engine import Game
from ...wording.terms import money, signed_money
from ..runs.search_worker import Answer
from ..runs.searcher import searcher
from ..widgets.text import label, set_role


class Case(QObject):
    """Searches one best run for the table. `draft` is the best run so far."""

    changed = Signal()
    draft: Draft | None = None
    final = True

    def ask(self, game: Game | None, railway: str) -> None:
        searcher().cancel(self._hear)
        self.draft, self.final = None, game is None
        if game is not None:
            self._question = best_run_of(game, railway)
            searcher().search(self._question, self._hear)

    @property
    def revenue(self) -> int:
        return self.draft.revenue + self.draft.local_train if self.draft else 0

    @property
    def profit(self) -> int:
        return self.draft.profit if self.draft else 0

    def _hear(self, answer: Answer) -> None:
        self.final = answer.final
        if answer.run:
            self.draft = Draft(self._question.railway_map(), answer.run.routes)
        self.changed.emit()


class Takings(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self.now, self.unplanned, self.planned = Case(self), Case(self), Case(self)
        self.gain = label(wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 8, 6)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        grid.addWidget(label(self.tr("Revenue"), "muted"), 0, 1, right)
        grid.addWidget(label(self.tr("Profit"), "muted"), 0, 2, right)
        titles = {
            self.now: self.tr("As it is now"),
            self.unplanned: self.tr("These trains, no plan"),
            self.planned: self.tr("These trains and the plan"),
        }
        self.cells = {}
        for line, (case, title) in enumerate(titles.items(), 1):
            role = "heading" if case is self.planned else ""
            self.cells[case] = label(role=role), label(role=role)
            grid.addWidget(label(title, role, wrap=True), line, 0)
            for place, cell in enumerate(self.cells[case], 1):
                grid.addWidget(cell, line, place, right)
            case.changed.connect(self._show)
        grid.addWidget(self.gain, len(titles) + 1, 0, 1, 3)

    def ask(self, railway: str, now: Game | None, unplanned: Game, planned: Game) -> None:
        """`now` is None for a railway that does not operate yet."""
        self.planned.ask(planned, railway)
        self.unplanned.ask(unplanned, railway)
        self.now.ask(now, railway)
        self._show()

    def _show(self) -> None:
        for case, cells in self.cells.items():
            for cell, amount in zip(cells, (case.revenue, case.profit), strict=True):
                text = money(amount) if case.draft else "–" if case.final else "…"
                cell.setText(text if case.final or not case.draft else f"≥ {text}")
        gain = self.planned.revenue - self.unplanned.revenue
        if not all(case.final for case in self.cells):
            gain, text = 0, self.tr("Searching for the best runs…")
        elif self.planned.draft is None:
            gain, text = 0, self.tr("These trains cannot run the concession routes.")
        else:
            text = self.tr("The plan brings {gain} per turn.").format(gain=signed_money(gain))
        self.gain.setText(text)
        set_role(self.gain, "gain" if gain > 0 else "loss" if gain else "muted")

"""Net worth, share prices and earnings along the current line."""

from bisect import bisect_left
from statistics import fmean
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QButtonGroup, QPushButton

from ...analysis.history import KnownEnds, RoundResult, history
from ...drawing.style import blend
from ...records.problems import BadRecord
from ...wording.terms import round_title
from ..panels.panel import Panel
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column, row
from ..widgets.text import label

if TYPE_CHECKING:
    from .chart import Chart, Series

WORTH, PRICES, EARNINGS, INCOME, RACE = range(5)


class ChartsTab(Panel):
    def __init__(self, session: Session, *, race: bool = False, legend: bool = True) -> None:
        """Offers four charts, or with `race` only one: each player's lead over the average."""
        super().__init__(session)
        self._race, self._legend = race, legend
        self.chart: Chart | None = None
        self._history: list[RoundResult] = []
        self._shown: list[RoundResult] = []
        self._ends: KnownEnds = {}
        self._line_end: int | None = None
        self.kinds = QButtonGroup(self)
        self._titles = (
            self.tr("Net worth"),
            self.tr("Share prices"),
            self.tr("Companies’ earnings"),
            self.tr("Players’ income"),
        )
        for kind, title in enumerate(self._titles):
            button = QPushButton(title, autoDefault=False)
            button.setCheckable(True)
            button.setChecked(kind == WORTH)
            self.kinds.addButton(button, kind)
        self.kinds.idToggled.connect(self._switch)
        advice = self.tr(
            "Each point is the end of a round, and earnings are after maintenance. Click one, or "
            "use the arrow keys and Enter, to go there. Click a symbol in the legend to hide "
            "its line."
        )
        parts = row(*self.kinds.buttons(), None), label(advice, "muted", wrap=True)
        self._column = column() if race else column(*parts, margin=10)
        self.setLayout(self._column)
        THEME.changed.connect(self._follow)

    def _switch(self, kind: int, checked: bool) -> None:
        if checked:
            self.refresh()

    def refresh(self) -> None:
        from .chart import Chart, Point

        if self.chart is None:
            title = self.tr("Net worth above the average") if self._race else self.tr("Marks")
            self.chart = Chart(self.tr("Turn"), title, dots=not self._race)
            self.chart.legend.setVisible(self._legend)
            self.chart.chosen.connect(self._go_to)
            self._column.insertWidget(min(1, self._column.count()), self.chart, 1)
        record, kind = self.session.record, RACE if self._race else self.kinds.checkedId()
        if record.line_end != self._line_end:
            try:
                self._history = history(record, record.line_end, self._ends)
                self._line_end = record.line_end
            except BadRecord:
                self._history, self._line_end = history(record, record.current), None
        shown = self._shown = [
            r for r in self._history if r.operating or kind not in (EARNINGS, INCOME)
        ]
        firsts = {each.turn: each for each in reversed(shown)}
        points = [
            Point(round_title(r.turn, r.round), str(r.turn) if r is firsts[r.turn] else "")
            for r in shown
        ]
        self.chart.setAccessibleName(self._titles[self.kinds.checkedId()])
        self.chart.show_series(points, self._series(kind))
        self.chart.mark(bisect_left([each.node for each in shown], record.current))

    def _series(self, kind: int) -> "list[Series]":
        from .chart import Series

        game, rounds = self.session.game, self._shown
        if kind in (WORTH, INCOME, RACE):
            by_seat = [each.income if kind == INCOME else each.worth for each in rounds]
            if kind == RACE:
                by_seat = [[own - round(fmean(r.worth)) for own in r.worth] for r in rounds]
            return [
                Series(name, THEME.player(game, seat), [amounts[seat] for amounts in by_seat])
                for seat, name in enumerate(game.names)
            ]
        series = []
        for id, charter in game.components.charters.items():
            values = [r.prices.get(id) if kind == PRICES else r.earnings.get(id) for r in rounds]
            if any(value is not None for value in values):
                # Towards the ink, since a yellow line would be lost on white.
                colour = blend(THEME.board.company(charter), str(THEME.ink), 0.15)
                series.append(Series(id, colour, values))
        return series

    def _go_to(self, place: int) -> None:
        self.session.go_to(self._shown[place].node)

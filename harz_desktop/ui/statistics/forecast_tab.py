"""Each mine's and company's maintenance in a later phase, and who could not pay it."""

from PySide6.QtWidgets import QComboBox

from ...analysis.solvency import Forecast, forecast, later_phases
from ...wording.terms import money
from ..panels.panel import Panel
from ..session import Session
from ..tables.model import Column, Row
from ..tables.spans import Span, company_chip
from ..tables.table import TableView
from ..theme import THEME
from ..widgets.layouts import column, row
from ..widgets.text import label, set_role


class ForecastTab(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(self.tr("Forecast of maintenance"))
        self.summary = label(wrap=True)
        self.phases = QComboBox()
        self.phases.setAccessibleName(self.tr("Phase of the forecast"))
        self.phases.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.phases.activated.connect(self._show)
        basis = self.tr(
            "If the phase began now and nobody bought or scrapped anything. A railway that cannot "
            "pay from its cash counts on a good run with its present trains."
        )
        top = row(label(self.tr("Maintenance in")), self.phases, None, self.table.copy_button())
        notes = label(basis, "muted", wrap=True)
        self.setLayout(column(top, self.summary, self.table, notes, margin=10))

    def refresh(self) -> None:
        game = self.session.game
        ids = [phase.id for phase in later_phases(game) or [game.phase]]
        if ids != [self.phases.itemData(place) for place in range(self.phases.count())]:
            self.phases.clear()
            for id in ids:
                self.phases.addItem(self.tr("phase {phase}").format(phase=id), id)
        self._show()

    def _show(self) -> None:
        game, words = self.session.game, self.session.words
        economy = game.components.economy
        phase = economy.phases[economy.phase_index[self.phases.currentData()]]
        found = forecast(game, phase)
        head: list[str | Column] = [
            Column(self.tr("Mine or company"), align=0),
            Column(self.tr("Run by"), align=0),
            self.tr("Cash"),
            self.tr("Earns without routes"),
            self.tr("Maintenance now"),
            self.tr("In phase {phase}").format(phase=phase.id),
            Column(self.tr("Outlook"), align=0, grows=True),
        ]
        self.table.show_rows([self._row(each) for each in found], head)
        short = ", ".join(words.operator(each.operator) for each in found if each.shortfall)
        sentence = (
            self.tr("Unable to pay in phase {phase}: {who}.")
            if short
            else self.tr("All could pay their maintenance in phase {phase}.")
        )
        self.summary.setText(sentence.format(phase=phase.id, who=short))
        set_role(self.summary, "loss" if short else "gain")

    def _row(self, found: Forecast) -> Row:
        game, operator = self.session.game, found.operator
        seat = game.controller(operator)
        if not found.shortfall:
            outlook = self.tr("can pay") if found.later_maintenance else ""
        elif isinstance(operator, int):
            outlook = self.tr("would close: {amount} short")
        else:
            outlook = self.tr("would be insolvent: {amount} short")
        charter = game.components.charters.get(str(operator))
        cells = (
            company_chip(charter) if charter else self.session.words.operator(operator),
            self.tr("receiver") if seat is None else game.names[seat],
            found.cash,
            found.earnings,
            found.maintenance,
            Span(found.later_maintenance, bold=found.later_maintenance > found.maintenance),
            outlook.format(amount=money(found.shortfall)),
        )
        return Row(cells, ground=THEME.warning_tint if found.shortfall else "", ruled=True)

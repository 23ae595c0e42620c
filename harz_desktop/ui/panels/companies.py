"""The charters of the mines and companies in operating order, and those that do not operate."""

from PySide6.QtCore import QCoreApplication, QModelIndex
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from ...analysis.accounts import run_revenue
from ...analysis.solvency import means_of
from ...analysis.summaries import summary_of
from ...engine.assets.concessions import concession_phase
from ...engine.components import RailwayCharter
from ...engine.moves import Operator
from ...engine.state import OperatingRound
from ...engine.turn_order import operating_order
from ..session import Session
from ..tables.charter import charter_rows, with_earnings
from ..tables.model import Row, as_spans, heading
from ..tables.painter import span_painter
from ..tables.spans import Span, company_chip, muted
from ..tables.table import TableView
from .panel import PriceMotion, TablePanel


class _CharterTable(TableView):
    motion: PriceMotion

    def paintEvent(self, event: QPaintEvent) -> None:
        """Rolls a price that has risen in from below, and one that has fallen from above."""
        super().paintEvent(event)
        for company, old in self.motion.old_prices.items():
            assert self.session
            rises = self.session.game.state.companies[company].price > old
            place = [row.key for row in self.rows].index(company)
            row, area = self.rows[place], self.cell_area(place, 1, 2)
            shift = round(self.motion.way_left * area.height() * (1 if rises else -1))
            with QPainter(self.viewport()) as painter:
                painter.setClipRect(area.adjusted(0, 1, 0, 0))
                painter.fillRect(area, QColor(str(row.ground)))
                price = as_spans(row.cells[1])
                span_painter().draw_cell(painter, price, area.translated(0, shift), row.ground, 1)


class CompaniesPanel(TablePanel):
    def __init__(self, session: Session) -> None:
        name = QCoreApplication.translate("CompaniesPanel", "Companies and mines")
        super().__init__(session, table := _CharterTable(name, session))
        self._revenues: dict[Operator, int] = {}
        self._drawn: dict[Operator, tuple[object, list[Row]]] = {}
        self._opened: object = None
        self.motion = table.motion = PriceMotion(self, table.viewport().update)
        self.table.clicked.connect(self._open)

    def update_slow_figures(self) -> bool:
        game = self.session.game
        railways = [id for id in game.state.companies if id in game.components.railways]
        old, self._revenues = self._revenues, {id: run_revenue(game, id) for id in railways}
        return self._revenues != old

    def fill(self) -> None:
        game = self.session.game
        state, order = game.state, operating_order(game)
        if isinstance(state.round, OperatingRound):
            # Prices have moved since the round's order was fixed, and mines may have gone.
            order = tuple([operator for operator in state.round.order if operator in order])
        waiting = [id for id in state.companies if id not in order]
        railways = [
            each for id, each in game.components.railways.items() if id not in state.companies
        ]
        free = [m for m in state.mines.values() if m.player is None and m.company is None]
        sections = {
            self.tr("Operating order"): [row for id in order for row in self._rows(id)],
            self.tr("Not yet operating"): [row for id in waiting for row in self._rows(id)],
            self.tr("Unsold mines"): [self._rows(m.id)[0] for m in free if not m.closed],
            self.tr("Railways not yet founded"): list(map(self._unfounded, railways)),
            self.tr("Closed mines"): [self._rows(m.id)[0] for m in free if m.closed],
        }
        rows = [row for title, part in sections.items() if part for row in (heading(title), *part)]
        self.table.show_rows(with_earnings(game, rows, self._opened))

    def _rows(self, operator: Operator) -> list[Row]:
        """Returns a charter's rows. They are kept, since a move changes few charters."""
        game, news, revenue = self.session.game, self.session.news, self._revenues.get(operator, 0)
        marks = news and [state.companies.get(str(operator)) for state in (news.before, news.after)]
        to_act = game.decision is not None and game.decision.operator == operator
        common = game.names, game.colours, game.finished, game.state.cards_gone, game.state.order
        basis = means_of(game, operator), revenue, marks, to_act, common
        if operator not in self._drawn or self._drawn[operator][0] != basis:
            rows = charter_rows(self.session, game, summary_of(game, operator, revenue))
            # The whole charter of the one that operates stands above its dialog.
            self._drawn[operator] = basis, rows[:1] if to_act else rows
        return self._drawn[operator][1]

    def _unfounded(self, charter: RailwayCharter) -> Row:
        game = self.session.game
        phase = game.components.economy.phases[concession_phase(game, charter.id)].id
        status = self.tr("from phase {phase}").format(phase=phase)
        for name, player in zip(game.names, game.state.players, strict=True):
            if charter.id in player.concessions:
                status = self.tr("concession: {player}").format(player=name)
        homes = " – ".join(game.components.hexes[home].name or home for home in charter.homes)
        line = company_chip(charter), Span(homes, small=True, stretch=1), muted(status)
        hexes = dict.fromkeys([*charter.homes, *(hex for route in charter.routes for hex in route)])
        sentences = f"{charter.id}, {charter.name}:", f"{homes}, {status}."
        return Row((line,), sentences, hexes=tuple(hexes))

    def _open(self, index: QModelIndex) -> None:
        key = self.table.rows[index.row()].key
        self._opened = None if key == self._opened else key
        self.fill()

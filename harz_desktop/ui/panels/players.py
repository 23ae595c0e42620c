"""The players in their order, with all that they own."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QResizeEvent

from ...analysis.accounts import incomes
from ...analysis.summaries import PlayerSummary, player_summary
from ...wording.summaries import player_sentences, rights
from ...wording.terms import level_name, money, operator_name
from ..session import Session
from ..tables.measures import Ruler
from ..tables.model import Column, Row
from ..tables.painter import span_painter
from ..tables.signs import TableSign
from ..tables.spans import Span, company_chip, holding_span, mine_chip, muted, player_chip, tag
from ..tables.table import TableView
from ..theme import THEME
from .panel import TablePanel


class PlayersPanel(TablePanel):
    def __init__(self, session: Session) -> None:
        name = QCoreApplication.translate("PlayersPanel", "Players")
        super().__init__(session, TableView(name, session))
        self._incomes = [0] * len(session.game.names)
        self._shown: object = None
        THEME.changed.connect(self._follow)

    def update_slow_figures(self) -> bool:
        old, self._incomes = self._incomes, incomes(self.session.game)
        return self._incomes != old

    def sizeHint(self) -> QSize:
        em = span_painter().em
        return QSize(23 * em, round((3.2 + 3.6 * len(self.session.game.names)) * em))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def fill(self) -> None:
        """Lists each player's shares, or only their presidencies if the table would scroll."""
        game, controllers = self.session.game, self.session.record.controllers_here
        players = [player_summary(game, seat) for seat in game.state.order]
        titles = self.tr("Cash"), self.tr("Income a round"), self.tr("Net worth")
        columns = [Column(self.tr("Player"), align=0, grows=True), *map(Column, titles)]
        heads = [self._head(player, controllers[player.seat]) for player in players]

        def rows(brief: bool) -> Iterator[Row]:
            for player, head in zip(players, heads, strict=True):
                yield head
                if owned := tuple(self._property(player, controllers[player.seat], brief)):
                    yield head._replace(cells=(owned,), ruled=False)

        whole = list(rows(brief=False))
        if (basis := (whole, self.size(), span_painter())) != self._shown:
            self._shown, fits = (
                basis,
                Ruler(whole, columns).at(self.width()).height <= self.height(),
            )
            self.table.show_rows(whole if fits else list(rows(brief=True)), columns)

    def _head(self, player: PlayerSummary, controller: str) -> Row:
        chip, sentences = player_chip(self.session.game, player.seat), player_sentences(player)
        if controller != "human":
            text = self.tr("Played by the computer: {level}.")
            sentences.append(text.format(level=level_name(controller)))
        if player.could_raise:
            text = self.tr("Selling could raise {amount}.")
            sentences.append(text.format(amount=money(player.could_raise)))
        name = Span(
            player.name, bold=True, stretch=1, sign=TableSign.TO_ACT if player.to_act else None
        )
        income = self._incomes[player.seat]
        cash = Span(money(player.worth.cash), bold=True)
        cells = (chip, name), cash, money(income) if income else "", money(player.net_worth)
        ground = THEME.accent_tint if player.to_act else ""
        return Row(
            cells, sentences, ground, chip.fill, True, current=player.to_act, hexes=player.hexes
        )

    def _property(self, player: PlayerSummary, controller: str, brief: bool) -> Iterator[Span]:
        charters, seat, others = self.session.game.components.charters, player.seat, 0
        if controller != "human":
            yield tag(level_name(controller))
        for company in player.companies:
            if brief and company.president != seat:
                others += company.holdings[seat]
            else:
                chip = company_chip(charters[company.id], f"{company.id} ×{company.holdings[seat]}")
                yield holding_span(chip, company, seat, self.session.news)
        for mine in player.mines:
            yield mine_chip(mine)._replace(text=operator_name(mine))
        for id, name in rights(player).items():
            yield Span(name, small=True, outline=THEME.company(charters[id]))
        if others:
            yield muted(self.tr("other shares: {count}").format(count=others))

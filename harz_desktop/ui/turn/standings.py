"""The end: the winner, the race, and where each player's money came from."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer

from ...analysis.fortunes import Source, fortunes
from ...analysis.summaries import ranking
from ...engine.assets.finances import worth
from ...engine.state import GameOver
from ...wording.terms import ending_text, money
from ..tables.model import Cell, Column, Row, heading
from ..tables.spans import NOTHING, Span, company_chip, muted, prose
from ..tables.table import FittedTable
from ..theme import THEME, follow_theme
from ..widgets.layouts import Beside
from ..widgets.text import Paragraph, unbroken
from .parts import Dialog, Stack, remark
from .situation import Situation, text_lines

_REST_MILLISECONDS = 150
"""The chart's library is slow to load, and must not hold up the start or a jump."""


class StandingsDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, self._places = situation.game, ranking(situation.game)
        self._scores = list(game.scores.values())
        self.winner = self._winner()
        self.table, self.race = FittedTable(situation.session), Stack()
        self._show([])
        follow_theme(self, self._restyle)
        self.add(self.winner, remark(ending_text(game.round(GameOver).ending)))
        self.add(Beside(self.race, self.table, least_ems=26))
        QTimer.singleShot(_REST_MILLISECONDS, self, self._look_back)

    def _winner(self) -> Paragraph:
        winners = [seat for seat, place in self._places.items() if place == 1]
        best, second = sorted(self._scores, reverse=True)[:2]
        text = self.tr("{names} wins with {score}, {lead} ahead")
        if len(winners) > 1:
            text = self.tr("{names} share the win with {score}")
        names = self.situation.words.players(winners)
        text = text.format(names=names, score=money(best), lead=money(best - second))
        banner = Paragraph(unbroken(text))
        banner.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return banner

    def _restyle(self) -> None:
        colour = THEME.player(self.situation.game, next(iter(self._places)))
        self.winner.setStyleSheet(
            f"background: {colour}; color: {THEME.card}; border-radius: 6px; padding: 12px;"
            f"font-size: {text_lines(1.35)}px; font-weight: bold;"
        )
        self.race.setFixedHeight(text_lines(23))

    def _look_back(self) -> None:
        """Adds what takes a walk through the whole game."""
        from ..statistics.charts_tab import ChartsTab

        if self.isVisibleTo(self.situation.page):
            self._show(list(self._sources()))
            self.race.add(ChartsTab(self.situation.session, race=True))

    def _show(self, sources: list[Row]) -> None:
        game, places = self.situation.game, self._places
        columns = [Column(align=0, grows=True)]
        for seat, place in places.items():
            name = f"{place}. {game.names[seat]}"
            title = Span(name, THEME.player(game, seat), bold=True, stretch=1, align=1)
            columns.append(Column(title, grows=True, tip=name))
        score = self._row(Span(self.tr("Score"), bold=True), self._scores, Span(bold=True))
        held = zip(*(worth(game, seat) for seat in range(len(places))), strict=True)
        names = self.tr("Cash"), self.tr("Shares"), self.tr("Mines"), self.tr("Concessions")
        rows = [score._replace(ground=THEME.accent_tint, lines=1.4), *sources]
        rows.append(heading(self.tr("Held at the end")))
        rows += [self._row(name, each) for name, each in zip(names, held, strict=True) if any(each)]
        self.table.show_rows(rows, columns)

    def _sources(self) -> Iterator[Row]:
        game, found = self.situation.game, fortunes(self.situation.session.record)
        yield heading(self.tr("Where the money came from"))
        for source, name, tip in (
            (Source.START, self.tr("Starting cash"), ""),
            (Source.MINES, self.tr("Mines"), self.tr("Payouts, sales and value, less their cost")),
            (Source.SHARES, self.tr("Share prices"), self.tr("Sales and value, less their cost")),
            (Source.CONCESSIONS, self.tr("Concessions"), self.tr("With options and refunds")),
            (Source.EDITS, self.tr("Edits"), ""),
            (Source.DIVIDENDS, self.tr("Dividends"), ""),
        ):
            if any(sums := [sum(v for k, v in each.items() if k[0] is source) for each in found]):
                yield self._row(prose(name, Span()), sums)._replace(sentences=[tip] * bool(tip))
        charters = game.components.charters
        paid = {id: [each[Source.DIVIDENDS, id] for each in found] for id in charters}
        for id in sorted(charters, key=lambda id: -sum(paid[id])):
            if any(paid[id]):
                yield self._row(
                    (muted(self.tr("from")), company_chip(charters[id])), paid[id], muted("")
                )

    def _row(self, title: Cell, by_seat: Sequence[int], look: Span = Span()) -> Row:  # noqa: B008
        amounts = [by_seat[seat] for seat in self._places]
        return Row([title, *(look._replace(text=each) if each else NOTHING for each in amounts)])

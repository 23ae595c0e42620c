"""The end: the winner, the race, and where each player's money came from."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer

from ...analysis.fortunes import Source, fortunes
from ...analysis.summaries import ranking
from ...engine.assets.finances import worth
from ...engine.state import GameOver
from ...wording.terms import ending_text, money
from ..tables.model import Cell, Column, Row, heading
from ..tables.sheet import Sheet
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
        if not situation.wide:
            self.add(Sheet([self._ranked(seat) for seat in self._places]))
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
        self.race.setFixedHeight(text_lines(23 if self.situation.wide else 17))

    def _look_back(self) -> None:
        """Adds what takes a walk through the whole game."""
        from ..statistics.charts_tab import ChartsTab

        if self.isVisibleTo(self.situation.page):
            self._show(list(self._sources()))
            self.race.add(ChartsTab(self.situation.session, race=True, legend=self.situation.wide))

    def _name(self, seat: int) -> Span:
        game = self.situation.game
        name = f"{self._places[seat]}. {game.names[seat]}"
        return Span(name, THEME.player(game, seat), bold=True, stretch=1)

    def _ranked(self, seat: int) -> Row:
        return Row([self._name(seat), Span(self._scores[seat], bold=True)])

    def _show(self, sources: list[Row]) -> None:
        """Shows the players side by side, or one below the other beside the large board."""
        game, places = self.situation.game, self._places
        held = zip(*(worth(game, seat) for seat in range(len(places))), strict=True)
        names = self.tr("Cash"), self.tr("Shares"), self.tr("Mines"), self.tr("Concessions")
        rows = [*sources, heading(self.tr("Held at the end"))]
        rows += [self._row(name, each) for name, each in zip(names, held, strict=True) if any(each)]
        columns, shown = [Column(align=0, grows=True)], []
        if self.situation.wide:
            for name in map(self._name, places):
                columns.append(Column(name._replace(align=1), grows=True, tip=str(name.text)))
            score = self._row(Span(self.tr("Score"), bold=True), self._scores, Span(bold=True))
            shown = [score._replace(ground=THEME.accent_tint, lines=1.4), *rows]
        else:
            columns.append(Column())
            for own, seat in enumerate(places, start=1):
                shown.append(self._ranked(seat)._replace(ground=THEME.accent_tint, lines=1.4))
                kept = [r._replace(cells=[r.cells[0], *r.cells[own : own + 1]]) for r in rows]
                shown += [row for row in kept if row.cells[-1] is not NOTHING]
        self.table.show_rows(shown, columns)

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

"""The companies by the players: the table of the stock round, which is also the spreadsheet."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject

from ...analysis.accounts import incomes
from ...analysis.outlook import after_stock_round, share_return
from ...analysis.recent import OperatingResult, round_results
from ...analysis.summaries import CompanySummary, company_summary, player_summary
from ...engine.equipment import Switcher
from ...engine.moves import Operator
from ...engine.state import Railway, StateRailway, StockRound
from ...wording.summaries import company_sentences
from ...wording.terms import percent, rounded
from ..session import Session
from ..tables.charter import piece_tag
from ..tables.model import Cell, Column, Row, cells_of
from ..tables.spans import (
    GAP,
    NOTHING,
    Span,
    alarm,
    company_chip,
    holding_span,
    ink_for,
    muted,
    player_chip,
    price_span,
    prose,
)
from ..theme import THEME

_LAST_ROUNDS = 3


class ShareTable(QObject):
    """Makes the rows and columns for the present position. A column is one entry in `facts`."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        state = self.game.state
        # The latest comes first, since rows in the order of prices would change places.
        self.companies = [company_summary(self.game, id) for id in reversed(state.companies)]
        self.players = [player_summary(self.game, seat) for seat in state.order]
        self._next = after_stock_round(self.game) if isinstance(state.round, StockRound) else None

    def facts(self) -> Iterator[Column]:
        """Yields the columns of a company's figures, which stand to the left of the holders."""
        profit = self.tr("Profit now")
        yield Column(self.tr("Company"), lambda c: company_chip(c.charter)._replace(stretch=1), 0)
        yield Column("", lambda c: muted(c.charter.name), 0, optional=10)
        yield Column(self.tr("Trains or machines"), self._equipment, 0, optional=3)
        yield Column(self.tr("Switchers"), partial(self._equipment, switchers=True), 0, optional=6)
        yield Column(self.tr("Cash"), _cash, optional=5)
        if later := self.companies[0].later:
            title = self.tr("Maintenance in phase {phase}").format(phase=later.phase)
            yield Column(title, _later_maintenance, optional=8)
        rounds, group = round_results(self.session.record, _LAST_ROUNDS), self.tr("Paid in round")
        for place, ((turn, number), results) in enumerate(rounds.items()):
            paid = partial(self._paid, results, place if len(rounds) == _LAST_ROUNDS else None)
            yield Column(f"{turn}.{number}", paid, group=group, optional=4)
        tip = self.tr("With today's trains and map, after maintenance.")
        yield Column(self.tr("a share"), _per_share, group=profit, optional=2, tip=tip)
        tip = self.tr("A share's profit, as a part of its price.")
        yield Column(self.tr("yield"), _yield, group=profit, optional=7, tip=tip)
        if self._next and self.game.state.turn == self.game.state.last_turn:
            tip = self.tr(
                "What one share gains by the end of the game in dividends and in price, if the "
                "company pays out today's profit in each round."
            )
            yield Column(self.tr("Gain by the end"), self._gain_by_the_end, optional=2, tip=tip)
        yield Column(self.tr("Price"), lambda c: price_span(c.state, self.session.news))

    def holders(self) -> Iterator[Column]:
        """Yields a column for each player, and then those of the pool and the treasury."""
        group = self.tr("Shares")
        for player in self.players:
            name = player_chip(self.game, player.seat)._replace(text=player.name, stretch=1)
            column = Column(name, partial(self._holding, player.seat), 0.5, group=group, ems=4.4)
            acts = player.to_act
            yield column._replace(optional=not acts, ground=THEME.accent_tint if acts else "")
        yield Column(self.tr("Pool"), lambda c: c.state.pool_shares or "", 0.5, group=group)
        yield Column(self.tr("Treasury"), lambda c: c.state.treasury_shares or "", 0.5, group=group)

    def profits(self) -> Iterator[Column]:
        """Yields a column for each operating round of the game, the latest first."""
        group = self.tr("Profit in round")
        for (turn, number), results in reversed(round_results(self.session.record).items()):
            yield Column(f"{turn}.{number}", partial(_profit, results), group=group)

    def company_row(self, columns: list[Column], company: CompanySummary) -> Row:
        sentences = company_sentences(self.session.words, company)
        cells = cells_of(columns, company)
        return Row(cells, sentences, ruled=True, hexes=company.hexes, key=company.id)

    def player_rows(self, columns: list[Column], *, whole: bool = False) -> Iterator[Row]:
        """Yields the players' figures, each under their own column. `whole` adds their worth's."""
        players, income = self.players, incomes(self.game)
        lines: dict[str, list[Cell]] = {
            QCoreApplication.translate("Players", "Cash"): [
                Span(each.worth.cash, bold=True) for each in players
            ],
            self.tr("Selling could raise"): [each.could_raise for each in players],
            self.tr("Income a round"): [income[each.seat] for each in players],
        }
        if whole:
            lines[self.tr("Value of shares")] = [each.worth.shares for each in players]
            lines[self.tr("Value of mines")] = [each.worth.mines for each in players]
            lines[self.tr("Concessions, options")] = [each.worth.unused for each in players]
        lines[self.tr("Net worth")] = [each.net_worth for each in players]
        if self._next:
            places = [self._next.state.order.index(each.seat) + 1 for each in players]
            lines[self.tr("Next player order")] = [Span(f"{n}.", bold=n == 1) for n in places]
        first = next(n for n, column in enumerate(columns) if isinstance(column.title, Span))
        after = len(columns) - first - len(players)
        for place, (title, cells) in enumerate(lines.items()):
            label = GAP, *prose(title)
            yield Row([label, *[None] * (first - 1), *cells, *[""] * after], ruled=not place)

    def _equipment(self, company: CompanySummary, switchers: bool = False) -> Cell:
        """Returns the drawing of its trains, machines or switchers, and their sizes."""
        tags = [
            piece_tag(each) for each in company.pieces if isinstance(each, Switcher) == switchers
        ]
        if tags:
            tags.sort(key=lambda each: str(each.text))
            sizes = ", ".join(str(each.text) for each in tags)
            return Span(sizes, small=True, sign=tags[0].sign)
        if not switchers and isinstance(company.state, Railway) and not company.state.floated:
            return Span(self.tr("not floated"), small=True, fill=THEME.warning_tint)
        return NOTHING

    def _paid(
        self, results: dict[Operator, OperatingResult], place: int | None, company: CompanySummary
    ) -> Cell:
        """Returns what a company paid in a round, or a receiver's warning across all rounds."""
        if company.state.receivership and place is not None:
            return None if place else alarm(self.tr("in receivership"))
        if company.id not in results:
            return NOTHING
        return results[company.id].paid or Span(0, THEME.loss)

    def _gain_by_the_end(self, company: CompanySummary) -> Cell:
        assert self._next
        rounds = self._next.phase.operating_rounds
        gain = share_return(self._next, company.id, company.accounts.profit, rounds)
        return Span(gain, ink_for(gain), bold=True)

    def _holding(self, seat: int, company: CompanySummary) -> Cell:
        count, colour = company.state.holdings[seat], player_chip(self.game, seat).fill
        look = Span(count, colour, bold=True) if count else Span()
        if company.state.president == seat:
            look = Span(count, THEME.card, bold=True, fill=colour)
        return holding_span(look, company.state, seat, self.session.news)


def _cash(company: CompanySummary) -> Cell:
    return NOTHING if isinstance(company.state, StateRailway) else company.state.cash


def _later_maintenance(company: CompanySummary) -> Cell:
    amount = company.later.amount if company.later else 0
    rises = amount > company.accounts.maintenance
    return Span(amount, THEME.loss if rises else THEME.muted) if amount else NOTHING


def _per_share(company: CompanySummary) -> Cell:
    each = int(rounded(company.profit_per_share).replace("−", "-"))
    return Span(each, ink_for(each)) if company.accounts.profit else NOTHING


def _yield(company: CompanySummary) -> Cell:
    each = company.profit_per_share
    return Span(f"{percent(each / company.state.price)}%", ink_for(each)) if each else NOTHING


def _profit(results: dict[Operator, OperatingResult], company: CompanySummary) -> Cell:
    """Returns a round's profit, which is grey unless all of it was paid out."""
    if (result := results.get(company.id)) is None:
        return ""
    kept = THEME.muted if result.paid < result.profit else ""
    return Span(result.profit, THEME.loss if result.profit < 0 else kept)

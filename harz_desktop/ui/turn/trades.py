"""The stock round's table, with buying and selling in its rows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from ...analysis.previews import after
from ...analysis.summaries import CompanySummary
from ...engine import BuyShare, Move, SellShares, events
from ...engine.assets.shares import purchase_size
from ...wording.terms import money, shares, signed_money
from ..panels.share_table import ShareTable
from ..tables.model import Cell, Column, Row
from ..tables.table import FittedTable
from ..widgets.layouts import Beside, row
from ..widgets.move_button import MoveButton
from ..widgets.text import set_role
from .folds import Fold
from .parts import Stack, reason, warning
from .rows import ButtonRows
from .situation import Situation, text_lines

_FEW_COMPANIES = 8
_NEWS = events.RailwayFloated, events.PresidentChanged


class TradingTable(FittedTable):
    _rows: Sequence[Row] = ()

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation.session)
        self.situation, table = situation, ShareTable(situation.session)
        self._purchases = situation.candidates(BuyShare)
        self._sales = situation.candidates(SellShares)
        self.news: dict[str, None] = {}
        """The sentences on what buying a share would bring about, as an ordered set."""
        self._folds: dict[object, Fold] = {}
        *players, pool, treasury = table.holders()
        self._columns = [
            *table.facts(),
            *players,
            pool._replace(cell=partial(self._buy_button, "pool", pool)),
            treasury._replace(cell=partial(self._buy_button, "treasury", treasury)),
            Column(self.tr("Sell"), self._sell_button, 0.5, group=pool.group, ems=5.2),
        ]
        rows = [table.company_row(self._columns, company) for company in table.companies]
        # The rows take what room there is, which makes their buttons easier to hit.
        lines = 1.6 if situation.roomy else 1.3 if len(rows) <= _FEW_COMPANIES else 1
        self._rows = [
            *[each._replace(lines=lines) for each in rows],
            *table.player_rows(self._columns),
        ]
        self._show()

    def _show(self) -> None:
        """Shows the rows, with the opened sales of a company under its row."""
        rows = []
        for each in self._rows:
            rows.append(each)
            if (fold := self._folds.get(each.key)) and fold.button.isChecked():
                rows.append(Row((fold.content,), ruled=True))
        self.show_rows(rows, self._columns)

    def _buy_button(self, source: str, counts: Column, company: CompanySummary) -> Cell:
        situation = self.situation
        for move in self._purchases:
            if (move.company, move.source) == (company.id, source):
                text = self.tr("{count} · Buy").format(count=counts.cell(company))
                button = situation.button(move, text, "trade")
                price = money(purchase_size(company.state) * company.state.price)
                button.setAccessibleName(f"{situation.words.move(move)}, {price}")
                button.hexes = situation.hexes(company.id)
                if not button.refusal and (happens := self._news_of(move)):
                    self.news[happens] = None
                return button
        return ""

    def _sell_button(self, company: CompanySummary) -> Cell:
        situation = self.situation
        if not (sales := [move for move in self._sales if move.company == company.id]):
            return ""
        button = MoveButton(situation.session, self.tr("Sell"), "trade")
        button.setAccessibleName(self.tr("Sell shares of {company}").format(company=company.id))
        set_role(button, situation.game.check(sales[0]) is not None, "refused")
        build = partial(self._sale_choices, sales)
        self._folds[company.id] = Fold(situation, f"sell {company.id}", build, button, self._adopt)
        button.toggled.connect(self._show)
        return button

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and len(self.rows) > len(self._rows):
            # Unfolded sales have found that they need more lines or fewer.
            self.measure_again()
        return super().viewportEvent(event)

    def _adopt(self, content: QWidget) -> None:
        content.setParent(self.viewport())

    def _sale_choices(self, sales: list[SellShares]) -> Stack:
        situation, game, warned_of = self.situation, self.situation.game, ""
        choices = Beside(least_ems=12)
        choices.setMaximumWidth(text_lines(11) * len(sales))
        stack = Stack(row(None, choices, grow=choices))
        for sale in sales:
            choices.add(own_row := ButtonRows(situation))
            choice = own_row.offer(sale, self.tr("Sell {shares}").format(shares=shares(sale.count)))
            if choice.refusal:
                continue
            then, seat = after(game, sale).state, situation.seat
            brings = then.players[seat].cash - game.state.players[seat].cash
            price = then.companies[sale.company].price
            text = self.tr("{amount}, new price {price}")
            choice.detail(text.format(amount=signed_money(brings), price=price))
            if (happens := self._news_of(sale)) not in ("", warned_of):
                text, warned_of = self.tr("If you sell {shares} or more: {news}"), happens
                stack.add(warning(text.format(shares=shares(sale.count), news=happens)))
        if refusal := game.check(sales[0]):
            stack.add(reason(situation, refusal))
        return stack

    def _news_of(self, move: Move) -> str:
        """Returns a sentence if the trade floats a railway or changes a president."""
        happened = after(self.situation.game, move).events
        return " ".join(self.situation.words.events(e for e in happened if isinstance(e, _NEWS)))

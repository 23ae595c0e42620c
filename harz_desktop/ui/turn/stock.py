"""A player's turn in the stock round."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...analysis.bids import starting_capital
from ...analysis.previews import preview
from ...engine import BuyShare, FormMiningCompany, FoundRailway, Move, Pass, SellShares, events
from ...engine.assets.shares import purchase_size
from ...engine.state import Company, StockRound
from ...wording.terms import money, shares
from ..widgets.text import set_role
from .facts import company_facts
from .forming import FormingForm
from .parts import Card, Dialog, reason, remark, warning
from .rows import NOTHING, Cell, Rows
from .situation import Situation

_NEWS = events.RailwayFloated, events.PresidentChanged


class StockDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self._cash = situation.game.state.players[situation.seat].cash
        turn = situation.game.round(StockRound)
        self.head_for_player()
        self._show_sales()
        self._show_purchases()
        self._show_founding()
        if turn.acted:
            self.finish_with(situation.button(Pass(), self.tr("End turn")))
        else:
            text = self.tr("Passes in a row: {count} of {players}.")
            self.footer.add(
                remark(text.format(count=turn.passes, players=len(situation.game.names)))
            )
            self.finish_with(situation.button(Pass()))

    def _show_sales(self) -> None:
        if sales := self.situation.candidates(SellShares):
            rows = Rows(self.situation)
            title, held = self.tr("Sell shares"), Cell(shares(len(sales)), "muted")
            rows.fold("sell", partial(self._holdings, sales), title, held)
            self.add(rows)

    def _holdings(self, sales: list[SellShares]) -> QWidget:
        rows = Rows(self.situation, self.tr("Company"), self.tr("Yours"), self.tr("Price"))
        names = dict.fromkeys(sale.company for sale in sales)
        for name in names:
            company = self.situation.game.state.companies[name]
            build = partial(self._sales, [sale for sale in sales if sale.company == name])
            cells = name, self._held(company), money(company.price)
            rows.fold(f"sell {name}", build, *cells, opened=len(names) == 1).about(name)
        return rows

    def _sales(self, sales: list[SellShares]) -> QWidget:
        situation = self.situation
        rows = Rows(
            situation, self.tr("Sell"), self.tr("Brings"), self.tr("Cash"), self.tr("New price")
        )
        told = ""
        for sale in sales:
            if situation.game.check(sale):
                rows.offer(sale, shares(sale.count), NOTHING, NOTHING, NOTHING)
                continue
            after = preview(situation.game, sale).after.state
            cash, price = after.players[situation.seat].cash, after.companies[sale.company].price
            rows.offer(sale, shares(sale.count), *map(money, (cash - self._cash, cash, price)))
            if (news := self._news(sale)) not in ("", told):
                text, told = self.tr("If you sell {shares} or more: {news}"), news
                rows.add(warning(text.format(shares=shares(sale.count), news=news)))
        rows.explain()
        return rows

    def _show_purchases(self) -> None:
        situation = self.situation
        purchases = situation.candidates(BuyShare)
        card = Card(self.tr("Buy a share"))
        self.add(card)
        if not purchases:
            card.add(remark(self.tr("No share is for sale.")))
            return
        rows = Rows(
            situation, self.tr("For sale"), self.tr("Yours"), self.tr("Price"), self.tr("Leaves")
        )
        companies = situation.game.state.companies
        for move in sorted(purchases, key=lambda move: -companies[move.company].price):
            company = companies[move.company]
            if move.source == "pool":
                text, count = self.tr("{company} pool ({count})"), company.pool_shares
            else:
                text, count = self.tr("{company} treasury ({count})"), company.treasury_shares
            cost = purchase_size(company) * company.price
            figures = self._held(company), money(cost), Cell(money(self._cash - cost), "muted")
            row = rows.offer(move, text.format(company=company.id, count=count), *figures)
            row.about(company.id).notes = company_facts(situation, company.id)
            if not row.refusal and (news := self._news(move)):
                rows.add(remark(self.tr("With this share: {news}").format(news=news)))
        rows.explain()
        card.add(rows)

    def _show_founding(self) -> None:
        situation = self.situation
        rows, foundings = Rows(situation), situation.candidates(FoundRailway)
        railways = dict.fromkeys(move.railway for move in foundings)
        for railway in railways:
            build = partial(self._prices, [move for move in foundings if move.railway == railway])
            title = self.tr("Found {railway}").format(railway=railway)
            row = rows.fold(f"found {railway}", build, title, opened=len(railways) == 1)
            row.about(railway).notes = company_facts(situation, railway)
        if formings := situation.candidates(FormMiningCompany):
            row = rows.fold(
                "form", partial(self._forming, formings), self.tr("Form a mining company")
            )
            set_role(row, all(map(situation.game.check, formings)), "refused")
        if railways:
            text = self.tr("A concession that you do not use in this round is lost.")
            self.add(Card(self.tr("Start a company"), remark(text), rows))
        elif formings:
            self.add(rows)

    def _forming(self, formings: list[FormMiningCompany]) -> QWidget:
        refusals = {move: self.situation.game.check(move) for move in formings}
        if legal := [move for move, refusal in refusals.items() if not refusal]:
            return FormingForm(self.situation, legal)
        return reason(self.situation, next(filter(None, refusals.values())))

    def _prices(self, foundings: list[FoundRailway]) -> QWidget:
        rows = Rows(
            self.situation, self.tr("Starting price"), self.tr("Capital"), self.tr("Leaves")
        )
        for move in foundings:
            capital = money(starting_capital(self.situation.game, move))
            left = Cell(money(self._cash - move.price), "muted")
            row = rows.offer(move, money(move.price), capital, left)
            row.hexes = self.situation.hexes(move.railway)
        rows.explain()
        return rows

    def _held(self, company: Company) -> Cell:
        held = company.holdings[self.situation.seat]
        return Cell(f"{held}/{company.share_count}", "ink" if held else "muted")

    def _news(self, move: Move) -> str:
        happened = preview(self.situation.game, move).events
        return " ".join(self.situation.words.events(e for e in happened if isinstance(e, _NEWS)))

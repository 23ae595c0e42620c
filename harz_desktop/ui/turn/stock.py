"""A player's turn in the stock round."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine import BuyShare, FormMiningCompany, FoundRailway, Pass
from ...engine.state import StockRound
from ..widgets.text import Paragraph, unbroken
from .facts import company_facts
from .forming import FormingForm
from .founding import starting_prices
from .parts import Dialog, reason, remark
from .rows import ButtonRows
from .situation import Situation
from .trades import TradingTable


class StockDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        turn = situation.game.round(StockRound)
        self._show_founding()
        self.table = TradingTable(situation)
        self.add(self.table)
        if news := " ".join(self.table.news):
            self.add(remark(self.tr("If you buy: {news}").format(news=news)))
        self._show_forming()
        if turn.acted:
            self._note_further_share(turn.buying)
        else:
            passes = self.tr("Passes in a row: {count} of {players}.")
            players = len(situation.game.names)
            self.footer.add(remark(passes.format(count=turn.passes, players=players)))
        self.finish_with(situation.button(Pass(), self.tr("End turn") if turn.acted else ""))

    def _note_further_share(self, company: str | None) -> None:
        """Says if a founder or the user of an option may go on buying (rules 5.6 and 5.8)."""
        game, purchases = self.situation.game, self.situation.candidates(BuyShare)
        if company and any(not game.check(move) for move in purchases):
            text = self.tr("You may buy another share of {company} in this turn, for {price}.")
            if game.state.companies[company].holdings[self.situation.seat] == 1:
                text = self.tr("You may buy a second share of {company} in this turn, for {price}.")
            facts = {"company": company, "price": game.state.companies[company].price}
            self.footer.add(Paragraph(unbroken(self.situation.words.fill(text, facts)), "heading"))

    def _show_founding(self) -> None:
        situation = self.situation
        foundings = situation.candidates(FoundRailway)
        if not (railways := dict.fromkeys(move.railway for move in foundings)):
            return
        rows = ButtonRows(situation)
        for railway in railways:
            moves = [move for move in foundings if move.railway == railway]
            title = self.tr("Found {railway}, or lose its concession").format(railway=railway)
            build = partial(starting_prices, situation, moves)
            name, refused = f"found {railway}", all(map(situation.game.check, moves))
            if refused:
                situation.unfolded.discard(name)
            opened = len(railways) == 1 and not refused
            row = rows.fold(name, build, title, opened=opened, refused=refused)
            row.about(railway).notes = company_facts(situation, railway)
        self.add(rows)

    def _show_forming(self) -> None:
        if formings := self.situation.candidates(FormMiningCompany):
            rows, title = ButtonRows(self.situation), self.tr("Form a mining company")
            refused = all(map(self.situation.game.check, formings))
            rows.fold("form", partial(self._forming, formings), title, refused=refused)
            self.add(rows)

    def _forming(self, formings: list[FormMiningCompany]) -> QWidget:
        refusals = {move: self.situation.game.check(move) for move in formings}
        if legal := [move for move, refusal in refusals.items() if not refusal]:
            return FormingForm(self.situation, legal)
        return reason(self.situation, next(filter(None, refusals.values())))

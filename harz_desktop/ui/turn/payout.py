"""Paying out all, half or nothing, and what the money that is kept could buy."""

from ...analysis.bank_offers import BankOffer, bank_offers
from ...analysis.previews import after
from ...analysis.turn_ahead import passes_after
from ...engine import PayOut
from ...engine.state import OperatingRound
from ...wording.terms import money, signed_money
from ..tables.spans import Span, ink_for
from ..widgets.move_button import MoveButton
from .parts import Stack
from .rows import ButtonRows
from .sheets import offers_sheet
from .situation import Situation


class PayoutChoices(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        self.situation = situation
        game = situation.game
        self._company = game.state.companies[str(game.operator)]
        profit = self.tr("Profit {amount}").format(amount=money(game.round(OperatingRound).profit))
        self.table = ButtonRows(
            situation, profit, self.tr("You get"), self.tr("Treasury"), self.tr("Price")
        )
        offers = bank_offers(game)
        for move in situation.candidates(PayOut):
            self._add_row(move, offers)
        self.add(self.table)
        if passes := passes_after(game, PayOut("all")):
            button = MoveButton(situation.session, self.tr("Pay out all and end the turn"))
            self.add(button.offer(*situation.passes, PayOut("all"), *passes))
        if offers:
            self.add(offers_sheet(game, offers))

    def _add_row(self, move: PayOut, offers: list[BankOffer]) -> None:
        situation, company, seat = self.situation, self._company, self.situation.seat
        state = after(situation.game, move).state
        received = state.players[seat].cash - situation.game.state.players[seat].cash
        then = state.companies[company.id]
        rise = then.price - company.price
        price = Span(money(then.price), ink_for(rise) if rise else "")
        row = self.table.offer(
            move, situation.words.move(move), money(received), money(then.cash), price
        )
        details = []
        if rise:
            text = self.tr("your shares {amount}")
            details.append(text.format(amount=signed_money(rise * company.holdings[seat])))
        if offers:
            lacking = offers[0].price - then.cash
            text = (
                self.tr("{piece}: {amount} short")
                if lacking > 0
                else self.tr("{piece}: affordable")
            )
            details.append(
                situation.words.fill(text, {"piece": offers[0].piece, "amount": lacking})
            )
        if details:
            row.detail(" · ".join(details))

"""Paying out all, half or nothing."""

from PySide6.QtCore import QCoreApplication

from ...analysis.previews import preview
from ...engine import PayOut
from ...engine.state import OperatingRound
from ...wording.terms import money
from .parts import remark
from .rows import Cell, Rows, gain_cell
from .situation import Situation

translate = QCoreApplication.translate


class PayoutChoices(Rows):
    def __init__(self, situation: Situation) -> None:
        game = situation.game
        profit = money(game.round(OperatingRound).profit)
        super().__init__(
            situation,
            translate("PayoutChoices", "Profit {amount}").format(amount=profit),
            translate("PayoutChoices", "You get"),
            translate("PayoutChoices", "Treasury"),
            translate("PayoutChoices", "Price"),
        )
        company = game.state.companies[str(game.operator)]
        for move in situation.candidates(PayOut):
            after = preview(game, move).after.state
            received = after.players[situation.seat].cash - game.state.players[situation.seat].cash
            then = after.companies[company.id]
            change = gain_cell(then.price - company.price)
            price = Cell(money(then.price), change.colour if then.price != company.price else "ink")
            self.offer(move, situation.words.move(move), money(received), money(then.cash), price)
        text = self.tr("The price is now {price}. You hold {held} of {count} shares.")
        facts = {"held": company.holdings[situation.seat], "count": company.share_count}
        self.add(remark(text.format(price=money(company.price), **facts)))

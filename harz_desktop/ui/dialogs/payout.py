"""Paying out all, half or nothing."""

from PySide6.QtCore import QCoreApplication

from ...engine import PayOut
from ...engine.previews import preview
from ...engine.state import OperatingRound
from ...wording.terms import money
from .desk import Desk
from .parts import remark
from .rows import Cell, Rows, gain_cell

translate = QCoreApplication.translate


class PayoutChoices(Rows):
    def __init__(self, desk: Desk) -> None:
        game = desk.game
        profit = money(game.round(OperatingRound).profit)
        super().__init__(
            desk,
            translate("PayoutChoices", "Profit {amount}").format(amount=profit),
            translate("PayoutChoices", "You get"),
            translate("PayoutChoices", "Treasury"),
            translate("PayoutChoices", "Price"),
        )
        company = game.state.companies[str(game.operator)]
        for move in desk.candidates(PayOut):
            after = preview(game, move).after.state
            received = after.players[desk.seat].cash - game.state.players[desk.seat].cash
            then = after.companies[company.id]
            change = gain_cell(then.price - company.price)
            price = Cell(money(then.price), change.colour if then.price != company.price else "ink")
            self.offer(move, desk.words.move(move), money(received), money(then.cash), price)
        text = self.tr("The price is now {price}. You hold {held} of {count} shares.")
        facts = {"held": company.holdings[desk.seat], "count": company.share_count}
        self.add(remark(text.format(price=money(company.price), **facts)))

"""Closing a mine and growing a company: buttons, so that nobody is asked each turn."""

from ...engine import CloseMine, Grow
from ...engine.advice import outcome
from ...wording.terms import money
from ..widgets.layouts import row
from .desk import Desk
from .parts import Stack, remark


class Closing(Stack):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        game = desk.game
        button = desk.button(CloseMine(), role="danger")
        button.hexes = desk.hexes(game.operator)
        text = self.tr("You get its {cash} and lose the mine.")
        line = row(button)
        line.addWidget(remark(text.format(cash=money(game.cash(game.operator)))), 1)
        self.add(line)


class Growing(Stack):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        after = outcome(desk.game, Grow())
        assert after
        company = after.state.companies[str(desk.game.operator)]
        title = self.tr("Grow to {count} shares").format(count=company.share_count)
        text = self.tr("The treasury gets {count} new shares to sell at {price} each.")
        text = text.format(count=company.treasury_shares, price=money(company.price))
        self.add(desk.button(Grow(), title), remark(text))

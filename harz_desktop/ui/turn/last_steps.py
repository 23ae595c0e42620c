"""Closing a mine and growing a company: buttons, so that nobody is asked each turn."""

from ...analysis.previews import outcome
from ...engine import CloseMine, Grow
from ...wording.terms import money
from ..widgets.layouts import row
from .parts import Stack, remark
from .situation import Situation


class Closing(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        game = situation.game
        button = situation.button(CloseMine(), role="danger")
        button.hexes = situation.hexes(game.operator)
        text = self.tr("You get its {cash} and lose the mine.")
        line = row(button)
        line.addWidget(remark(text.format(cash=money(game.cash(game.operator)))), 1)
        self.add(line)


class Growing(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        after = outcome(situation.game, Grow())
        assert after
        company = after.state.companies[str(situation.game.operator)]
        title = self.tr("Grow to {count} shares").format(count=company.share_count)
        text = self.tr("The treasury gets {count} new shares to sell at {price} each.")
        text = text.format(count=company.treasury_shares, price=money(company.price))
        self.add(situation.button(Grow(), title), remark(text))

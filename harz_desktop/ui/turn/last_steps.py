"""Closing a mine and growing a company: buttons, so that nobody is asked each turn."""

from ...analysis.previews import outcome
from ...engine import CloseMine, Grow
from ...wording.terms import money
from ..widgets.layouts import row
from .facts import equipment_text
from .parts import Stack, remark
from .situation import Situation


class Closing(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        game = situation.game
        title = self.tr("Close {mine}").format(mine=situation.words.operator(game.operator))
        button = situation.button(CloseMine(), title).mark_destroying()
        button.hexes = situation.hexes(game.operator)
        text = self.tr(
            "You get its {cash}, and lose the mine, worth {price}, with its {equipment}."
        )
        value = game.components.mines[int(game.operator)].face_value
        facts = {"cash": game.cash(game.operator), "price": value}
        equipment = equipment_text(situation, game.operator)
        self.add(row(button, None), remark(situation.words.fill(text, facts, equipment=equipment)))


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

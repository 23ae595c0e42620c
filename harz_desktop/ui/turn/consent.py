"""One player's answer to what another proposes."""

from ...analysis.previews import preview
from ...engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Move, PlaceMarker
from ...engine.assets.finances import mine_profit
from ...engine.state import OperatingRound, StockRound
from ...engine.turn_order import operating_order
from ...wording.terms import money
from ..widgets.layouts import row
from ..widgets.text import label
from .facts import mine_holdings
from .parts import Card, Dialog, Note, remark
from .situation import Situation


class ConsentDialog(Dialog):
    """No default, and nothing where Pass was: an Enter or a click too many must not answer."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, words = situation.game, situation.words
        assert game.state.proposal
        move = game.state.proposal.move
        self.head_for_player()
        if isinstance(game.state.round, OperatingRound):
            text = self.tr("{player} proposes for {operator}:")
            facts = {"player": game.controller(game.operator), "operator": game.operator}
        else:
            text, facts = self.tr("{player} proposes:"), {"player": game.round(StockRound).actor}
        card = Card(words.fill(text, facts), label(words.move(move), wrap=True), current=True)
        hint = situation.hint(Consent(True))
        note = Note(situation.session, hint._replace(lines=[*hint.lines, *self._afterwards(move)]))
        agree, decline = situation.button(Consent(True)), situation.button(Consent(False))
        agree.hexes = decline.hexes = self._describe(card, move)
        self.add(card, Card(self.tr("If you agree"), note), row(agree, decline))

    def _afterwards(self, move: Move) -> list[str]:
        game = self.situation.game
        after = preview(game, Consent(True)).after
        if isinstance(move, FormMiningCompany):
            company = after.state.companies[move.company]
            text = self.tr("You then hold {held} of its {count} shares.")
            return [
                text.format(held=company.holdings[self.situation.seat], count=company.share_count)
            ]
        text, before = self.tr("{operator} then has {cash}."), operating_order(game)
        return [
            self.situation.words.fill(text, {"operator": operator, "cash": after.cash(operator)})
            for operator in operating_order(after)
            if operator in before and after.cash(operator) != game.cash(operator)
        ]

    def _describe(self, card: Card, move: Move) -> list[str]:
        """Add what is at stake. Returns where it lies on the board."""
        situation, game = self.situation, self.situation.game
        match move:
            case BuyMine(mine=mine) | FormMiningCompany(second_mine=mine):
                profit = money(mine_profit(game, game.state.mines[mine]))
                text = self.tr("It makes {profit} per turn.").format(profit=profit)
                card.add(
                    remark(f"{situation.mine_name(mine)}: {mine_holdings(situation, mine)} {text}")
                )
                return situation.hexes(mine)
            case BuyUsed():
                text = self.tr("The printed price of a {piece} is {price}.")
                facts = {"piece": move.piece, "price": game.components.economy.price(move.piece)}
                card.add(remark(situation.words.fill(text, facts)))
                return situation.hexes(move.holder)
            case PlaceMarker():
                return [move.hex]
        return []

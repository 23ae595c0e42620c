"""One player's answer to what another proposes."""

from functools import partial

from ...analysis.previews import outcome
from ...engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Game, Move
from ...engine.assets.finances import seller_of
from ...engine.state import OperatingRound, StockRound
from ..tables.charter import CharterView
from ..tables.sheet import Sheet
from ..widgets.layouts import row
from ..widgets.text import label
from .parts import Dialog, Note, TitledBox, remark
from .sheets import effects, operator_effects
from .situation import Situation


class ConsentDialog(Dialog):
    """Asks for consent. It has no default and no button where Pass was, so no slip can answer."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, words = situation.game, situation.words
        after = outcome(game, Consent(True))
        assert game.state.proposal and after
        move = game.state.proposal.move
        purse = {"player": situation.seat, "cash": game.state.players[situation.seat].cash}
        if isinstance(game.state.round, OperatingRound):
            text = self.tr("{player} proposes for {operator}:")
            facts = {"player": game.controller(game.operator), "operator": game.operator}
        else:
            text, facts = self.tr("{player} proposes:"), {"player": game.round(StockRound).actor}
        card = TitledBox(words.fill(text, facts), label(words.move(move), wrap=True), current=True)
        agree, decline = situation.button(Consent(True)), situation.button(Consent(False))
        agree.hexes = decline.hexes = self._describe(card, move)
        card.add(remark(words.fill(self.tr("{player} has {cash}."), purse)), row(agree, decline))
        self.add(card, self._if_agreed(move, after))

    def _if_agreed(self, move: Move, after: Game) -> TitledBox:
        situation, game = self.situation, self.situation.game
        card = TitledBox(
            self.tr("If you agree"), Note(situation.session, situation.hint(Consent(True)))
        )
        rows = []
        if isinstance(move, FormMiningCompany):
            card.add(CharterView(situation.session, after, move.company))
        elif isinstance(move, BuyUsed):
            rows = operator_effects(game, after, game.operator, seller_of(game, move.holder))
        elif isinstance(move, BuyMine):
            rows = operator_effects(game, after, game.operator)
        if rows := rows + effects(game, after):
            card.add(Sheet(rows))
        return card

    def _describe(self, card: TitledBox, move: Move) -> list[str]:
        """Adds what the proposal is about to the card, and returns its hexes."""
        situation, game = self.situation, self.situation.game
        charter = partial(CharterView, situation.session, game)
        match move:
            case FormMiningCompany(own_mine=own, second_mine=second):
                card.add(*map(charter, (own, second)))
                return situation.hexes(own, second)
            case BuyMine(mine=mine):
                card.add(*map(charter, (mine, game.operator)))
                return situation.hexes(mine)
            case BuyUsed():
                text = self.tr("The printed price of a {piece} is {price}.")
                facts = {"piece": move.piece, "price": game.components.economy.price(move.piece)}
                card.add(remark(situation.words.fill(text, facts)))
                return situation.hexes(move.holder)
        return []

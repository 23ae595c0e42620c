"""One player's answer to what another proposes."""

from ...analysis.previews import outcome
from ...engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Game, Move
from ...engine.assets.finances import seller_of
from ...engine.state import OperatingRound, StockRound
from ..widgets.layouts import row
from ..widgets.text import label
from .deals import merger, operator_effects
from .facts import holders_text, mine_holdings
from .ledger import mine_tables
from .parts import Card, Dialog, Note, remark
from .player_sheets import effects
from .sheet import Sheet
from .situation import Situation


class ConsentDialog(Dialog):
    """No default, and nothing where Pass was: an Enter or a click too many must not answer."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, words = situation.game, situation.words
        after = outcome(game, Consent(True))
        assert game.state.proposal and after
        move = game.state.proposal.move
        self.head_for_player()
        if isinstance(game.state.round, OperatingRound):
            text = self.tr("{player} proposes for {operator}:")
            facts = {"player": game.controller(game.operator), "operator": game.operator}
        else:
            text, facts = self.tr("{player} proposes:"), {"player": game.round(StockRound).actor}
        card = Card(words.fill(text, facts), label(words.move(move), wrap=True), current=True)
        agree, decline = situation.button(Consent(True)), situation.button(Consent(False))
        agree.hexes = decline.hexes = self._describe(card, move)
        card.add(row(agree, decline))
        self.add(card, self._if_agreed(move, after))

    def _if_agreed(self, move: Move, after: Game) -> Card:
        situation, game = self.situation, self.situation.game
        card = Card(self.tr("If you agree"), Note(situation.session, situation.hint(Consent(True))))
        sheets = []
        if isinstance(move, FormMiningCompany):
            sheets.append(merger(situation, after, move.company))
        elif isinstance(move, BuyUsed):
            sheets.append(
                operator_effects(game, after, game.operator, seller_of(game, move.holder))
            )
        elif isinstance(move, BuyMine):
            sheets.append(operator_effects(game, after, game.operator))
        card.add(
            *[Sheet(situation.session, cards) for cards in (*sheets, effects(game, after)) if cards]
        )
        return card

    def _describe(self, card: Card, move: Move) -> list[str]:
        """Add what is at stake. Returns where it lies on the board."""
        situation, game = self.situation, self.situation.game
        match move:
            case FormMiningCompany():
                card.add(
                    *[
                        remark(mine_holdings(situation, m))
                        for m in (move.own_mine, move.second_mine)
                    ]
                )
                return situation.hexes(move.own_mine, move.second_mine)
            case BuyMine(mine=mine):
                buyer = holders_text(situation, game.mining_company(game.operator))
                card.add(remark(mine_holdings(situation, mine)))
                card.add(Sheet(situation.session, [*mine_tables(game, [mine])]))
                card.add(remark(f"{game.operator}: {buyer}"))
                return situation.hexes(mine)
            case BuyUsed():
                text = self.tr("The printed price of a {piece} is {price}.")
                facts = {"piece": move.piece, "price": game.components.economy.price(move.piece)}
                card.add(remark(situation.words.fill(text, facts)))
                return situation.hexes(move.holder)
        return []

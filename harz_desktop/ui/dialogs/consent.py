"""One player's answer to what another proposes."""

from ...engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Move, PlaceMarker
from ...engine.finances import mine_profit
from ...engine.previews import preview
from ...engine.rounds.operating_round import operating_order
from ...engine.state import OperatingRound, StockRound
from ...wording.terms import money
from ..widgets.layouts import row
from ..widgets.text import label
from .desk import Desk
from .facts import mine_holdings
from .parts import Card, Dialog, Note, remark


class ConsentDialog(Dialog):
    """It has no safe button: an Enter too many must not answer for somebody else."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        game, words = desk.game, desk.words
        assert game.state.proposal
        move = game.state.proposal.move
        self.head_for_player()
        if isinstance(game.state.round, OperatingRound):
            text = self.tr("{player} proposes for {operator}:")
            facts = {"player": game.controller(game.operator), "operator": game.operator}
        else:
            text, facts = self.tr("{player} proposes:"), {"player": game.round(StockRound).actor}
        card = Card(words.fill(text, facts), label(words.move(move), wrap=True), current=True)
        hint = desk.hint(Consent(True))
        note = Note(desk.session, hint._replace(lines=[*hint.lines, *self._afterwards(move)]))
        self.add(card, Card(self.tr("If you agree"), note))
        agree, decline = desk.button(Consent(True), role="primary"), desk.button(Consent(False))
        agree.hexes = decline.hexes = self._describe(card, move)
        self.footer.add(row(agree, decline))

    def _afterwards(self, move: Move) -> list[str]:
        game = self.desk.game
        after = preview(game, Consent(True)).after
        if isinstance(move, FormMiningCompany):
            company = after.state.companies[move.company]
            text = self.tr("You then hold {held} of its {count} shares.")
            return [text.format(held=company.holdings[self.desk.seat], count=company.share_count)]
        text, before = self.tr("{operator} then has {cash}."), operating_order(game)
        return [
            self.desk.words.fill(text, {"operator": operator, "cash": after.cash(operator)})
            for operator in operating_order(after)
            if operator in before and after.cash(operator) != game.cash(operator)
        ]

    def _describe(self, card: Card, move: Move) -> list[str]:
        """Add what is at stake. Returns where it lies on the board."""
        desk, game = self.desk, self.desk.game
        match move:
            case BuyMine(mine=mine) | FormMiningCompany(second_mine=mine):
                profit = money(mine_profit(game, game.state.mines[mine]))
                text = self.tr("It makes {profit} per turn.").format(profit=profit)
                card.add(remark(f"{desk.mine_name(mine)}: {mine_holdings(desk, mine)} {text}"))
                return desk.hexes(mine)
            case BuyUsed():
                text = self.tr("The printed price of a {piece} is {price}.")
                facts = {"piece": move.piece, "price": game.components.economy.price(move.piece)}
                card.add(remark(desk.words.fill(text, facts)))
                return desk.hexes(move.holder)
            case PlaceMarker():
                return [move.hex]
        return []

"""The mines and companies in operating order, and those that do not operate."""

from PySide6.QtCore import QCoreApplication

from ...engine.moves import Operator
from ...engine.outlook import shortfall
from ...engine.rounds.operating_round import operating_order
from ...engine.state import OperatingRound
from ..session import Session
from .card import Card, Span, heading, muted
from .company_cards import company_card, unfounded_railway
from .mine_cards import MONEY_COLUMN, company_mine, independent_mine, unowned_mine
from .panel import CardPanel


class CompaniesPanel(CardPanel):
    def __init__(self, session: Session) -> None:
        name = QCoreApplication.translate("CompaniesPanel", "Companies and mines")
        super().__init__(session, name)

    def cards(self) -> list[Card]:
        game = self.session.game
        state, components = game.state, game.components
        order = operating_order(game)
        if isinstance(state.round, OperatingRound):
            # Prices have moved since the round's order was fixed, and mines may have gone.
            order = tuple([operator for operator in state.round.order if operator in order])
        money = _titles(self.tr("Price"), self.tr("Cash"))
        value = _titles(self.tr("Value"))
        waiting = [company for id, company in state.companies.items() if id not in order]
        unfounded = [each for id, each in components.railways.items() if id not in state.companies]
        free = [m for m in state.mines.values() if m.player is None and m.company is None]
        sections = (
            (self.tr("Operating order"), money, [c for id in order for c in self._operator(id)]),
            (
                self.tr("Not yet operating"),
                money,
                [company_card(game, c, False, 0) for c in waiting],
            ),
            (self.tr("Unsold mines"), value, [unowned_mine(game, m) for m in free if not m.closed]),
            (
                self.tr("Railways not yet founded"),
                [],
                [unfounded_railway(game, r) for r in unfounded],
            ),
            (self.tr("Closed mines"), value, [unowned_mine(game, m) for m in free if m.closed]),
        )
        return [
            card
            for title, columns, cards in sections
            if cards
            for card in (heading(title, *columns), *cards)
        ]

    def _operator(self, operator: Operator) -> list[Card]:
        game = self.session.game
        mines = game.state.mines
        to_act = game.decision is not None and game.decision.operator == operator
        short = 0 if game.finished else shortfall(game, operator)
        if isinstance(operator, int):
            return [independent_mine(game, mines[operator], to_act, short)]
        return [
            company_card(game, game.state.companies[operator], to_act, short),
            *[company_mine(game, mines[mine], to_act) for mine in game.mines_of(operator)],
        ]


def _titles(*texts: str) -> list[Span]:
    return [muted(text)._replace(share=MONEY_COLUMN, align=1) for text in texts]

"""The mines and companies in operating order, and those that do not operate."""

from PySide6.QtCore import QCoreApplication, QTimer

from ...analysis.solvency import means_of, shortfall
from ...engine.moves import Operator
from ...engine.state import OperatingRound
from ...engine.turn_order import operating_order
from ..session import Session
from .card import Card, Span, heading, muted
from .company_cards import company_card, unfounded_railway
from .mine_cards import MONEY_COLUMN, company_mine, independent_mine, unowned_mine
from .panel import CardPanel

_ASSESS_AFTER_MS = 80


class CompaniesPanel(CardPanel):
    def __init__(self, session: Session) -> None:
        name = QCoreApplication.translate("CompaniesPanel", "Companies and mines")
        super().__init__(session, name)
        self._railway_shortfalls: dict[Operator, int] = {}
        self._made: dict[Operator, tuple[object, list[Card]]] = {}
        self._assessment = QTimer(self, singleShot=True, interval=_ASSESS_AFTER_MS)
        self._assessment.timeout.connect(self._assess_railways)

    def refresh(self) -> None:
        super().refresh()
        self._assessment.start()

    def _assess_railways(self) -> None:
        """A railway's risk may take a search for routes, which must not hold up the paint."""
        game = self.session.game
        railways = [id for id in operating_order(game) if id in game.components.railways]
        found: dict[Operator, int] = {
            id: short for id in railways if (short := shortfall(game, id))
        }
        if found != self._railway_shortfalls:
            self._railway_shortfalls = found
            super().refresh()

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
        sections: tuple[tuple[str, list[Span], list[Card]], ...] = (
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
        """A move leaves most cards as they were."""
        game = self.session.game
        to_act = game.decision is not None and game.decision.operator == operator
        options = [player.options for player in game.state.players]
        common = game.names, game.finished, game.state.cards_gone, options
        basis = means_of(game, operator), to_act, self._railway_shortfalls.get(operator), common
        if operator not in self._made or self._made[operator][0] != basis:
            self._made[operator] = basis, self._make(operator, to_act)
        return self._made[operator][1]

    def _make(self, operator: Operator, to_act: bool) -> list[Card]:
        game = self.session.game
        mines = game.state.mines
        if game.finished:
            short = 0
        elif operator in game.components.railways:
            short = self._railway_shortfalls.get(operator, 0)
        else:
            short = shortfall(game, operator)
        if isinstance(operator, int):
            return [independent_mine(game, mines[operator], to_act, short)]
        return [
            company_card(game, game.state.companies[operator], to_act, short),
            *[company_mine(game, mines[mine], to_act) for mine in game.mines_of(operator)],
        ]


def _titles(*texts: str) -> list[Span]:
    return [muted(text)._replace(share=MONEY_COLUMN, align=1) for text in texts]

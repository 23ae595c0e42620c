"""The mines and companies in operating order, and those that do not operate."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QShortcut

from ...analysis.accounts import Accounts, accounts
from ...analysis.solvency import means_of, shortfall
from ...engine.moves import Operator
from ...engine.state import OperatingRound
from ...engine.turn_order import operating_order
from ..session import Session
from .card import Card, Span, heading, muted
from .company_cards import company_card, unfounded_railway
from .mine_cards import MONEY_COLUMN, company_mine, independent_mine, unowned_mine
from .mine_table import table_line, table_titles
from .panel import AssessingPanel

_UNKNOWN = Accounts(0, 0, 0, 0), 0


class CompaniesPanel(AssessingPanel):
    def __init__(self, session: Session) -> None:
        name = QCoreApplication.translate("CompaniesPanel", "Companies and mines")
        super().__init__(session, name)
        self._made: dict[Operator, tuple[object, list[Card]]] = {}
        self._railways: dict[Operator, tuple[Accounts, int]] = {}
        self._chosen_mine = 0
        self.list.itemClicked.connect(self._choose)
        space = QShortcut(Qt.Key.Key_Space, self.list, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._choose)

    def assess(self) -> None:
        game = self.session.game
        railways = [id for id in game.state.companies if id in game.components.railways]
        self._railways = {id: self._figures(id) for id in railways}

    def _figures(self, operator: Operator) -> tuple[Accounts, int]:
        """With what it lacks for its maintenance."""
        game = self.session.game
        return accounts(game, operator), 0 if game.finished else shortfall(game, operator)

    def _choose(self) -> None:
        mine = self.list.cards[self.list.currentRow()].mine or 0
        self._chosen_mine = 0 if mine == self._chosen_mine else mine
        self.refresh()

    def _with_table(self, card: Card) -> Card:
        game = self.session.game
        printed, mine = (
            game.components.mines[self._chosen_mine],
            game.state.mines[self._chosen_mine],
        )
        lines = *card.lines, *table_titles(printed), table_line(printed, mine)
        return card._replace(lines=lines)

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
                [company_card(game, c, False, *_UNKNOWN) for c in waiting],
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
            self._with_table(card) if card.mine == self._chosen_mine else card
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
        basis = means_of(game, operator), to_act, self._railways.get(operator), common
        if operator not in self._made or self._made[operator][0] != basis:
            self._made[operator] = basis, self._make(operator, to_act)
        return self._made[operator][1]

    def _make(self, operator: Operator, to_act: bool) -> list[Card]:
        game = self.session.game
        mines = game.state.mines
        if operator in game.components.railways:
            figures, short = self._railways.get(operator, _UNKNOWN)
        else:
            figures, short = self._figures(operator)
        if isinstance(operator, int):
            return [independent_mine(game, mines[operator], to_act, short)]
        return [
            company_card(game, game.state.companies[operator], to_act, figures, short),
            *[company_mine(game, mines[mine], to_act) for mine in game.mines_of(operator)],
        ]


def _titles(*texts: str) -> list[Span]:
    return [muted(text)._replace(share=MONEY_COLUMN, align=1) for text in texts]

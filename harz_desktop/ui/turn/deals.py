"""What a merger or a sale comes to, for whoever proposes it and whoever is asked."""

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import accounts
from ...engine import Game
from ...engine.moves import Operator
from ...wording.terms import money, operator_name
from ..panels.card import Card, Span, prose
from .facts import ownership
from .ledger import ledger
from .player_sheets import change
from .sheet import figures, titles
from .situation import Situation

translate = QCoreApplication.translate

_COLUMN = 0.2


def merger(situation: Situation, after: Game, company_id: str) -> list[Card]:
    company = after.state.companies[company_id]
    text = translate("Deals", "It starts with {cash} in its treasury.")
    told = " ".join([*ownership(situation, company), text.format(cash=money(company.cash))])
    first, *rest = ledger(after, company_id)
    return [prose(told), first._replace(ruled=True), *rest]


def operator_effects(before: Game, after: Game, *operators: Operator) -> list[Card]:
    names = [translate("Deals", "Treasury"), translate("Deals", "Profit"), ""]
    cards = [titles(translate("Deals", "Afterwards"), names, _COLUMN)]
    for operator in operators:
        old, new = (accounts(game, operator).profit for game in (before, after))
        cells = Span(money(after.cash(operator))), Span(money(new)), change(new - old)
        cards.append(Card((figures(Span(operator_name(operator)), cells, _COLUMN),)))
    return cards

"""What a mine or a company earns and pays each turn, line by line."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import accounts
from ...analysis.founding import route_cost
from ...analysis.planning import first_outfit
from ...analysis.solvency import dearer_phase
from ...engine import Game, Train
from ...engine.assets.finances import fixed_earnings, maintenance
from ...engine.moves import Operator
from ...engine.state import Railway
from ...wording.terms import money, piece_name, signed_money
from ..panels.card import Card, Sign, Span, muted
from ..panels.mine_table import table_line, table_sentence, table_titles
from ..theme import THEME
from .sheet import figures

translate = QCoreApplication.translate

_AMOUNT = 0.2


def ledger(game: Game, operator: Operator) -> list[Card]:
    due, cards = accounts(game, operator), list(mine_tables(game, game.mines_of(operator)))
    is_railway = operator in game.components.railways
    other = translate("Ledger", "Local train") if is_railway else translate("Ledger", "Bonus")
    terms = (
        (translate("Ledger", "Best run now"), due.routes),
        (other, due.other),
        (translate("Ledger", "Maintenance"), -due.maintenance),
    )
    for name, amount in terms:
        if amount:
            text = signed_money(amount) if cards else money(amount)
            cards.append(_line(Span(name), Span(text, THEME.loss if amount < 0 else "")))
    if len(game.mines_of(operator)) + sum(bool(amount) for _, amount in terms) > 1:
        total = Span(money(due.profit), THEME.loss if due.profit < 0 else "", bold=True)
        line = _line(Span(translate("Ledger", "Profit per turn"), bold=True), total)
        cards.append(line._replace(ruled=True))
    phase = dearer_phase(game)
    if phase and (later := maintenance(game, operator, phase)) != due.maintenance:
        text = translate("Ledger", "Profit with phase {phase} maintenance ({amount})")
        profit = due.profit + due.maintenance - later
        amount_then = Span(money(profit), THEME.loss if profit < 0 else THEME.muted, small=True)
        cards.append(_line(muted(text.format(phase=phase.id, amount=money(later))), amount_then))
    return cards


def start_up(game: Game, railway: Railway) -> list[Card]:
    """Whether its money will do for what its concession still demands."""
    route, train = route_cost(game, railway.id), Train(first_outfit(game, railway.id).trains[0])
    price = game.components.economy.price(train)
    left = railway.cash - route - price
    terms = (
        (translate("Ledger", "Treasury"), railway.cash),
        (translate("Ledger", "Concession route"), -route),
        (translate("Ledger", "A {piece} from the bank").format(piece=piece_name(train)), -price),
    )
    cards = [_line(Span(name), Span(money(amount))) for name, amount in terms if amount]
    total = Span(money(left), THEME.loss if left < 0 else "", bold=True)
    last = _line(Span(translate("Ledger", "Left for track and markers"), bold=True), total)
    return [*cards, last._replace(ruled=True)]


def mine_tables(game: Game, mines: Iterable[int]) -> Iterator[Card]:
    for place, number in enumerate(mines):
        card, mine = game.components.mines[number], game.state.mines[number]
        if not place:
            yield Card(table_titles(card, translate("Ledger", "Earns")), tight=True)
        earns = money(fixed_earnings(game, number))
        if mine.connected:
            text = translate("Ledger", "{mine} is connected and earns {amount}.")
        else:
            text = translate("Ledger", "{mine} is not connected, and so earns only {amount}.")
        total = Span(earns, sign=None if mine.connected else Sign.UNCONNECTED)
        sentences = text.format(mine=f"{number} {card.name}", amount=earns), table_sentence(card)
        yield Card((table_line(card, mine, total),), sentences, tight=True, hexes=(card.hex,))


def _line(label: Span, amount: Span) -> Card:
    return Card((figures(label, [amount], _AMOUNT),), tight=True)

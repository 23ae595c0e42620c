"""The small tables of figures in the dialogs: the bank's offers, a railway's start, a deal."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import accounts, incomes
from ...analysis.bank_offers import BankOffer, state_railway_takes_card
from ...analysis.founding import route_cost
from ...analysis.planning import first_outfit
from ...engine import Game, Train
from ...engine.assets.finances import net_worth
from ...engine.moves import Operator
from ...engine.state import Railway
from ...wording.terms import money, operator_name, piece_name
from ..tables.model import Row, heading
from ..tables.sheet import Sheet
from ..tables.spans import Span, change, prose
from ..theme import THEME

translate = QCoreApplication.translate


def offers_sheet(game: Game, offers: list[BankOffer]) -> Sheet:
    names = translate("BankOutlook", "Price"), translate("BankOutlook", "Per round")
    rows = [heading(translate("BankOutlook", "The bank sells next"), *names)]
    rows += [Row((piece_name(piece), money(price), change(gain))) for piece, price, gain in offers]
    if text := cards_text(game):
        rows.append(Row((prose(text),), ruled=True))
    return Sheet(rows)


def cards_text(game: Game) -> str:
    """Returns when the next phase starts, and whether the state railway is about to take a card."""
    economy, sentences = game.components.economy, []
    card, left = economy.card(game.state.cards_gone)
    if economy.phase_index[card.phase] > game.state.phase:
        text = translate("BankOutlook", "The next card starts phase {phase}.")
        sentences.append(text.format(phase=card.phase))
    elif left:
        text = translate("BankOutlook", "{count} more cards are sold before phase {phase} starts.")
        if left == 1:
            text = translate("BankOutlook", "One more card is sold before phase {phase} starts.")
        following = economy.card(game.state.cards_gone + left)[0]
        sentences.append(text.format(phase=following.phase, count=left))
    if left and state_railway_takes_card(game):
        text = translate("BankOutlook", "{company} takes one at the end of this round.")
        sentences.append(text.format(company=game.state_railway.id))
    return " ".join(sentences)


def start_up_sheet(game: Game, railway: Railway) -> Sheet:
    """Returns what a new railway has left after the route and the train that it must buy."""
    route, train = route_cost(game, railway.id), Train(first_outfit(game, railway.id).trains[0])
    price = game.components.economy.price(train)
    left = railway.cash - route - price
    terms = (
        (translate("Ledger", "Treasury"), railway.cash),
        (translate("Ledger", "Concession route"), -route),
        (translate("Ledger", "A {piece} from the bank").format(piece=piece_name(train)), -price),
    )
    name = Span(translate("Ledger", "Left for track and markers"), bold=True)
    total = Row((name, Span(money(left), THEME.loss if left < 0 else "", bold=True)), ruled=True)
    return Sheet([*[Row((name, money(amount))) for name, amount in terms if amount], total])


def effects(before: Game, after: Game) -> list[Row]:
    """Returns a row for each player whom the step from one position to the other touches."""

    def standing(game: Game) -> Sequence[tuple[int, int, int]]:
        return [
            (game.state.players[seat].cash, net_worth(game, seat), income)
            for seat, income in enumerate(incomes(game))
        ]

    rows = [
        Row((name, *[change(then - now) for now, then in zip(old, new, strict=True)]))
        for name, old, new in zip(before.names, standing(before), standing(after), strict=True)
        if old != new
    ]
    names = [translate("Players", "Cash"), translate("Players", "Net worth")]
    return rows and [heading("", *names, translate("Players", "Per round")), *rows]


def operator_effects(before: Game, after: Game, *operators: Operator) -> list[Row]:
    """Returns a row with the treasury and the profit that each operator has afterwards."""
    names = translate("Deals", "Treasury"), translate("Deals", "Profit"), ""
    rows = [heading(translate("Deals", "Afterwards"), *names)]
    for operator in operators:
        old, new = (accounts(game, operator).profit for game in (before, after))
        cash = money(after.cash(operator))
        rows.append(Row((operator_name(operator), cash, money(new), change(new - old))))
    return rows

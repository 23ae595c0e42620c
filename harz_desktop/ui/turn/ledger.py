"""Whether a young railway's money will do for what its concession still demands."""

from PySide6.QtCore import QCoreApplication

from ...analysis.founding import route_cost
from ...analysis.planning import first_outfit
from ...engine import Game, Train
from ...engine.state import Railway
from ...wording.terms import money, piece_name
from ..tables.model import Row
from ..tables.spans import Span
from ..theme import THEME

translate = QCoreApplication.translate


def start_up(game: Game, railway: Railway) -> list[Row]:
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
    return [*[Row((name, money(amount))) for name, amount in terms if amount], total]

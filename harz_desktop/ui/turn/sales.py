"""Selling some or all of a player's shares of one company."""

from PySide6.QtCore import QCoreApplication

from ...analysis.previews import after
from ...engine import Move, SellShares, events
from ...wording.terms import money, shares
from .parts import warning
from .rows import NOTHING, Rows
from .situation import Situation

translate = QCoreApplication.translate

_NEWS = events.RailwayFloated, events.PresidentChanged


def sale_rows(situation: Situation, sales: list[SellShares]) -> Rows:
    game, told = situation.game, ""
    titles = translate("Sales", "Sell"), translate("Sales", "Brings"), translate("Sales", "Cash")
    rows = Rows(situation, *titles, translate("Sales", "New price"))
    rows.box.setContentsMargins(0, 0, 7, 0)
    for sale in sales:
        if game.check(sale):
            rows.offer(sale, shares(sale.count), NOTHING, NOTHING, NOTHING)
            continue
        then = after(game, sale).state
        cash, price = then.players[situation.seat].cash, then.companies[sale.company].price
        brings = cash - game.state.players[situation.seat].cash
        rows.offer(sale, shares(sale.count), *map(money, (brings, cash, price)))
        if (happens := news(situation, sale)) not in ("", told):
            text, told = translate("Sales", "If you sell {shares} or more: {news}"), happens
            rows.add(warning(text.format(shares=shares(sale.count), news=happens)))
    rows.explain()
    return rows


def news(situation: Situation, move: Move) -> str:
    """Whether a trade floats a railway or changes a president."""
    happened = after(situation.game, move).events
    return " ".join(situation.words.events(e for e in happened if isinstance(e, _NEWS)))

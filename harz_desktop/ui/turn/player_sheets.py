"""Small tables of the dialogs: what a deal does to the players and operators that it touches."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import accounts, incomes
from ...engine import Game
from ...engine.assets.finances import net_worth
from ...engine.moves import Operator
from ...wording.terms import money, operator_name
from ..tables.model import Row, heading
from ..tables.spans import change

translate = QCoreApplication.translate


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
    names = translate("Deals", "Treasury"), translate("Deals", "Profit"), ""
    rows = [heading(translate("Deals", "Afterwards"), *names)]
    for operator in operators:
        old, new = (accounts(game, operator).profit for game in (before, after))
        cash = money(after.cash(operator))
        rows.append(Row((operator_name(operator), cash, money(new), change(new - old))))
    return rows

"""Small tables of the dialogs: the players' means, and what a deal does to those it touches."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import accounts, incomes
from ...analysis.summaries import player_summary
from ...engine import Game
from ...engine.assets.finances import net_worth
from ...engine.moves import Operator
from ...wording.terms import money, operator_name
from ..tables.model import Row, heading
from ..tables.spans import Span, change, muted, player_chip
from ..tables.table import FittedTable
from ..theme import THEME
from .situation import Situation

translate = QCoreApplication.translate


def means_sheet(situation: Situation, status: Mapping[int, str] | None = None) -> FittedTable:
    """In an auction each has a status, which takes the place of the income."""
    game = situation.game
    players = [player_summary(game, seat) for seat in range(len(game.names))]
    columns = {translate("Players", "Cash"): [player.worth.cash for player in players]}
    if any(raised := [player.could_raise for player in players]):
        columns[translate("Players", "By selling")] = raised
    if status is None and any(earned := incomes(game)):
        columns[translate("Players", "Per round")] = earned
    rows = [heading("", *columns)]
    for seat in game.state.order:
        acts = seat == situation.seat
        name = player_chip(game, seat), Span(game.names[seat], bold=acts, stretch=1)
        told = [muted(status[seat])] if status else []
        cells = [money(amounts[seat]) for amounts in columns.values()]
        rows.append(Row(((*name, *told), *cells), ground=THEME.accent_tint if acts else ""))
    return FittedTable(situation.session, rows)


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

"""The players side by side: their means, and what a deal would do to them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import incomes, sale_proceeds
from ...drawing.content import short_names
from ...engine import Game
from ...engine.assets.finances import net_worth
from ...wording.terms import money, signed_money
from ..panels.card import Card, Span, muted
from ..theme import THEME
from .sheet import Sheet, figures, titles
from .situation import Situation

translate = QCoreApplication.translate

_COLUMN = 0.2


def player_chips(game: Game) -> list[Span]:
    """By seat."""
    return [
        Span(name, THEME.card, bold=True, small=True, fill=colour)
        for name, colour in zip(short_names(game.names), THEME.seats, strict=False)
    ]


def means_sheet(situation: Situation, status: Mapping[int, str] | None = None) -> Sheet:
    """In an auction each has a status, which takes the place of the income."""
    game = situation.game
    seats = range(len(game.names))
    columns = {translate("Players", "Cash"): [player.cash for player in game.state.players]}
    if any(raised := [sale_proceeds(game, seat) for seat in seats]):
        columns[translate("Players", "By selling")] = raised
    if status is None and any(earned := incomes(game)):
        columns[translate("Players", "Per round")] = earned
    cards, chips = [titles("", list(columns), _COLUMN)], player_chips(game)
    for seat in game.state.order:
        acts = seat == situation.seat
        cells = [money(amounts[seat]) for amounts in columns.values()]
        name, *line = figures(Span(game.names[seat], bold=acts), cells, _COLUMN)
        told = [muted(status[seat])] if status else []
        ground = THEME.accent_tint if acts else ""
        cards.append(Card(((chips[seat]._replace(share=0.09), name, *told, *line),), ground=ground))
    return Sheet(situation.session, cards)


def effects(before: Game, after: Game) -> list[Card]:
    """On each player whom the step from one position to the other touches."""

    def standing(game: Game) -> Sequence[tuple[int, int, int]]:
        return [
            (game.state.players[seat].cash, net_worth(game, seat), income)
            for seat, income in enumerate(incomes(game))
        ]

    cards = []
    for name, old, new in zip(before.names, standing(before), standing(after), strict=True):
        if old != new:
            changes = [change(then - now) for now, then in zip(old, new, strict=True)]
            cards.append(Card((figures(Span(name), changes, _COLUMN),)))
    names = [translate("Players", "Cash"), translate("Players", "Net worth")]
    return cards and [titles("", [*names, translate("Players", "Per round")], _COLUMN), *cards]


def change(amount: int) -> Span:
    ink = THEME.gain if amount > 0 else THEME.loss if amount else THEME.muted
    return Span(signed_money(amount), ink)

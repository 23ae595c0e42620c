"""What a table's cells are made of: pieces of plain text, each with its look."""

from typing import NamedTuple

from ...analysis.news import News
from ...drawing.players import tags_of
from ...engine import Game
from ...engine.components import Charter
from ...engine.state import Company
from ...wording.terms import signed_money
from ..colours import Ink
from ..theme import THEME
from ..widgets.text import unbroken
from .signs import TableSign


class Span(NamedTuple):
    """A piece of text with its look. With a fill or an outline it is drawn as a chip."""

    text: str | int = ""
    ink: Ink = ""
    bold: bool = False
    small: bool = False
    fill: Ink = ""
    outline: Ink = ""
    sign: TableSign | None = None
    stretch: float = 0
    """Its share of the room that the other spans of its line leave. Its text is cut to fit."""
    align: float = 0
    """Where its text lies in that room: from 0 at the left to 1 at the right."""
    moved: bool = False
    """Whether it is underlined, as having changed since the player's last turn."""


Spans = tuple[Span, ...]
"""The spans of a cell follow each other like words, and wrap where the room ends."""

GAP = Span(stretch=1)
NEW_LINE = Span("\n")
NOTHING = Span("–", THEME.muted)


def muted(text: str | int) -> Span:
    return Span(text, THEME.muted, small=True)


def tag(text: str | int, sign: TableSign | None = None) -> Span:
    return Span(text, small=True, fill=THEME.window, outline=THEME.line, sign=sign)


def alarm(text: str) -> Span:
    return Span(text, THEME.loss, True, True, THEME.warning_tint, sign=TableSign.WARNING)


def prose(text: str, look: Span = muted("")) -> Spans:  # noqa: B008
    """Returns a span for each word, so that the text wraps."""
    return tuple([look._replace(text=word) for word in unbroken(text).split(" ")])


def ink_for(amount: float) -> Ink:
    return THEME.gain if amount > 0 else THEME.loss if amount else THEME.muted


def change(amount: int) -> Span:
    return Span(signed_money(amount), ink_for(amount))


def company_chip(charter: Charter, text: str = "", sign: TableSign | None = None) -> Span:
    colour = THEME.company(charter)
    return Span(text or charter.id, THEME.ink_on(colour), True, True, colour, sign=sign)


def mine_chip(number: int, *, closed: bool = False) -> Span:
    return Span(number, THEME.card, True, True, THEME.muted if closed else THEME.ink)


def player_chip(game: Game, seat: int) -> Span:
    return Span(tags_of(game.names)[seat], THEME.card, True, True, THEME.player(game, seat))


def price_span(company: Company, news: News | None) -> Span:
    """Returns the share price, with an arrow if it has moved since the player's last turn."""
    span = Span(company.price, bold=True)
    if news and (old := news.old_price(company.id)):
        rise = news.after.companies[company.id].price - old
        return span._replace(sign=TableSign.UP if rise > 0 else TableSign.DOWN, ink=ink_for(rise))
    return span


def holding_span(look: Span, company: Company, seat: int, news: News | None) -> Span:
    """Gives a count of shares the president's crown, and a mark if it has changed lately."""
    moved = bool(news and news.shares_gained(company.id, seat))
    return look._replace(
        sign=TableSign.PRESIDENT if company.president == seat else None, moved=moved
    )

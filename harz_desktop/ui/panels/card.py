"""What a panel shows, as plain values. A card that is equal to the last one is not drawn again."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine.components import Charter
from ..colours import Ink
from ..tables.signs import Sign as Sign
from ..theme import THEME
from ..widgets.text import unbroken


class Span(NamedTuple):
    """A piece of plain text. With a fill or an outline it is a chip."""

    text: str = ""
    ink: Ink = ""
    bold: bool = False
    small: bool = False
    fill: Ink = ""
    outline: Ink = ""
    sign: Sign | None = None
    elastic: bool = False
    """It shares the spare room of its line, and is cut short where there is too little."""
    share: float = 0
    """The part of the line's width that it takes, as a cell of a table."""
    align: float = 0
    """Where the text lies in its room: from 0 at the left to 1 at the right."""
    price_of: str = ""
    """The company whose share price it shows."""
    holding: tuple[str, int] | None = None
    """The company and the seat whose shares it counts."""
    moved: bool = False
    """It is underlined in the colour of the changed hexes."""


Line = tuple[Span, ...]
"""It wraps if it is too long."""

GAP = Span(elastic=True)


class Card(NamedTuple):
    lines: tuple[Line, ...]
    sentences: tuple[str, ...] = ()
    """All that it shows and a little more, for the tool tip and for screen readers."""
    ground: Ink = ""
    stripe: Ink = ""
    """The colour of a bar down its left edge."""
    ruled: bool = False
    """It has a line above it, and more room."""
    tight: bool = False
    """Its lines and spans are closer together."""
    current: bool = False
    """It is scrolled into view when it becomes so."""
    hexes: tuple[str, ...] = ()
    company: str = ""
    """Pointing at a railway's card also shows its last run."""
    price: int = 0
    """The space of the market that it is."""
    mine: int | None = None
    """The mine whose table of earnings it shows on request."""
    columns: int = 1
    """So many of its kind lie side by side."""
    tile: str = ""
    """The id of a tile that it shows above its lines."""
    faint: bool = False
    """Its tile is not to be had."""


def muted(text: str) -> Span:
    return Span(text, THEME.muted, small=True)


def tag(text: str) -> Span:
    return Span(text, small=True, fill=THEME.window, outline=THEME.line)


def warning(text: str) -> Span:
    return Span(text, THEME.loss, True, True, THEME.warning_tint, sign=Sign.WARNING)


def company_chip(charter: Charter, text: str = "", sign: Sign | None = None) -> Span:
    colour = THEME.company(charter)
    return Span(text or charter.id, THEME.ink_on(colour), True, True, colour, sign=sign)


def mine_chip(number: int, *, closed: bool = False) -> Span:
    fill = THEME.muted if closed else THEME.ink
    return Span(str(number), THEME.card, True, True, fill, align=0.5)


def prose(text: str, *, ruled: bool = False) -> Card:
    """Small text that wraps between its words."""
    words = [muted(f"{word} ") for word in unbroken(text).split(" ")]
    return Card((tuple(words),), (text,), ruled=ruled, tight=True)


def heading(text: str, *right: Span) -> Card:
    title = Span(text, THEME.muted, bold=True, small=True, elastic=True)
    return Card(((title, *right),), (text,), THEME.window)


def table_row(cells: Iterable[Span], first_share: float) -> Line:
    """A label, then cells of equal width."""
    label, *rest = cells
    share = (1 - first_share) / len(rest)
    return (label._replace(share=first_share), *[cell._replace(share=share) for cell in rest])

"""The play aids for a table: the market, the cards, the charters and an overview of the rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...drawing.geometry import HEX_WIDTH
from ...drawing.style import pen
from ...drawing.text import Text
from ..captions import GAME, rules_of
from ..flow import page_label
from ..options import MM, PrintOptions
from ..page import Page, inside, style_of
from ..subject import Subject
from ..typeset import MUTED, RULE, SMALL, paint_fitted, paragraph, placed
from .cards import paint_concession, paint_mine
from .charters import paint_charter
from .market import paint_market
from .overview import overview

Aid = Callable[[QPainter, QRectF], None]
"""Paints one card, one charter or a whole page within an area."""

_FOOT = 6 * MM
_OVERVIEW_SIZE = 9
_PADDING = 3 * MM
_SMALLEST_CARD, _SMALLEST_CHARTER = (62 * MM, 62 * MM), (190 * MM, 125 * MM)


def aid_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    """Returns the market, the cards, the charters and the overview."""
    components, style, upright = subject.components, style_of(options), options.paper
    scale = options.tile_millimetres * MM / HEX_WIDTH
    cards: list[Aid] = [
        *(partial(paint_mine, components, style, mine) for mine in components.mines.values()),
        *(partial(paint_concession, components, style, r) for r in components.railways.values()),
    ]
    charters: list[Aid] = [
        partial(paint_charter, components, style, charter, scale)
        for charter in components.charters.values()
    ]

    def paint_overview(painter: QPainter, area: QRectF) -> None:
        paint_fitted(painter, area, partial(overview, subject), _OVERVIEW_SIZE)

    rules = rules_of(subject)
    sheets: list[tuple[tuple[float, float], Aid]] = [
        (upright[::-1], partial(paint_market, components, style)),
        *((upright, sheet) for sheet in _to_cut(cards, _SMALLEST_CARD, upright, rules)),
        *((upright, sheet) for sheet in _to_cut(charters, _SMALLEST_CHARTER, upright, rules)),
        (upright, paint_overview),
    ]
    foot = f"{GAME} · {rules}"
    return [
        Page(*paper, partial(_paint, aid, inside(*paper), foot, page_label(number, len(sheets))))
        for number, (paper, aid) in enumerate(sheets, start=1)
    ]


def _to_cut(
    aids: Sequence[Aid], smallest: tuple[float, float], paper: tuple[float, float], rules: str
) -> Iterator[Aid]:
    """Yields pages on which the aids lie edge to edge, so that every cut runs straight across.

    Each aid names its rules, since it is cut away from the page's footer.
    """
    room = inside(*paper)
    columns, rows = int(room.width() / smallest[0]), int((room.height() - _FOOT) / smallest[1])

    def paint(some: Sequence[Aid], painter: QPainter, area: QRectF) -> None:
        width, height = area.width() / columns, area.height() / rows
        for number, aid in enumerate(some):
            row, column = divmod(number, columns)
            cell = QRectF(area.left() + column * width, area.top() + row * height, width, height)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(RULE, 0.4))
            painter.drawRect(cell)
            inner = cell.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING - SMALL)
            aid(painter, inner)
            name = Text(rules, SMALL, bold=False, prose=True).squeezed_to(inner.width())
            name.paint(painter, MUTED, inner.right() - name.width / 2, inner.bottom() + SMALL + 1)

    for start in range(0, len(aids), columns * rows):
        yield partial(paint, aids[start : start + columns * rows])


def _paint(aid: Aid, area: QRectF, foot: str, label: str, painter: QPainter) -> None:
    aid(painter, area.adjusted(0, 0, 0, -_FOOT))
    with placed(painter, area.left(), area.bottom() - _FOOT / 2):
        paragraph(foot, SMALL, area.width(), colour=MUTED).paint(painter)
        paragraph(label, SMALL, area.width(), colour=MUTED, align=1).paint(painter)

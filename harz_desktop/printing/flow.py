"""Tables, and blocks that run on over as many pages as they need."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QPainter

from ..drawing.style import pen
from ..drawing.text import Text
from .options import MM
from .page import Page, inside
from .typeset import (
    INK,
    MUTED,
    RULE,
    Block,
    beside,
    gap,
    paragraph,
    placed,
    stack,
    wrap,
)

BODY = 8
NONE = "–"
TEXT_MARGIN = 14 * MM
_FOOTER = 7 * MM
_PADDING = 2
_GUTTER = 7
_WIDEST_SPREAD = 40


class PrintedColumn(NamedTuple):
    title: str
    align: float = 0


class PrintedTable(NamedTuple):
    title: str
    columns: Sequence[PrintedColumn]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def blocks(self, width: float) -> list[Block]:
        notes = [note(self.note, width)] if self.note else []
        return [heading(self.title, width), *notes, *_rows(self.columns, self.rows, width)]


def listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things)) or NONE


def heading(words: str, width: float) -> Block:
    return stack([gap(11), paragraph(words, 11, width, bold=True), gap(2)])._replace(keep=True)


def note(words: str, width: float) -> Block:
    return stack([paragraph(words, BODY - 1, width, colour=MUTED), gap(2)])._replace(keep=True)


def _rows(
    columns: Sequence[PrintedColumn], rows: Sequence[Sequence[str]], width: float
) -> list[Block]:
    """Returns a block for each row. The first column is bold, and the widest ones wrap."""
    titles = [column.title for column in columns]
    wanted = [
        _GUTTER
        + max(Text(cell, BODY, bold, prose=True).width for cell in cells for bold in (False, True))
        for cells in zip(titles, *rows, strict=True)
    ]
    widths = _share(wanted, width)
    spread = min((width - sum(widths)) / (len(widths) - 1), _WIDEST_SPREAD)
    lefts = list(accumulate((room + spread for room in widths), initial=_GUTTER / 2))

    def row(cells: Sequence[str], title: bool = False) -> Block:
        parts = [
            paragraph(cell, BODY, room - _GUTTER + 0.01, bold=title or not n, align=column.align)
            for n, (cell, column, room) in enumerate(zip(cells, columns, widths, strict=True))
        ]

        def rule(painter: QPainter) -> None:
            painter.setPen(pen(INK, 0.6) if title else pen(RULE, 0.3))
            painter.drawLine(QLineF(0, 0, width, 0))

        return stack([gap(_PADDING), beside(parts, lefts), gap(_PADDING), Block(0, rule)])

    header = row(titles, title=True)._replace(keep=True)
    return [header, *(row(cells)._replace(header=header) for cells in rows)]


def _share(wanted: list[float], width: float) -> list[float]:
    """Returns the columns' widths. If room is short, the widest ones give way."""
    limit = width
    for done, each in enumerate(ranked := sorted(wanted)):
        limit = (width - sum(ranked[:done])) / (len(ranked) - done)
        if each > limit:
            break
    return [min(each, limit) for each in wanted]


def flow(
    blocks: Sequence[Block], paper: tuple[float, float], footer: str, rules: str = ""
) -> list[Page]:
    """Spreads blocks that were made for `text_width(paper)` over upright pages.

    A long footer is cut short, but the name of the rules beside the page number is not.
    """
    area = inside(*paper, TEXT_MARGIN)
    filled: list[list[Block]] = [[]]
    group: list[Block] = []
    for number, block in enumerate(blocks, start=1):
        group.append(block)
        if block.keep and number < len(blocks):
            continue
        if filled[-1] and stack(filled[-1] + group).height > area.height() - _FOOTER:
            filled.append([group[0].header] if group[0].header else [])
        filled[-1] += group
        group = []
    pages = []
    for number, content in enumerate(filled, start=1):
        label = " · ".join(filter(None, (rules, page_label(number, len(filled)))))
        pages.append(Page(*paper, partial(_paint, stack(content), area, footer, label)))
    return pages


def text_width(paper: tuple[float, float]) -> float:
    return paper[0] - 2 * TEXT_MARGIN


def page_label(number: int, count: int) -> str:
    text = QCoreApplication.translate("Print", "Page {number} of {count}")
    return text.format(number=number, count=count)


def _paint(content: Block, area: QRectF, footer: str, label: str, painter: QPainter) -> None:
    with placed(painter, area.left(), area.top()):
        content.paint(painter)
    room = area.width() - Text(label, 7, bold=False, prose=True).width - 8 * MM
    foot = QRectF(area.left(), area.bottom() - _FOOTER + 2 * MM, room, 5 * MM)
    first, *rest = wrap(footer, 7, foot.width())
    with placed(painter, foot.left(), foot.top()):
        paragraph(first.words + "…" * bool(rest), 7, area.width(), colour=MUTED).paint(painter)
        paragraph(label, 7, area.width(), colour=MUTED, align=1).paint(painter)

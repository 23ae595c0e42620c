"""Blocks of plain text and pictures, set one below the other."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..drawing.items import Drawing
from ..drawing.text import FINEST, Text

INK = "#000000"
MUTED = "#484848"
RULE = "#a0a0a0"
LEADING = 1.25
SMALLEST_POINTS = 6.5
SMALL = ceil(SMALLEST_POINTS)
"""The smallest size of prose."""


class Block(NamedTuple):
    """Something of a known height, which is painted from its top left corner."""

    height: float
    paint: Drawing
    keep: bool = False
    """Whether it stays on one page with the next block."""
    header: "Block | None" = None
    """What stands above it if it starts a page."""


@contextmanager
def placed(painter: QPainter, x: float, y: float, scale: float = 1) -> Iterator[None]:
    """Moves the painter's origin, and scales it, for the length of a `with` block."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def text_size_for(scale: float) -> int:
    """Returns the size of the board's text for a scale in points per scene unit."""
    return max(FINEST, ceil(SMALLEST_POINTS / scale))


def wrap(words: str, size: int, width: float, bold: bool = False) -> list[Text]:
    """Breaks a text into lines. A word is broken only if it is too long for a line of its own."""
    lines, line = [], partial(Text, size=size, bold=bold, prose=True)
    for rest in words.split("\n"):
        while line(rest).width > width:
            if (end := len(line(rest).cut_to(width).words)) == len(rest):
                break
            if (space := rest.rfind(" ", 1, end + 1)) > 0:
                end = space
            lines.append(line(rest[:end]))
            rest = rest[end:].lstrip(" ")
        lines.append(line(rest))
    return lines


def paragraph(
    words: str, size: int, width: float, *, bold: bool = False, colour: str = INK, align: float = 0
) -> Block:
    """Sets wrapped text. `align` is 0 for flush left, 0.5 for centred, 1 for flush right."""
    lines = wrap(words, size, width, bold)

    def paint(painter: QPainter) -> None:
        for number, line in enumerate(lines):
            x = (width - line.width) * align + line.width / 2
            line.paint(painter, colour, x, (number + 0.5) * size * LEADING)

    return Block(len(lines) * size * LEADING, paint)


def gap(height: float, keep: bool = False) -> Block:
    return Block(height, lambda painter: None, keep)


def stack(blocks: Iterable[Block], spacing: float = 0) -> Block:
    parts = list(blocks)

    def paint(painter: QPainter) -> None:
        y = 0.0
        for part in parts:
            with placed(painter, 0, y):
                part.paint(painter)
            y += part.height + spacing

    return Block(sum(part.height for part in parts) + spacing * max(len(parts) - 1, 0), paint)


def beside(blocks: Sequence[Block], lefts: Sequence[float], align: float = 0) -> Block:
    """Sets blocks side by side. `align` is 0 for level tops and 0.5 for level middles."""
    height = max(block.height for block in blocks)

    def paint(painter: QPainter) -> None:
        for block, left in zip(blocks, lefts, strict=False):
            with placed(painter, left, (height - block.height) * align):
                block.paint(painter)

    return Block(height, paint)


def grid(blocks: Sequence[Block], cell_width: float, width: float, align: float = 0) -> list[Block]:
    """Sets blocks in rows of as many as fit."""
    count = max(int(width / cell_width + 1e-6), 1)
    lefts = [cell_width * column for column in range(count)]
    return [
        beside(blocks[start : start + count], lefts, align)
        for start in range(0, len(blocks), count)
    ]


def paint_fitted(
    painter: QPainter, area: QRectF, make: Callable[[int, float], Block], largest: int
) -> None:
    """Paints what `make(size, width)` gives, at the largest size of text that fits the area."""
    for size in range(max(largest, SMALL), SMALL - 1, -1):
        block = make(size, area.width())
        if block.height <= area.height():
            break
    with placed(painter, area.left(), area.top(), area.height() / max(block.height, area.height())):
        block.paint(painter)

"""How wide a table's columns are in the room that it has, and how tall its rows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from .model import Cell, Column, Row, as_spans
from .painter import span_painter
from .spans import Spans, muted, prose

_WIDGET_MARGIN = 4
_LEAST_EMS = 4


class Measures(NamedTuple):
    widths: list[int]
    """A column that is left out has none."""
    heights: list[int]
    titles: int
    """The height of the titles."""
    runs: list[tuple[int, int, int]]
    """For each cell that runs through several columns: its row, its column and their number."""


def measure(rows: Sequence[Row], columns: Sequence[Column], room: int) -> Measures:
    paint = span_painter()
    widths, heights, runs = _widths(rows, columns, room), [], []
    for place, row in enumerate(rows):
        height = paint.line_height
        for first, count, cell in _cells(row):
            if width := sum(widths[first : first + count]):
                height = max(height, _height(cell, width))
            if count > 1:
                runs.append((place, first, count))
        heights.append(height + 2 * paint.gap * row.ruled + 1)
    titles = [
        _height(title_spans(column), width) + paint.line_height * bool(column.group) + 2
        for column, width in zip(columns, widths, strict=True)
        if column.title and width
    ]
    return Measures(widths, heights, max(titles, default=0), runs)


def title_spans(column: Column) -> Spans:
    return prose(column.title) if isinstance(column.title, str) else (column.title,)


def _widths(rows: Sequence[Row], columns: Sequence[Column], room: int) -> list[int]:
    paint = span_painter()
    if len(columns) == 1:
        return [room]
    # A title may take two lines.
    widths = [
        max([paint.width(title) * 2 // 3, *[paint.width((word,)) for word in title]])
        for title in map(title_spans, columns)
    ]
    for row in rows:
        for first, count, cell in _cells(row):
            if count == 1:
                widths[first] = max(widths[first], _width(cell))
    places = range(len(columns))
    for rank in sorted({column.optional for column in columns} - {0}, reverse=True):
        if sum(_under_groups(columns, widths)) > room:
            widths = [0 if columns[n].optional == rank else widths[n] for n in places]
    widths = _under_groups(columns, widths)
    growing = [n for n in places if columns[n].grows and widths[n]]
    if sum(widths) < room and not growing:
        growing = [n for n in places if widths[n]]
    for done, place in enumerate(growing):
        spare = (room - sum(widths)) // (len(growing) - done)
        widths[place] = max(widths[place] + spare, min(widths[place], _LEAST_EMS * paint.em))
    return widths


def _under_groups(columns: Sequence[Column], widths: Sequence[int]) -> list[int]:
    """Widens the columns under each shared title until it has room."""
    widened = list(widths)
    shown = [place for place, width in enumerate(widths) if width]
    for group, members in groupby(shown, key=lambda place: columns[place].group):
        places = list(members)
        lacking = span_painter().width((muted(group),)) - sum([widths[n] for n in places])
        for place in places:
            widened[place] += max(0, ceil(lacking / len(places)))
    return widened


def _cells(row: Row) -> Iterator[tuple[int, int, Cell]]:
    """Yields each cell with its first column and the number of columns that it takes."""
    firsts = [place for place, cell in enumerate(row.cells) if cell is not None]
    for first, end in zip(firsts, [*firsts[1:], len(row.cells)], strict=True):
        yield first, end - first, row.cells[first]


def _width(cell: Cell) -> int:
    if isinstance(cell, QWidget):
        return cell.sizeHint().width() + _WIDGET_MARGIN
    return span_painter().width(as_spans(cell))


def _height(cell: Cell, width: int) -> int:
    if isinstance(cell, QWidget):
        return cell.heightForWidth(width - _WIDGET_MARGIN)
    return len(span_painter().lines(as_spans(cell), width)) * span_painter().line_height

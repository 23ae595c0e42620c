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
        height = round(row.lines * paint.line_height)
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
    widths = list(map(_title_width, columns))
    for row in rows:
        for first, count, cell in _cells(row):
            if count == 1:
                widths[first] = max(widths[first], _width(cell))
    widths = [round(each.ems * paint.em) or w for each, w in zip(columns, widths, strict=True)]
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
        least = min(widths[place], _least_width(rows, columns, place)) if spare < 0 else 0
        widths[place] = max(widths[place] + spare, least)
    return widths


def _least_width(rows: Sequence[Row], columns: Sequence[Column], place: int) -> int:
    """Returns the width in which a column's cells wrap, but only names are cut short."""
    paint = span_painter()
    own = [
        cell for row in rows for first, count, cell in _cells(row) if (first, count) == (place, 1)
    ]
    spans = [*title_spans(columns[place]), *[span for cell in own for span in as_spans(cell)]]
    return max(
        _LEAST_EMS * paint.em, *[paint.width((each,)) * (not each.stretch) for each in spans]
    )


def _title_width(column: Column) -> int:
    """A title may take two lines, unless it lies under another."""
    title, width = title_spans(column), span_painter().width
    if column.group:
        return width(title)
    return max([width(title) * 3 // 5, *[width((word,)) for word in title]])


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
        return max(cell.heightForWidth(width - _WIDGET_MARGIN), cell.minimumSizeHint().height())
    return len(span_painter().lines(as_spans(cell), width)) * span_painter().line_height

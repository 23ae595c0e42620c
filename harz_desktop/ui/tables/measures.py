"""How wide a table's columns are in the room that it has, and how tall its rows."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from .model import Column, Row, as_spans, filled_cells, padded
from .painter import span_painter
from .spans import Spans, muted, prose

_WIDGET_MARGIN = 4
_LEAST_EMS = 4


class Measures(NamedTuple):
    widths: list[int]
    """A column that is left out has the width 0."""
    heights: list[int]
    titles: int
    """The height of the titles."""

    @property
    def height(self) -> int:
        return self.titles + sum(self.heights)


class Ruler:
    """Measures a table for any room, and keeps the results, since layouts ask again and again."""

    def __init__(self, rows: Sequence[Row], columns: Sequence[Column]) -> None:
        self.rows, self.columns = padded(rows, len(columns)), columns
        self._titles = list(map(title_spans, columns))
        self._cells = [(n, *cell) for n, row in enumerate(self.rows) for cell in filled_cells(row)]
        self.widgets = [
            (n, a, b, cell) for n, a, b, cell in self._cells if not isinstance(cell, tuple)
        ]
        """The widgets among the cells in reading order, each after its row and its columns."""
        self._paint = span_painter()
        self._known: dict[int, Measures] = {}

    def at(self, room: int) -> Measures:
        if not self._known or self._paint is not span_painter():
            self._paint, self._known = span_painter(), {}
            self._wanted = self._wanted_widths()
        if room not in self._known:
            widths = self._widths(room) if len(self.columns) > 1 else [room]
            titles = [
                self._height(title, width) + self._paint.line_height * bool(column.group) + 2
                for column, title, width in zip(self.columns, self._titles, widths, strict=False)
                if column.title and width
            ]
            self._known[room] = Measures(widths, self._heights(widths), max(titles, default=0))
        return self._known[room]

    def _wanted_widths(self) -> list[int]:
        """Returns the widths in which no cell wraps. A title may, once, unless it has a group."""
        width, widths = self._paint.width, []
        for column, title in zip(self.columns, self._titles, strict=True):
            breaks = [0] if column.group else range(len(title))
            widths.append(min([max(width(title[:n]), width(title[n:])) for n in breaks]))
        for _, place, end, content in self._cells:
            if end == place + 1:
                widths[place] = max(widths[place], self._width(content))
        fixed = [round(column.ems * self._paint.em) for column in self.columns]
        return [given or wanted for given, wanted in zip(fixed, widths, strict=True)]

    def _widths(self, room: int) -> list[int]:
        columns, widths, places = self.columns, self._wanted, range(len(self.columns))
        for rank in sorted({column.optional for column in columns} - {0}, reverse=True):
            if sum(self._under_groups(widths)) > room:
                widths = [0 if columns[n].optional == rank else widths[n] for n in places]
        widths = self._under_groups(widths)
        growing = [n for n in places if columns[n].grows and widths[n]]
        if sum(widths) < room and not growing:
            growing = [n for n in places if widths[n]]
        for done, place in enumerate(growing):
            spare = (room - sum(widths)) // (len(growing) - done)
            least = min(widths[place], self._least_width(place)) if spare < 0 else 0
            widths[place] = max(widths[place] + spare, least)
        return widths

    def _least_width(self, column: int) -> int:
        """Returns the width in which a column's cells wrap, but only names are cut short."""
        own = [cell for _, first, end, cell in self._cells if (first, end) == (column, column + 1)]
        spans = [span for cell in (self._titles[column], *own) for span in as_spans(cell)]
        whole = [self._paint.width((span,)) for span in spans if not span.stretch]
        return max([_LEAST_EMS * self._paint.em, *whole])

    def _under_groups(self, widths: Sequence[int]) -> list[int]:
        """Returns the widths, with more for the columns under a shared title that lacks room."""
        widened, shown = list(widths), [place for place, width in enumerate(widths) if width]
        for group, members in groupby(shown, key=lambda place: self.columns[place].group):
            places = list(members)
            lacking = self._paint.width((muted(group),)) - sum([widths[n] for n in places])
            for place in places:
                widened[place] += max(0, ceil(lacking / len(places)))
        return widened

    def _heights(self, widths: Sequence[int]) -> list[int]:
        paint, rows = self._paint, self.rows
        heights = [round(row.lines * paint.line_height) for row in rows]
        for row, first, end, content in self._cells:
            if width := sum(widths[first:end]):
                heights[row] = max(heights[row], self._height(content, width))
        return [
            each + 2 * paint.gap * row.ruled + 1 for each, row in zip(heights, rows, strict=True)
        ]

    def _width(self, content: Spans | QWidget) -> int:
        if not isinstance(content, tuple):
            return content.sizeHint().width() + _WIDGET_MARGIN
        return self._paint.width(content)

    def _height(self, content: Spans | QWidget, width: int) -> int:
        if not isinstance(content, tuple):
            wrapped = content.heightForWidth(width - _WIDGET_MARGIN)
            return max(wrapped, content.minimumSizeHint().height())
        return len(self._paint.lines(content, width)) * self._paint.line_height


def title_spans(column: Column) -> Spans:
    return prose(column.title) if isinstance(column.title, str) else (column.title,)

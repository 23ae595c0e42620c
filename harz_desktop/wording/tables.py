"""Tables for spreadsheets, in which the players' text stays text."""

import csv
from collections.abc import Iterable, Sequence
from html import escape
from io import StringIO

Cell = str | int
"""Numbers are passed as numbers, so that a negative one is not taken for a formula."""

_FORMULA_STARTS = ("=", "+", "-", "@")


def guard_cell(cell: Cell) -> str:
    """Puts an apostrophe before a text such as `=1+1`, which a spreadsheet would run."""
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return str(cell)


def as_delimited(rows: Iterable[Sequence[Cell]], delimiter: str = "\t") -> str:
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(guard_cell, row) for row in rows)
    return text.getvalue()


def as_html(rows: Iterable[Sequence[Cell]]) -> str:
    """Returns an HTML table. The first row holds the column titles."""
    lines = []
    for number, row in enumerate(rows):
        tag = "td" if number else "th"
        cells = "".join(f"<{tag}>{escape(guard_cell(cell))}</{tag}>" for cell in row)
        lines.append(f"<tr>{cells}</tr>")
    return '<meta charset="utf-8"><table>' + "".join(lines) + "</table>"

"""The rows and columns of a table, as plain values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from ..colours import Ink
from ..theme import THEME
from ..widgets.text import tool_tip
from .spans import Span, Spans, muted

Cell = str | int | Span | Spans | QWidget | None
"""A cell of None lets the one to its left run on through this column."""
Index = QModelIndex | QPersistentModelIndex

_TEXT, _PAINTED = (str, int), (tuple, str, int)
"""Kinds of cell. Testing for these is far quicker than testing for a widget."""
_TEXT_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class Column(NamedTuple):
    title: str | Span = ""
    cell: Callable[[Any], Cell] = str
    """Returns the column's cell for an item, when `cells_of` makes a row."""
    align: float = 1
    """Where the cells' contents lie: 0 is left, 0.5 the middle and 1 right."""
    grows: bool = False
    """Whether the column takes the spare room, and gives way where there is too little."""
    group: str = ""
    """A second title above the column's own, which it shares with its neighbours."""
    optional: int = 0
    """Where room is short, the columns with the highest number are left out first."""
    ems: float = 0
    """A fixed width in units of the font's height, or 0 for the width that its contents need."""
    tip: str = ""
    ground: Ink = ""


class Row(NamedTuple):
    cells: Sequence[Cell]
    """If there are too few, the first one runs on, so that the others fill the last columns."""
    sentences: Sequence[str] = ()
    """The row in words, for the tool tip and for screen readers."""
    ground: Ink = ""
    stripe: Ink = ""
    """The colour of a bar down its left edge."""
    ruled: bool = False
    """Whether the row has a line above it, and more room."""
    lines: float = 1
    """The row's least height, in lines of text."""
    current: bool = False
    """Whether the row is the current one, which the table scrolls into view."""
    hexes: Sequence[str] = ()
    """The hexes that light up on the board while the row is pointed at."""
    key: object = None
    """What the row stands for. With a railway's id, pointing at it also shows the last run."""
    commands: Mapping[int, str] = {}
    """What a click on a cell does, by column, for the tool tip and for screen readers."""


def heading(*titles: str) -> Row:
    """Returns a row of titles for the rows below it."""
    return Row([muted(title) for title in titles], titles, THEME.window)


def cells_of(columns: Sequence[Column], item: object) -> list[Cell]:
    return [column.cell(item) for column in columns]


def as_spans(cell: Cell) -> Spans:
    """Returns a cell's spans. A widget and None have none."""
    if isinstance(cell, tuple):
        return (cell,) if isinstance(cell, Span) else cell
    return (Span(cell),) if isinstance(cell, _TEXT) else ()


def filled_cells(row: Row) -> list[tuple[int, int, Spans | QWidget]]:
    """Returns each cell's first column, the column after its last, and its content."""
    end = len(row.cells)
    filled: list[tuple[int, int, Spans | QWidget]] = []
    for first in reversed(range(end)):
        if (cell := row.cells[first]) is not None:
            filled.append((first, end, as_spans(cell) if isinstance(cell, _PAINTED) else cell))
            end = first
    return filled[::-1]


def plain(cell: Cell) -> str | int:
    """Returns the cell's number, or else its words."""
    texts = [span.text for span in as_spans(cell) if span.text not in ("", "\n", "–")]
    return texts[0] if len(texts) == 1 else " ".join(map(str, texts))


def declared(rows: Sequence[Row], columns: Sequence[str | Column] = ()) -> list[Column]:
    """Makes a column of each plain title, or of each cell: first text, and then figures."""
    columns = columns or [""] * max([len(row.cells) for row in rows], default=1)
    return [
        Column(each, align=bool(place), grows=not place) if isinstance(each, str) else each
        for place, each in enumerate(columns)
    ]


def padded(rows: Sequence[Row], columns: int) -> list[Row]:
    """Returns the rows with a cell for each of so many columns."""
    return [
        row._replace(cells=[row.cells[0], *[None] * lacking, *row.cells[1:]])
        if (lacking := columns - len(row.cells))
        else row
        for row in rows
    ]


class TableModel(QAbstractTableModel):
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()

    def fill(self, rows: Sequence[Row], columns: Sequence[Column]) -> None:
        self.beginResetModel()
        self.rows, self.columns = padded(rows, len(columns)), columns
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if command := row.commands.get(index.column()):
            row = Row([command] * len(row.cells), [command])
        if role == Qt.ItemDataRole.ToolTipRole and row.sentences:
            return tool_tip(*row.sentences)
        if role == Qt.ItemDataRole.AccessibleTextRole and row.sentences and not index.column():
            return " ".join(row.sentences)
        return str(plain(row.cells[index.column()])) if role in _TEXT_ROLES else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        title = f"{column.group} {plain(column.title)}".strip()
        if role == Qt.ItemDataRole.ToolTipRole and title:
            return tool_tip(column.tip or title)
        return title if role in _TEXT_ROLES else None

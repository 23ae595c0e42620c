"""The rows and columns of a table, as plain values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from ..colours import Ink
from ..theme import THEME
from ..widgets.text import tool_tip
from .spans import Span, Spans, muted

Cell = str | int | Span | Spans | QWidget | None
"""None lets the cell to its left run on through this column."""
Index = QModelIndex | QPersistentModelIndex

_TEXT_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class Column(NamedTuple):
    title: str | Span = ""
    cell: Callable[[Any], Cell] = str
    """Returns its cell for an item. Only `cells_of` asks for that."""
    align: float = 1
    """From 0 at the left to 1 at the right."""
    grows: bool = False
    """It takes the spare room, and gives way where there is too little."""
    group: str = ""
    """A title above its own, which it shares with its neighbours."""
    optional: int = 0
    """Where room is short, the columns with the highest number are left out first."""
    ems: float = 0
    """A fixed width in the font's height, whatever its title and cells need."""
    tip: str = ""
    ground: Ink = ""


class Row(NamedTuple):
    cells: Sequence[Cell]
    """If there are too few, the first one runs on, so that the others fill the last columns."""
    sentences: Sequence[str] = ()
    """All that it shows and a little more, for the tool tip and for screen readers."""
    ground: Ink = ""
    stripe: Ink = ""
    """The colour of a bar down its left edge."""
    ruled: bool = False
    """It has a line above it, and more room."""
    lines: float = 1
    """Its least height."""
    current: bool = False
    """It is scrolled into view when it becomes so."""
    hexes: Sequence[str] = ()
    """They light up on the board while it is pointed at."""
    key: object = None
    """What it stands for. Pointing at a railway's id also shows its last run."""
    commands: Mapping[int, str] = {}
    """What a click on a cell does, by column, for the tool tip and for screen readers."""


def heading(*titles: str) -> Row:
    """Returns a row of titles for the rows below it."""
    return Row([muted(title) for title in titles], titles, THEME.window)


def cells_of(columns: Sequence[Column], item: object) -> list[Cell]:
    return [column.cell(item) for column in columns]


def as_spans(cell: Cell) -> Spans:
    if isinstance(cell, str | int):
        return (Span(cell),)
    if isinstance(cell, Span):
        return (cell,)
    return () if cell is None or isinstance(cell, QWidget) else cell


def filled_cells(row: Row) -> Iterator[tuple[int, int, Spans | QWidget]]:
    """Yields each cell's first column, the column after its last, and its content."""
    end = len(row.cells)
    for first in reversed(range(end)):
        if (cell := row.cells[first]) is not None:
            yield first, end, cell if isinstance(cell, QWidget) else as_spans(cell)
            end = first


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

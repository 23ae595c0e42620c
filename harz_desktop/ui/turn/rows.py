"""A table whose rows are buttons. One widget per row keeps a long list quick to build."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self, TypeVar

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QEnterEvent, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...drawing.style import pen
from ...engine import Move
from ...wording.terms import signed_money
from ..tables.painter import span_painter
from ..tables.signs import Sign, paint_sign
from ..tables.spans import Span
from ..theme import THEME, follow_theme
from ..widgets.layouts import Beside
from ..widgets.move_button import MoveButton
from ..widgets.text import tool_tip
from .folds import Fold
from .parts import Stack, reason
from .situation import Situation, text_lines

_PAD, _GAP = 7, 9
_Row = TypeVar("_Row", bound="Row")


class Cell(NamedTuple):
    text: str
    colour: str = "ink"
    """The name of one of the theme's colours."""


NOTHING = Cell("–", "muted")


def gain_cell(amount: int) -> Cell:
    return Cell(signed_money(amount), "gain" if amount > 0 else "loss" if amount else "muted")


class Rows(Stack):
    """The first column takes the spare room; the others hold figures and are as wide as those."""

    def __init__(self, situation: Situation, *titles: str) -> None:
        super().__init__(spacing=2)
        self.situation = situation
        self.titles = titles
        self.rows: list[Row] = []
        follow_theme(self, self._measure_columns)
        if titles:
            self.add(_Titles(self))

    def offer(self, move: Move, *cells: str | Cell) -> "Row":
        """A row that makes the move."""
        row = self.append(Row(self, cells))
        self.situation.offer(row, move)
        row.setAccessibleName(f"{self.situation.words.move(move)}. {row.accessibleName()}")
        return row

    def fold(
        self, name: str, build: Callable[[], QWidget], *cells: str | Cell, opened: bool = False
    ) -> "FoldRow":
        """A row that opens to show more."""
        row = self.append(FoldRow(self, cells))
        Fold(self.situation, name, build, row, partial(self._put_below, row), opened=opened)
        return row

    def _put_below(self, row: QWidget, content: QWidget) -> None:
        self.box.insertWidget(self.box.indexOf(row) + 1, content)

    def explain(self) -> None:
        """Where no row is open to the player, say why below them."""
        refusals = [row.refusal for row in self.rows if row.refusal]
        if refusals and len(refusals) == len(self.rows):
            self.add(reason(self.situation, refusals[0]))

    def columns(self, area: QRect) -> list[QRect]:
        area, figures = area.adjusted(_PAD, 0, -_PAD, 0), []
        for width in reversed(self.widths):
            figures.append(QRect(area.right() + 1 - width, area.top(), width, area.height()))
            area.setRight(area.right() - width - _GAP)
        return [area, *reversed(figures)]

    def append(self, row: _Row) -> _Row:
        self._widen_for(row)
        self.rows.append(row)
        self.add(row)
        return row

    def _measure_columns(self) -> None:
        self.widths = [self._width(title) for title in self.titles[1:]]
        for row in self.rows:
            self._widen_for(row)

    def _widen_for(self, row: "Row") -> None:
        for place, cell in enumerate(row.cells[1:]):
            if place == len(self.widths):
                self.widths.append(0)
            self.widths[place] = max(self.widths[place], self._width(cell.text))

    def _width(self, text: str) -> int:
        return min(span_painter().span_width(Span(text)), text_lines(5))


class Choices(Rows):
    """Its rows lie side by side, as far as there is room."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self._beside = Beside(least_ems=12)
        self.add(self._beside)

    def append(self, row: _Row) -> _Row:
        self.rows.append(row)
        self._beside.add(row)
        self.setMaximumWidth(text_lines(11) * len(self.rows))
        return row


class _Titles(QWidget):
    def __init__(self, table: Rows) -> None:
        super().__init__()
        self._table = table
        follow_theme(self, lambda: self.setFixedHeight(text_lines(1.05)))

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = [Cell(title, "muted") for title in self._table.titles]
        with QPainter(self) as painter:
            _paint_cells(painter, cells, self._table.columns(self.rect()))


class Row(MoveButton):
    def __init__(self, table: Rows, cells: Sequence[str | Cell]) -> None:
        super().__init__(table.situation.session)
        self.table = table
        self.cells = [Cell(cell) if isinstance(cell, str) else cell for cell in cells]
        self.details: list[Cell] = []
        self.marker: QIcon | None = None
        self._cut_short = False
        titles = ["", *table.titles[1:], *[""] * len(cells)]
        figures = [f"{title} {cell.text}" for title, cell in zip(titles, self.cells, strict=False)]
        self.setAccessibleName(", ".join(figure.strip() for figure in figures))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        follow_theme(self, self._fit_height)

    def about(self, *operators: int | str) -> Self:
        """Show the first one's marker, and mark them all on the board under the pointer."""
        self.marker = self.table.situation.icon(operators[0])
        self.hexes = self.table.situation.hexes(*operators)
        return self

    def detail(self, text: str, colour: str = "muted") -> Self:
        """A further line in small type."""
        self.details.append(Cell(text, colour))
        self.setAccessibleName(f"{self.accessibleName()}, {text}")
        self._fit_height()
        return self

    def _fit_height(self) -> None:
        self.setFixedHeight(text_lines(1.6) + len(self.details) * text_lines(0.9))

    def enterEvent(self, event: QEnterEvent) -> None:
        lines = [self.accessibleName()] * self._cut_short + [self.accessibleDescription()]
        self.setToolTip(tool_tip(*filter(None, lines)) if any(lines) else "")
        super().enterEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = QRect(0, 0, self.width(), text_lines(1.6))
        columns = self.table.columns(top)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first = columns[0]
            first.setLeft(first.left() + 3 * bool(self.property("destroys")))
            first.setLeft(first.left() + self._paint_sign(painter, first))
            if self.marker:
                side = text_lines(1.25)
                self.marker.paint(painter, QRect(first.topLeft(), QSize(side, first.height())))
                first.setLeft(first.left() + side + 5)
            self._cut_short = _paint_cells(painter, list(map(self._inked, self.cells)), columns)
            line = QRect(first.left(), top.height() - 5, 0, text_lines(0.9))
            line.setRight(columns[-1].right())
            for cell in self.details:
                self._cut_short |= _paint_cells(painter, [self._inked(cell)], [line], small=True)
                line.translate(0, line.height())

    def _inked(self, cell: Cell) -> Cell:
        if self.property("refused"):
            return cell._replace(colour="muted")
        return cell._replace(colour="on_accent") if self.isDefault() else cell

    def _paint_sign(self, painter: QPainter, area: QRect) -> int:
        """Returns the room that it takes."""
        return 0


class FoldRow(Row):
    def _paint_sign(self, painter: QPainter, area: QRect) -> int:
        side, ink = text_lines(0.55), getattr(THEME, self._inked(NOTHING).colour)
        centre = QPointF(area.left() + side / 2, area.height() / 2)
        paint_sign(painter, Sign.DOWN if self.isChecked() else Sign.TO_ACT, centre, side, ink)
        return side + 4


class Tick(Row):
    """A row that is ticked by a click anywhere on it, or by Space."""

    def _paint_sign(self, painter: QPainter, area: QRect) -> int:
        side = text_lines(0.85)
        box = QRectF(area.left(), (area.height() - side) / 2, side, side)
        painter.setPen(pen(str(THEME.accent if self.isChecked() else THEME.muted), 1))
        painter.setBrush(QColor(str(THEME.accent if self.isChecked() else THEME.card)))
        painter.drawRoundedRect(box, 3, 3)
        if self.isChecked():
            paint_sign(painter, Sign.CONNECTED, box.center(), 0.7 * side, THEME.on_accent)
        return side + 7


def _paint_cells(
    painter: QPainter, cells: Sequence[Cell], columns: Sequence[QRect], *, small: bool = False
) -> bool:
    """Returns whether a text had to be cut short."""
    paint, cut_short = span_painter(), False
    for place, (cell, area) in enumerate(zip(cells, columns, strict=False)):
        span = Span(cell.text, getattr(THEME, cell.colour), small=small, align=bool(place))
        cut_short |= paint.span_width(span) > area.width() + 1
        paint.draw(painter, span, area)
    return cut_short

"""Rows of a table that are buttons: each makes a move, opens a fold or is ticked."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Self, TypeVar

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine import Move
from ...engine.moves import Operator
from ..colours import Ink
from ..tables.measures import Ruler
from ..tables.model import Row, declared
from ..tables.painter import CLEAR, span_painter
from ..tables.signs import TableSign
from ..tables.spans import Span, Spans, company_chip, muted
from ..theme import THEME, follow_theme
from ..widgets.move_button import MoveButton
from ..widgets.text import set_role, tool_tip
from .folds import Fold
from .parts import Stack, reason, warning
from .situation import Situation, text_lines

_Button = TypeVar("_Button", bound="RowButton")


class ButtonRows(Stack):
    """Stacks `RowButton`s with equally many cells under their titles, in common columns."""

    def __init__(self, situation: Situation, *titles: str) -> None:
        super().__init__(spacing=2)
        self.situation, self.titles = situation, titles
        self.rows: list[RowButton] = []
        if titles:
            follow_theme(self, lambda: self.setContentsMargins(0, span_painter().line_height, 0, 0))

    def append(self, row: _Button) -> _Button:
        self.rows.append(row)
        self.add(row)
        return row

    def offer(self, move: Move, *cells: str | Span) -> "RowButton":
        """Adds a row that makes the move."""
        row = self.append(RowButton(self, cells))
        self.situation.offer(row, move)
        row.setAccessibleName(f"{self.situation.words.move(move)}. {row.accessibleName()}")
        return row

    def fold(
        self,
        name: str,
        build: Callable[[], QWidget],
        *cells: str | Span,
        opened: bool = False,
        refused: bool = False,
    ) -> "RowButton":
        """Adds a row that opens to show what `build` makes."""
        row = self.append(FoldButton(self, cells))
        set_role(row, refused, "refused")
        Fold(self.situation, name, build, row, partial(self._put_below, row), opened=opened)
        return row

    def warn_of(self, move: Move) -> None:
        """Adds the grave consequences of a legal move, if it has any."""
        if warnings := self.situation.hint(move).warnings:
            self.add(warning(*warnings))

    def explain(self) -> None:
        """Adds the reason if all rows are refused."""
        refusals = [row.refusal for row in self.rows if row.refusal]
        if refusals and len(refusals) == len(self.rows):
            self.add(reason(self.situation, refusals[0]))

    def draw(self, painter: QPainter, cells: Sequence[Spans], area: QRect) -> bool:
        """Paints a line of cells in the columns, and returns whether the first was cut short."""
        columns, area = self._ruler.columns, area.adjusted(2, 0, -2, 0)
        widths = self._ruler.at(area.width()).widths
        span_painter().draw_row(painter, Row(cells), columns, widths, area, CLEAR)
        return span_painter().width(cells[0]) > widths[0] + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.titles:
            with QPainter(self) as painter:
                area = QRect(0, 0, self.width(), span_painter().line_height)
                self.draw(painter, self._heading(), area)

    @cached_property
    def _ruler(self) -> Ruler:
        lines = [Row(self._heading())] * bool(self.titles) + [Row(row.line()) for row in self.rows]
        return Ruler(lines, declared(lines))

    def _heading(self) -> list[Spans]:
        return [(muted(title)._replace(stretch=not n),) for n, title in enumerate(self.titles)]

    def _put_below(self, row: QWidget, content: QWidget) -> None:
        self.box.insertWidget(self.box.indexOf(row) + 1, content)


class RowButton(MoveButton):
    def __init__(self, table: ButtonRows, cells: Sequence[str | Span]) -> None:
        super().__init__(table.situation.session)
        self.table = table
        self.cells = [Span(cell) if isinstance(cell, str) else cell for cell in cells]
        self.details: list[Span] = []
        self._chips: Spans = ()
        self._cut_short = False
        titles = ["", *table.titles[1:], *[""] * len(cells)]
        figures = [f"{title} {cell.text}" for title, cell in zip(titles, self.cells, strict=False)]
        self.setAccessibleName(", ".join(figure.strip() for figure in figures))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def about(self, *operators: Operator) -> Self:
        """Marks these on the board while it is pointed at, and shows a company's sign."""
        charters = self.session.game.components.charters
        self._chips = tuple([company_chip(charters[str(id)]) for id in operators if id in charters])
        self.hexes = self.table.situation.hexes(*operators)
        return self

    def detail(self, text: str, ink: Ink = THEME.muted) -> Self:
        """Adds a line in small type."""
        self.details.append(Span(text, ink, small=True, stretch=1))
        self.setAccessibleName(f"{self.accessibleName()}, {text}")
        return self

    def line(self) -> list[Spans]:
        """Returns the cells of its first line, as they look now."""
        name, *figures = map(self._inked, self.cells)
        return [(*self._signs(), name._replace(stretch=1)), *[(each,) for each in figures]]

    def sizeHint(self) -> QSize:
        return QSize(0, text_lines(1.6) + len(self.details) * text_lines(0.9))

    def enterEvent(self, event: QEnterEvent) -> None:
        lines = [self.accessibleName()] * self._cut_short + [self.accessibleDescription()]
        self.setToolTip(tool_tip(*filter(None, lines)) if any(lines) else "")
        super().enterEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint, area = span_painter(), QRect(0, 0, self.width(), text_lines(1.6))
        indent = sum([paint.span_width(sign) + paint.gap for sign in self._signs()])
        with QPainter(self) as painter:
            self._cut_short = self.table.draw(painter, self.line(), area)
            area = QRect(indent + 2, area.height() - 5, self.width() - indent - 4, text_lines(0.9))
            for detail in self.details:
                paint.draw_cell(painter, (self._inked(detail),), area, CLEAR)
                self._cut_short |= paint.width((detail,)) > area.width() + 1
                area.translate(0, area.height())

    def _inked(self, span: Span) -> Span:
        if self.property("refused") or not self.isEnabled():
            return span._replace(ink=THEME.muted)
        return span._replace(ink=THEME.on_accent) if self.isDefault() else span

    def _signs(self) -> Spans:
        """Returns what stands before its name."""
        return self._chips


class FoldButton(RowButton):
    def _signs(self) -> Spans:
        arrow = Span(ink=THEME.muted, sign=TableSign.DOWN if self.isChecked() else TableSign.TO_ACT)
        return self._inked(arrow), *self._chips


class Tick(RowButton):
    """A row that is ticked by a click anywhere on it, or by Space."""

    def _signs(self) -> Spans:
        if self.isChecked():
            return (Span(ink=THEME.on_accent, fill=THEME.accent, sign=TableSign.CONNECTED),)
        return (Span(" ", outline=THEME.muted),)


def count_of(things: Sequence[object]) -> Span:
    """Returns the cell that tells how many choices a fold holds."""
    return Span(str(len(things)), THEME.muted)

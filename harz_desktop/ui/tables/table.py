"""The table that all panels, dialogs and windows use: Qt's view, painted in spans."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QModelIndex, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ...wording.tables import as_delimited, as_html
from ..clipboard import copy_rich_text
from ..session import Session
from ..theme import THEME
from .measures import Measures, Ruler, measure, title_spans
from .model import Column, Index, Row, TableModel, as_spans, padded, plain
from .painter import span_painter
from .spans import muted


class TableView(QTableView):
    """It scrolls in the room that it gets. With a session, its rows point at the board."""

    pointed = Signal(object)
    """The `Row` under the pointer or the keyboard's cursor, or None."""

    def __init__(self, name: str, session: Session | None = None) -> None:
        super().__init__()
        self.session, self.contents = session, TableModel(self)
        self._given: tuple[Sequence[Row], Sequence[str | Column]] = (), ()
        self._ruler: Ruler | None = None
        self._fitted: Measures | None = None
        self.pointing: Row | None = None
        self.rolling: dict[str, float] = {}
        """For a company whose price is rolling into place, the part of the way that is left."""
        self.setHorizontalHeader(_Titles(Qt.Orientation.Horizontal, self))
        self.setModel(self.contents)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setFrameShape(self.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(0)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.entered.connect(self._point_at)
        self.viewportEntered.connect(self._point_at)
        THEME.changed.connect(self.measure_again)

    @property
    def rows(self) -> Sequence[Row]:
        return self.contents.rows

    def show_rows(self, rows: Sequence[Row], columns: Sequence[str | Column] = ()) -> None:
        """A plain title makes the first column one of text, and any other one of figures."""
        if (rows, columns) == self._given:
            return
        was_current = [place for place, row in enumerate(self.rows) if row.current]
        cursor, self._given = self.currentIndex(), (rows, columns)
        columns = columns or [""] * max([len(row.cells) for row in rows], default=1)
        declared = [
            Column(each, align=bool(place), grows=not place) if isinstance(each, str) else each
            for place, each in enumerate(columns)
        ]
        self.contents.fill(rows, declared)
        for _, widget in self.widgets():
            widget.setParent(self.viewport())
        self.measure_again()
        if cursor.isValid():
            kept = self.contents.index(cursor.row(), cursor.column())
            self.setAutoScroll(False)
            self.setCurrentIndex(kept)
            self.setAutoScroll(True)
        if (current := [place for place, row in enumerate(rows) if row.current]) != was_current:
            for place in current[-1:] + current[:1]:
                self.scrollTo(self.contents.index(place, 0))

    def measures(self, width: int) -> Measures:
        self._ruler = self._ruler or Ruler(self.rows, self.contents.columns)
        return self._ruler.at(width)

    def has_room_for(self, rows: Sequence[Row], columns: Sequence[Column]) -> bool:
        size = measure(padded(rows, len(columns)), columns, self.width())
        return size.titles + sum(size.heights) <= self.height()

    def measure_again(self) -> None:
        self._ruler = self._fitted = None
        if self.isVisible():
            self._fit()
        self.updateGeometry()

    def _fit(self) -> None:
        """Gives Qt's sections, and the widgets in cells, the places that `measure` has found."""
        self.executeDelayedItemsLayout()
        if (measures := self.measures(self.viewport().width())) is self._fitted:
            return
        self._fitted = measures
        self.clearSpans()
        for header, sizes in (
            (self.horizontalHeader(), measures.widths),
            (self.verticalHeader(), measures.heights),
        ):
            # Told of the sizes, the view would lay itself out and paint again a moment later.
            with QSignalBlocker(header):
                for place, size in enumerate(sizes):
                    header.resizeSection(place, size)
        for place, first, count in measures.runs:
            self.setSpan(place, first, 1, count)
        # This may bring a scroll bar, and with it another call for the narrower width.
        self.horizontalHeader().setFixedHeight(measures.titles)
        self.updateGeometries()
        self.verticalScrollBar().setSingleStep(2 * span_painter().em)
        for index, widget in self.widgets():
            area = self.visualRect(index)
            widget.setGeometry(area.adjusted(2, 3, -2, -2))
            widget.setVisible(area.width() > 0)
        self.viewport().update()

    def widgets(self) -> Iterator[tuple[QModelIndex, QWidget]]:
        """Yields the widgets in its cells with their places, in reading order."""
        for place, row in enumerate(self.rows):
            for column, cell in enumerate(row.cells):
                if isinstance(cell, QWidget):
                    yield self.contents.index(place, column), cell

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def showEvent(self, event: QEvent) -> None:
        self._fit()

    def copy_button(self) -> QPushButton:
        """Returns a new button that copies the table for a spreadsheet."""
        button = QPushButton(self.tr("Copy table"), autoDefault=False)
        button.clicked.connect(self.copy)
        return button

    def copy(self) -> None:
        """Copies the selected rows if there are several, and otherwise all, with the titles."""
        chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
        rows = [self.rows[place] for place in chosen] if len(chosen) > 1 else self.rows
        places, across = range(len(self.contents.columns)), Qt.Orientation.Horizontal
        cells: list[list[str | int]] = [[str(self.contents.headerData(n, across)) for n in places]]
        cells += [list(map(plain, row.cells)) for row in rows]
        copy_rich_text(as_delimited(cells), as_html(cells))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() == Qt.Key.Key_Space and before.isValid():
            self.clicked.emit(before)
        else:
            super().keyPressEvent(event)
        if self.currentIndex() != before:
            self._point_at(self.currentIndex())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point_at()
        return super().event(event)

    def _point_at(self, index: QModelIndex | None = None) -> None:
        row = self.rows[index.row()] if index else None
        if row is not self.pointing:
            self.pointing = row
            self.viewport().update()
            self.pointed.emit(row)
            if self.session:
                self.session.point_at(*((row.hexes, str(row.key)) if row else ((), "")))


class FittedTable(TableView):
    """A framed table in a dialog. It is as tall as its rows, and the keyboard passes it by."""

    def __init__(
        self,
        session: Session | None,
        rows: Sequence[Row] = (),
        columns: Sequence[str | Column] = (),
    ) -> None:
        super().__init__("", session)
        self.setFrameShape(self.Shape.Box)
        self.setProperty("role", "framed")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.show_rows(rows, columns)

    def heightForWidth(self, width: int) -> int:
        frame = 2 * self.frameWidth()
        measures = self.measures(width - frame)
        scrolls = sum(measures.widths) > width - frame
        bar = self.horizontalScrollBar().sizeHint().height() if scrolls else 0
        return measures.titles + sum(measures.heights) + frame + bar

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize()


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, area, state, place = self.parent(), option.rect, option.state, index.column()
        assert isinstance(table, TableView)
        if area.isEmpty():
            return
        row, column = table.rows[index.row()], table.contents.columns[place]
        ground = row.ground or column.ground or THEME.card
        if state & QStyle.StateFlag.State_Selected:
            ground = THEME.accent_tint
        elif row is table.pointing and row.hexes and ground == THEME.card:
            ground = THEME.window
        spans = as_spans(row.cells[place])
        if table.rolling and spans and (way := table.rolling.get(spans[-1].price_of)):
            painter.fillRect(area, QColor(str(ground)))
            painter.setClipRect(area)
            shifted = area.translated(0, round(way * area.height()))
            span_painter().draw_cell(painter, spans, shifted, ground, column.align)
            painter.setClipping(False)
        else:
            span_painter().draw_cell(painter, spans, area, ground, column.align)
        if row.ruled:
            painter.fillRect(area.x(), area.y(), area.width(), 1, QColor(str(THEME.line)))
        if row.stripe and not place:
            painter.fillRect(area.x(), area.y(), 2, area.height(), QColor(str(row.stripe)))
        by_keys = table.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if by_keys and state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(str(THEME.accent)))
            painter.drawRect(area.adjusted(0, 0, -1, -1))


class _Titles(QHeaderView):
    def sizeHint(self) -> QSize:
        return QSize(0, self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        model, line = self.model(), span_painter().line_height
        assert isinstance(model, TableModel)
        shown = [each for each in enumerate(model.columns) if self.sectionSize(each[0])]
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.rect(), QColor(str(THEME.window)))
            for group, members in groupby(shown, key=lambda each: each[1].group):
                top, whole = line * bool(group), QRect()
                for place, column in members:
                    left, width = self.sectionViewportPosition(place), self.sectionSize(place)
                    area = QRect(left, top, width, self.height() - top)
                    span_painter().draw_cell(
                        painter, title_spans(column), area, THEME.window, column.align
                    )
                    whole |= QRect(left, 0, width, line)
                if group:
                    span_painter().draw_cell(painter, (muted(group),), whole, THEME.window, 0.5)
                    painter.fillRect(whole.adjusted(4, line - 1, -4, 0), QColor(str(THEME.line)))

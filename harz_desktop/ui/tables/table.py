"""The table that all panels, dialogs and windows use: Qt's view, painted in spans."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QTableView,
)

from ...wording.tables import as_delimited, as_html
from ..session import Session
from ..theme import THEME
from ..widgets.buttons import push_button
from .measures import Measures, Ruler, title_spans
from .model import Column, Index, Row, TableModel, declared, filled_cells, plain
from .painter import span_painter
from .sheet import take_height_from_width
from .spans import muted


class TableView(QTableView):
    """Shows `Row`s, and scrolls. With a session, pointing at a row lights up its hexes."""

    pointed = Signal(object)
    """Sends the `Row` under the pointer or the keyboard's cursor, or None."""

    def __init__(self, name: str, session: Session | None = None) -> None:
        super().__init__()
        self.session, self.contents = session, TableModel(self)
        self._given: tuple[Sequence[Row], Sequence[str | Column]] = (), ()
        self.ruler = Ruler((), ())
        self._fitted: Measures | None = None
        self.pointing: Row | None = None
        self.setHorizontalHeader(_Titles(Qt.Orientation.Horizontal, self))
        self.setModel(self.contents)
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
        if (rows, columns) == self._given:
            return
        was_current = [place for place, row in enumerate(self.rows) if row.current]
        cursor, self._given = self.currentIndex(), (rows, columns)
        self.contents.fill(rows, declared(rows, columns))
        self.measure_again()
        if cursor.isValid():
            kept = self.contents.index(cursor.row(), cursor.column())
            self.setAutoScroll(False)
            self.setCurrentIndex(kept)
            self.setAutoScroll(True)
        if (current := [place for place, row in enumerate(rows) if row.current]) != was_current:
            for place in current[-1:] + current[:1]:
                self.scrollTo(self.contents.index(place, 0))

    def measure_again(self) -> None:
        self.ruler = Ruler(self.rows, self.contents.columns)
        for *_, widget in self.ruler.widgets:
            if widget.parent() is not self.viewport():
                widget.setParent(self.viewport())
        if self.isVisible():
            self._fit()

    def _fit(self) -> None:
        """Gives Qt's sections, and the widgets in cells, the places that the ruler has found."""
        self.executeDelayedItemsLayout()
        if (measures := self.ruler.at(self.viewport().width())) is self._fitted:
            return
        self._fitted = measures
        for header, sizes in (
            (self.horizontalHeader(), measures.widths),
            (self.verticalHeader(), measures.heights),
        ):
            # Told of the sizes, the view would lay itself out and paint again a moment later.
            with QSignalBlocker(header):
                for place, size in enumerate(sizes):
                    header.resizeSection(place, size)
        # This may bring a scroll bar, and with it another call for the narrower width.
        self.horizontalHeader().setFixedHeight(measures.titles)
        self.updateGeometries()
        self.verticalScrollBar().setSingleStep(2 * span_painter().em)
        for place, first, end, widget in self.ruler.widgets:
            area = self.cell_area(place, first, end)
            widget.setGeometry(area.adjusted(2, 3, -2, -2))
            widget.setVisible(area.width() > 0)
        self.viewport().update()

    def cell_area(self, place: int, first: int, end: int) -> QRect:
        """Returns where a row's columns from `first` to before `end` lie in the viewport."""
        top, width = self.rowViewportPosition(place), sum(map(self.columnWidth, range(first, end)))
        return QRect(self.columnViewportPosition(first), top, width, self.rowHeight(place))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints whole rows, since a delegate's call for each cell would take most of the time."""
        widths = list(map(self.columnWidth, range(len(self.contents.columns))))
        place, bottom = self.rowAt(event.rect().top()), event.rect().bottom()
        with QPainter(self.viewport()) as painter:
            while 0 <= place < len(self.rows) and self.rowViewportPosition(place) <= bottom:
                self._paint_row(painter, place, widths)
                place += 1
            by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if by_keys and self.hasFocus() and (cursor := self.currentIndex()).isValid():
                cells = filled_cells(self.rows[cursor.row()])
                first, end, _ = next(cell for cell in cells if cursor.column() < cell[1])
                painter.setPen(QColor(str(THEME.accent)))
                painter.drawRect(self.cell_area(cursor.row(), first, end).adjusted(0, 0, -1, -1))

    def _paint_row(self, painter: QPainter, place: int, widths: Sequence[int]) -> None:
        row, area, selection = self.rows[place], self.cell_area(place, 0, 0), self.selectionModel()
        if selection.hasSelection() and selection.rowIntersectsSelection(place):
            row = row._replace(ground=THEME.accent_tint)
        elif row is self.pointing and row.hexes and not row.ground:
            row = row._replace(ground=THEME.window)
        span_painter().draw_row(painter, row, self.contents.columns, widths, area, THEME.card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def showEvent(self, event: QEvent) -> None:
        self._fit()

    def copy_button(self) -> QPushButton:
        """Returns a new button that copies the table for a spreadsheet."""
        return push_button(self.tr("Copy table"), self.copy)

    def copy(self) -> None:
        """Copies the selected rows if there are several, and otherwise all, with the titles."""
        chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
        rows = [self.rows[place] for place in chosen] if len(chosen) > 1 else self.rows
        places, across = range(len(self.contents.columns)), Qt.Orientation.Horizontal
        cells: list[list[str | int]] = [[str(self.contents.headerData(n, across)) for n in places]]
        cells += [list(map(plain, row.cells)) for row in rows]
        # The clipboard may outlive Python, and data that Python made would crash as it is deleted.
        maker = QStringListModel([""])
        data = maker.mimeData([maker.index(0)])
        data.clear()
        data.setText(as_delimited(cells))
        data.setHtml(as_html(cells))
        QGuiApplication.clipboard().setMimeData(data)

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

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at()
        super().focusOutEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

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
        take_height_from_width(self)
        self.show_rows(rows, columns)

    def measure_again(self) -> None:
        super().measure_again()
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        frame = 2 * self.frameWidth()
        measures = self.ruler.at(width - frame)
        scrolls = sum(measures.widths) > width - frame
        bar = self.horizontalScrollBar().sizeHint().height() if scrolls else 0
        return measures.height + frame + bar

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize()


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

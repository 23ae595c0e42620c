"""The routes of a run, train by train, with the signs that edit them."""

from PySide6.QtCore import QModelIndex, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ...drawing.routes import paint_lane
from ...engine import Diesel, Train
from ...engine.moves import Route
from ...wording.terms import money, piece_name
from ..tables.model import Column, Row
from ..tables.signs import TableSign
from ..tables.spans import Span
from ..tables.table import FittedTable
from ..theme import THEME
from ..widgets.keys import is_enter
from ..widgets.text import set_role
from .editor import RunEditor
from .sentences import train_signs

_FIRST, _SWAP, _PIN, _REMOVE = range(2, 6)
_SIGNS = {
    _FIRST: TableSign.FIRST,
    _SWAP: TableSign.SWAP,
    _PIN: TableSign.PIN,
    _REMOVE: TableSign.REMOVE,
}
_COLUMNS = (
    Column(ems=2.6),
    Column(align=0, grows=True),
    *[Column(align=0.5, ems=1.55)] * len(_SIGNS),
    Column(),
)


class RouteList(FittedTable):
    """A table of each train and its routes. The key of a row is the list of its routes."""

    def __init__(self, editor: RunEditor) -> None:
        super().__init__(None)
        self.editor = editor
        self._samples = {train: _LineSample(train) for train in train_signs(editor.railway_map)}
        set_role(self, "")
        self.setFrameShape(self.Shape.NoFrame)
        self.setAccessibleName(self.tr("Routes"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.entered.connect(self._show_cursor)
        self.clicked.connect(self._edit)

    def refresh(self) -> None:
        draft, rows = self.editor.draft, []
        rivals = draft.rivals
        for train, sign in train_signs(draft.view).items():
            rows.append(self._train_row(train, sign))
            rows += [self._route_row(route, route in rivals) for route in draft.routes_of(train)]
        self.show_rows(rows, _COLUMNS)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._is_command(self.currentIndex()):
            self._edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which would remove the route that has moved up."""

    def _train_row(self, train: int | None, sign: str) -> Row:
        draft = self.editor.draft
        routes = draft.routes_of(train)
        if train is None:
            facts = [piece_name(Diesel())]
        else:
            size, text = draft.view.trains[train], self.tr("routes: {count} of {size}")
            facts = [piece_name(Train(size)), text.format(count=len(routes), size=size)]
        amount = money(draft.income(routes).total())
        name = Span(sign, bold=True), Span(facts[-1], THEME.muted, stretch=1)
        total = Span(amount, bold=True, stretch=1, align=1)
        cells = self._samples[train], name, None, None, total, None, None
        return Row(cells, [", ".join([sign, *facts, amount])], key=routes)

    def _route_row(self, route: Route, has_rival: bool) -> Row:
        editor, name = self.editor, self.editor.session.words.route(route.hexes)
        is_pinned, amount = route in editor.draft.pinned, editor.draft.income([route]).total()
        texts = {
            _PIN: self.tr("Unpin {route}") if is_pinned else self.tr("Pin {route} with its train"),
            _REMOVE: self.tr("Remove {route}"),
        }
        if route.train is not None and len(editor.railway_map.trains) > 1:
            texts[_SWAP] = self.tr("Pin {route} to the next train")
        if has_rival:
            texts[_FIRST] = self.tr("Let {route} count first on a hex with two stops")
        commands = {} if editor.for_receiver else {n: texts[n].format(route=name) for n in texts}
        signs = [
            Span(ink=THEME.accent if is_pinned and n == _PIN else THEME.muted, sign=sign)
            if n in commands
            else None
            for n, sign in _SIGNS.items()
        ]
        return Row(
            [Span(name, bold=is_pinned, stretch=1), None, *signs, amount],
            [f"{name}, {amount}"],
            ground=THEME.accent_tint if is_pinned else "",
            hexes=route.hexes,
            key=[route],
            commands=commands,
        )

    def _is_command(self, index: QModelIndex) -> bool:
        return index.isValid() and index.column() in self.rows[index.row()].commands

    def _show_cursor(self, index: QModelIndex) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._is_command(index) else shapes.ArrowCursor)

    def _edit(self, index: QModelIndex) -> None:
        if self._is_command(index):
            draft, routes = self.editor.draft, self.rows[index.row()].key
            assert isinstance(routes, list)
            edit = {
                _FIRST: draft.listing_first,
                _SWAP: draft.with_next_train,
                _PIN: lambda route: draft.pinning(route, route not in draft.pinned),
                _REMOVE: draft.without,
            }[index.column()]
            self.editor.edit(edit(*routes))


class _LineSample(QWidget):
    """A short piece of the line in which the board draws a train's routes."""

    def __init__(self, train: int | None) -> None:
        super().__init__()
        self._train = train

    def paintEvent(self, event: QPaintEvent) -> None:
        width, middle = self.height() / 2.5, self.height() / 2
        ends = QPolygonF([QPointF(x, middle) for x in (width, self.width() - width / 2)])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_lane(painter, THEME.board, self._train, ends, width)

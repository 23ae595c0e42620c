"""Building plans as rows to point at and to choose, in the turn dialog and in Planning."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent

from ...analysis.building.effects import Effects
from ...engine import LayTile
from ...engine.events import TerrainRefunded
from ...wording import building
from ...wording.terms import money, signed_money
from ..session import Session
from ..tables.model import Row, heading
from ..tables.painter import span_painter
from ..tables.signs import TableSign
from ..tables.spans import Span, change, muted
from ..tables.table import FittedTable
from ..theme import THEME
from ..widgets.keys import is_enter
from .plan_snapshot import output_menu


class PlanList(FittedTable):
    """Lists plans, two lines for each.

    With `room` it is so many plans high from the start, so that no button moves when they come.
    Further plans then wait behind a last line that unfolds them.
    """

    pointed = Signal(object)
    """The plan that the pointer or the keys are on, or None."""
    chosen = Signal(object)

    def __init__(self, session: Session, room: int | None = None) -> None:
        super().__init__(None)
        self._session = session
        self.plans: Sequence[Effects] = ()
        self._room, self._unfolded = room, room is None
        self._title = self._remark = ""
        self._names: Sequence[str] = ()
        self._row: int | None = None
        """The place of the row that is pointed at. The line that unfolds the rest comes last."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_plans(
        self, plans: Sequence[Effects], title: str, remark: str = "", names: Sequence[str] = ()
    ) -> None:
        """Lists the plans, or else the remark. `names` replace the plans' usual headings."""
        if plans != self.plans:
            self._highlight(None)
        self.setAccessibleName(title)
        self.plans, self._title, self._remark, self._names = plans, title, remark, names
        self._show()

    def heightForWidth(self, width: int) -> int:
        height = super().heightForWidth(width)
        line, gap = span_painter().line_height + 1, span_painter().gap
        return max(height, 2 * (line + 1) + (self._room or 0) * 2 * (line + gap))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = self.rowAt(event.position().toPoint().y())
        place = self.rows[row].key if row >= 0 else None
        self._highlight(place if isinstance(place, int) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Chooses the row that the pointer has moved onto, but none that has appeared under it."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores a double click, whose first click was meant for the step before."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if plan := self._plan():
            output_menu(self._session, plan, self.window()).popup(event.globalPos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        if event.reason() in by_tab and self.plans:
            self._highlight(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._highlight(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.plans:
            self._highlight(0 if self._row is None else (self._row + step) % len(self._places()))
        elif self._row is not None and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _shown(self) -> Sequence[Effects]:
        return self.plans if self._unfolded else self.plans[: self._room]

    def _places(self) -> range:
        return range(min(len(self.plans), len(self._shown()) + 1))

    def _plan(self) -> Effects | None:
        return dict(enumerate(self._shown())).get(self._row) if self._row is not None else None

    def _highlight(self, row: int | None) -> None:
        if row != self._row:
            self._row = row
            shapes = Qt.CursorShape
            self.setCursor(shapes.ArrowCursor if row is None else shapes.PointingHandCursor)
            self._show()
            self.pointed.emit(self._plan())

    def _choose(self) -> None:
        if plan := self._plan():
            self.chosen.emit(plan)
        elif self._row is not None:
            self._unfolded = True
            self._highlight(None)

    def _show(self) -> None:
        rows = [row for place, plan in enumerate(self._shown()) for row in self._rows(place, plan)]
        rows = rows or [Row((Span(self._remark, THEME.muted, stretch=1),), (self._remark,))]
        if hidden := len(self.plans) - len(self._shown()):
            more = self.tr("Show {count} more").format(count=hidden)
            rows.append(Row((Span(more, THEME.link, small=True),), key=len(self._shown())))
        for place, row in enumerate(rows):
            if row.key is not None and row.key == self._row:
                rows[place] = row._replace(ground=THEME.accent_tint)
        titles = self.tr("Cost"), self.tr("Gain"), self.tr("Payback")
        self.show_rows([heading(self._title, *titles), *rows])

    def _rows(self, place: int, found: Effects) -> tuple[Row, Row]:
        """Returns a plan's figures, and the small line below them."""
        name, notes = self._name_and_notes(found)
        figures = (
            Span(self._names[place] if self._names else name, THEME.link, bold=True, stretch=1),
            money(found.plan.cost),
            change(found.gain)._replace(bold=True),
            Span(building.payback_text(found.payback), THEME.muted),
        )
        below = [muted(" · ".join(notes))._replace(stretch=1)]
        if found.turning_inactive:
            below.append(Span(self.tr("inactive"), THEME.loss, small=True, sign=TableSign.WARNING))
        sentences = *building.steps_of(found.plan), building.worth_of(found)
        return Row(figures, sentences, ruled=True, key=place), Row(
            (tuple(below),), sentences, key=place
        )

    def _name_and_notes(self, found: Effects) -> tuple[str, list[str]]:
        """Returns the words that head a plan's row, and those for the small line below them."""
        plan = found.plan
        tiles = " + ".join(piece.hex for piece in plan.pieces if isinstance(piece, LayTile))
        marker = self.tr("Marker {hex}")
        markers = [marker.format(hex=p.hex) for p in plan.pieces if not isinstance(p, LayTile)]
        if self._names or any(len(each.plan.turns) > 1 for each in self.plans):
            parts = [building.turns_text(len(plan.turns)), " ".join(plan.turns_by_hex)]
        else:
            parts = [tiles, *markers]
        parts.append(building.mines_text(found.mines))
        parts += [f"{name} {signed_money(change)}" for name, change in found.rivals.items()]
        if any(isinstance(event, TerrainRefunded) for event in found.concession_events):
            parts.append(self.tr("refund"))
        name, *notes = filter(None, parts)
        return name, [name, *notes] if self._names else notes

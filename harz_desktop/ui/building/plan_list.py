"""Building plans as rows to point at and to choose, in the turn dialog and in Planning."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent

from ...analysis.building.effects import Effects
from ...engine import LayTile
from ...engine.events import TerrainRefunded
from ...wording import building
from ...wording.terms import money, signed_money
from ..panels.card import Card, Line, Sign, Span, muted
from ..session import Session
from ..theme import THEME
from ..turn.sheet import Sheet
from ..widgets.keys import is_enter
from .plan_snapshot import output_menu

_SHARES = 0.18, 0.21, 0.25
"""Of the width, for the cost, the gain and the payback."""


class PlanList(Sheet):
    """With `room`, it is so many rows high from the start, so that no button moves when they come.

    Further rows then wait behind a last line that unfolds them.
    """

    pointed = Signal(object)
    """The plan that the pointer or the keys are on, or None."""
    chosen = Signal(object)

    def __init__(self, session: Session, room: int | None = None) -> None:
        super().__init__(session, framed=False)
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
        """`remark` stands in for an empty list, and `names` for the plans' hexes or turns."""
        if plans != self.plans:
            self._point_at(None)
        self.plans, self._title, self._remark, self._names = plans, title, remark, names
        self._show()

    def heightForWidth(self, width: int) -> int:
        height = super().heightForWidth(width)
        if self._room is None or len(areas := self.areas(width)) < 2:
            return height
        head, row = areas[0].height(), areas[1].height()
        return max(height, 2 * head + self._room * row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        rows = [(row, self.areas(self.width())[row + 1]) for row in self._rows()]
        point = event.position().toPoint()
        self._point_at(next((row for row, area in rows if area.contains(point)), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Takes only a row that the pointer has moved onto, so none that has just come under it."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing, since its first click was for the step before."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if plan := self._plan():
            output_menu(self.session, plan, self.window()).popup(event.globalPos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self.plans:
            self._point_at(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.plans:
            self._point_at(0 if self._row is None else (self._row + step) % len(self._rows()))
        elif self._row is not None and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _shown(self) -> Sequence[Effects]:
        return self.plans if self._unfolded else self.plans[: self._room]

    def _rows(self) -> range:
        return range(min(len(self.plans), len(self._shown()) + 1))

    def _plan(self) -> Effects | None:
        return dict(enumerate(self._shown())).get(self._row) if self._row is not None else None

    def _point_at(self, row: int | None) -> None:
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
            self._point_at(None)

    def _show(self) -> None:
        titles = map(muted, (self.tr("Cost"), self.tr("Gain"), self.tr("Paid in")))
        head = Card((_line(muted(self._title), *titles),))
        rows = [self._card(row, plan) for row, plan in enumerate(self._shown())]
        remark = Span(self._remark, THEME.muted, elastic=True)
        rows = rows or [Card(((remark,), (Span(),)), (self._remark,), ruled=True, tight=True)]
        if hidden := len(self.plans) - len(self._shown()):
            more = self.tr("Show {count} more").format(count=hidden)
            rows.append(Card(((Span(more, THEME.link, small=True),),)))
        if self._row is not None:
            rows[self._row] = rows[self._row]._replace(ground=THEME.accent_tint)
        self.show_cards([head, *rows])

    def _card(self, row: int, found: Effects) -> Card:
        name, notes = self._name_and_notes(found)
        colour = THEME.gain if found.gain > 0 else THEME.loss if found.gain else THEME.muted
        figures = _line(
            Span(self._names[row] if self._names else name, THEME.link, bold=True),
            Span(money(found.plan.cost)),
            Span(signed_money(found.gain), colour, bold=True),
            Span(building.payback_text(found.payback), THEME.muted),
        )
        below = [muted(" · ".join(notes))._replace(elastic=True)]
        if found.turning_inactive:
            below.append(Span(self.tr("inactive"), THEME.loss, small=True, sign=Sign.WARNING))
        sentences = *building.steps_of(found.plan), building.worth_of(found)
        return Card((figures, tuple(below)), sentences, ruled=True, tight=True)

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


def _line(name: Span, *figures: Span) -> Line:
    cells = [s._replace(share=share, align=1) for s, share in zip(figures, _SHARES, strict=True)]
    return name._replace(elastic=True), *cells

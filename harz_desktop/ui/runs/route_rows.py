"""The lines of the list of routes. They paint their texts, since labels take long to make."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...analysis.runs.drafting import Draft
from ...engine import Diesel, Train
from ...engine.moves import Route
from ...wording.terms import money, piece_name
from ..theme import THEME, follow_theme
from ..widgets.text import LEFT, RIGHT, elided, tip_if_cut
from .editor import RunEditor
from .row_parts import Glyph, GlyphButton, PointedRow, paint_glyph, paint_line_sample

_ABOVE_HEADING = 3
_GAP = 5


class TrainRow(PointedRow):
    def __init__(self, parent: QWidget, draft: Draft, train: int | None, sign: str) -> None:
        routes = draft.routes_of(train)
        super().__init__(parent, routes)
        self._train, self._sign = train, sign
        self._amount = money(draft.income(routes).total())
        if train is None:
            self._text = piece_name(Diesel())
            facts = [self._text]
        else:
            size = draft.view.trains[train]
            self._text = self.tr("routes: {count} of {size}").format(count=len(routes), size=size)
            facts = [piece_name(Train(size)), self._text]
        self.setAccessibleName(", ".join([sign, *facts, self._amount]))
        follow_theme(
            self, lambda: self.setFixedHeight(self.fontMetrics().height() + _ABOVE_HEADING)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        area, bold = self.rect().adjusted(0, _ABOVE_HEADING, 0, 0), QFont(self.font())
        bold.setBold(True)
        sample = QRect(area.left(), area.top(), 2 * area.height(), area.height())
        with QPainter(self) as painter:
            area.setLeft(sample.width() + _GAP)
            painter.setFont(bold)
            widths = painter.fontMetrics().horizontalAdvance
            painter.drawText(area, LEFT, self._sign)
            painter.drawText(area, RIGHT, self._amount)
            area.adjust(widths(self._sign) + _GAP, 0, -widths(self._amount) - _GAP, 0)
            painter.setFont(self.font())
            painter.setPen(QColor(str(THEME.muted)))
            painter.drawText(area, LEFT, elided(self.fontMetrics(), self._text, area))
            paint_line_sample(painter, self._train, sample)


class RouteRow(PointedRow):
    """A route's row. It only paints its buttons until they are first needed, which is quicker."""

    def __init__(
        self, parent: QWidget, editor: RunEditor, route: Route, glyphs: tuple[Glyph, ...]
    ) -> None:
        super().__init__(parent, [route])
        self.editor, self.route, self.glyphs = editor, route, glyphs
        self._name, self._amount = editor.session.words.route(route.hexes), ""
        self._buttons: dict[Glyph, GlyphButton] = {}
        follow_theme(self, self._measure)

    def _measure(self) -> None:
        metrics = self.fontMetrics()
        self._side, self._amount_width = metrics.height() + 2, metrics.horizontalAdvance("0000")
        self.setFixedHeight(self._side)

    @property
    def buttons(self) -> dict[Glyph, GlyphButton]:
        if not self._buttons:
            self._make_buttons()
        return self._buttons

    @property
    def focused(self) -> Glyph | None:
        focus = QApplication.focusWidget()
        return next((glyph for glyph, button in self._buttons.items() if button is focus), None)

    def refresh(self) -> None:
        draft = self.editor.draft
        self._amount = str(draft.income([self.route]).total())
        self.setAccessibleName(f"{self._name}, {self._amount}")
        self.update()
        if pin := self._buttons.get("pin"):
            pin.setChecked(self.route in draft.pinned)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, button in enumerate(self._buttons.values()):
            button.setGeometry(self._square(place))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(self._side // 2 - 1, 0, 0, 0)
        with QPainter(self) as painter:
            painter.drawText(area, RIGHT, self._amount)
            area.setRight(self._square(0).left() - 2)
            name = elided(self.fontMetrics(), self._name, area)
            painter.drawText(area, LEFT, name)
            for place, glyph in enumerate(() if self._buttons else self.glyphs):
                paint_glyph(painter, glyph, self._square(place), THEME.muted)
        tip_if_cut(self, self._name, name != self._name)

    def _make_buttons(self) -> None:
        texts: dict[Glyph, str] = {
            "first": self.tr("Let {route} count first on a hex with two stops"),
            "swap": self.tr("Pin {route} to the next train"),
            "pin": self.tr("Pin {route} with its train"),
            "remove": self.tr("Remove {route}"),
        }
        for place, glyph in enumerate(self.glyphs):
            button = GlyphButton(self, glyph, texts[glyph].format(route=self._name))
            button.clicked.connect(self._edit)
            button.setGeometry(self._square(place))
            button.show()
            self._buttons[glyph] = button
        self.refresh()

    def _square(self, place: int) -> QRect:
        left = self.width() - self._amount_width - (len(self.glyphs) - place) * (self._side + 1)
        return QRect(left, 0, self._side, self._side)

    def _edit(self) -> None:
        draft, route = self.editor.draft, self.route
        glyph = next(glyph for glyph, button in self.buttons.items() if button is self.sender())
        if glyph == "pin":
            self.editor.edit(draft.pinning(route, route not in draft.pinned))
        else:
            edit = {"first": draft.listing_first, "swap": draft.with_next_train}
            self.editor.edit(edit.get(glyph, draft.without)(route))

"""The small drawn parts of the list of routes."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QWidget

from ...drawing.routes import paint_lane
from ...drawing.style import pen
from ..colours import ThemeColour
from ..tables.painter import blank
from ..theme import THEME
from ..widgets.keys import is_enter
from ..widgets.text import tool_tip

Glyph = Literal["pin", "remove", "swap", "first"]

_GRID = 18
_STROKES: dict[Glyph, list[tuple[float, float, float, float]]] = {
    "pin": [(6, 3, 12, 3), (7, 3, 7, 8), (11, 3, 11, 8), (7, 8, 5, 11), (11, 8, 13, 11),
            (5, 11, 13, 11), (9, 11, 9, 15)],
    "remove": [(5, 5, 13, 13), (5, 13, 13, 5)],
    "swap": [(4, 7, 14, 7), (11, 4, 14, 7), (4, 11, 14, 11), (4, 11, 7, 14)],
    "first": [(5, 4, 13, 4), (9, 7, 9, 14), (9, 7, 6, 10), (9, 7, 12, 10)],
}  # fmt: skip


class GlyphButton(QAbstractButton):
    """No higher than a line of text, so that fourteen rows fit."""

    def __init__(self, parent: QWidget, glyph: Glyph, description: str) -> None:
        super().__init__(parent)
        self.glyph: Glyph = glyph
        self.setAccessibleName(description)
        self.setToolTip(tool_tip(description))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(glyph == "pin")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.isChecked() or self.underMouse() or self.hasFocus():
                unit = self.width() / _GRID
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen(str(THEME.ink if self.hasFocus() else THEME.accent_tint), unit))
                painter.setBrush(
                    QColor(str(THEME.accent if self.isChecked() else THEME.accent_tint))
                )
                area = QRectF(self.rect()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2)
                painter.drawRoundedRect(area, 3 * unit, 3 * unit)
            ink = THEME.on_accent if self.isChecked() else THEME.muted
            paint_glyph(painter, self.glyph, self.rect(), ink)


def paint_glyph(painter: QPainter, glyph: Glyph, square: QRect, ink: ThemeColour) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(square.topLeft(), _picture(glyph, square.width(), str(ink), ratio))


@lru_cache(maxsize=64)
def _picture(glyph: Glyph, side: int, ink: str, ratio: float) -> QPixmap:
    picture = blank(side, side, "transparent", ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / _GRID, side / _GRID)
        painter.setPen(pen(ink, 1.4))
        painter.drawLines([QLineF(*stroke) for stroke in _STROKES[glyph]])
    return picture


def paint_line_sample(painter: QPainter, train: int | None, area: QRect) -> None:
    width, middle = area.height() / 3, QRectF(area).center().y()
    ends = area.left() + width, area.left() + area.width() - width
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_lane(painter, THEME.board, train, QPolygonF([QPointF(x, middle) for x in ends]), width)


class PointedRow(QWidget):
    pointed = Signal(object)
    """Its subject while the pointer is on it, and then None."""

    def __init__(self, parent: QWidget, subject: object) -> None:
        super().__init__(parent)
        self.subject = subject

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.subject)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)


class HexBox(QCheckBox):
    pointed = Signal(object)
    """Its hex in a list while the pointer is on it, and then an empty list."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit([self.text()])

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit([])

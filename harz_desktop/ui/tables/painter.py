"""Lays out and paints rows and the spans of their cells. Every size follows the font."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import ceil, floor

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from ...drawing.style import pen
from ..colours import Ink
from ..theme import THEME
from .model import Column, Row, filled_cells
from .signs import paint_sign
from .spans import NEW_LINE, Span, Spans

CLEAR = "transparent"


class SpanPainter:
    """Keeps its measures and its pictures of spans, so it serves one theme and one font."""

    def __init__(self, font: QFont) -> None:
        self.em = em = QFontInfo(font).pixelSize()
        self._fonts = {}
        for bold in (False, True):
            for small in (False, True):
                each = self._fonts[bold, small] = QFont(font)
                each.setBold(bold)
                each.setPixelSize(round(em * 0.88) if small else em)
        self._metrics = {key: QFontMetricsF(each) for key, each in self._fonts.items()}
        self.line_height, self.gap = round(em * 1.38), round(em * 0.25)
        self.margin = round(em * 0.4)
        self._sign = round(em * 0.8)
        self.span_width = lru_cache(maxsize=4096)(self._span_width)
        self.width = lru_cache(maxsize=4096)(self._width)
        self.lines = lru_cache(maxsize=4096)(self._lines)
        self._pictures = lru_cache(maxsize=1024)(self._place_pictures)
        self._picture = lru_cache(maxsize=4096)(self._draw_span)

    def draw_row(
        self,
        painter: QPainter,
        row: Row,
        columns: Sequence[Column],
        widths: Sequence[int],
        area: QRect,
        ground: Ink,
    ) -> None:
        """Paints a row over `ground`, with its tints, its rule and its stripe."""
        edges, top, height = list(accumulate(widths, initial=area.x())), area.y(), area.height()
        for first, end, cell in filled_cells(row):
            if edges[end] > edges[first]:
                place = QRect(edges[first], top, edges[end] - edges[first], height)
                if tint := row.ground or columns[first].ground:
                    painter.fillRect(place, QColor(str(tint)))
                if isinstance(cell, tuple):
                    self.draw_cell(painter, cell, place, tint or ground, columns[first].align)
        if row.ruled:
            painter.fillRect(QRect(edges[0], top, sum(widths), 1), QColor(str(THEME.line)))
        if row.stripe:
            painter.fillRect(QRect(edges[0], top, 2, height), QColor(str(row.stripe)))

    def draw_cell(
        self, painter: QPainter, spans: Spans, area: QRect, ground: Ink, align: float = 0
    ) -> None:
        """Paints the spans in an area that has the colour `ground`, or any if that is CLEAR."""
        ratio, left, middle = (
            painter.device().devicePixelRatioF(),
            area.x(),
            area.y() + area.height() / 2,
        )
        for x, y, picture in self._pictures(spans, area.width(), ground, align, ratio):
            painter.drawPixmap(QPoint(left + x, floor(middle + y)), picture)

    def draw(self, painter: QPainter, span: Span, area: QRect) -> None:
        """Paints one span across the whole width of the area."""
        wider = area.adjusted(-self.margin, 0, self.margin, 0)
        self.draw_cell(painter, (span._replace(stretch=1),), wider, CLEAR)

    def _width(self, spans: Spans) -> int:
        """Returns the width of a cell in which no line wraps."""
        widest = used = 0
        for span in spans:
            used = 0 if span == NEW_LINE else used + self.span_width(span) + self.gap
            widest = max(widest, used)
        return widest - self.gap + 2 * self.margin

    def _span_width(self, span: Span) -> int:
        width = self._metrics[span.bold, span.small].horizontalAdvance(_text(span))
        width += self._sign_width(span)
        if span.fill or span.outline:
            width = max(width + 2 * self.gap + 2, self.em * 1.6)
        return ceil(width)

    def _sign_width(self, span: Span) -> int:
        return self._sign + 2 * (span.text != "") if span.sign else 0

    def _lines(self, spans: Spans, width: int) -> list[list[tuple[Span, float]]]:
        """Returns the lines of a cell of this width, each span with the room that it gets."""
        room, used = width - 2 * self.margin, 0
        lines: list[list[tuple[Span, float]]] = [[]]
        for span in spans:
            least = 0 if span.stretch else min(self.span_width(span), room)
            if span == NEW_LINE or (least and used + least > room):
                lines.append([])
                used = 0
            if span != NEW_LINE:
                lines[-1].append((span, least))
                used += least + self.gap
        for line in lines:
            spare = room + self.gap - sum([least + self.gap for _, least in line])
            stretch = sum([span.stretch for span, _ in line]) or 1
            line[:] = [(span, least + spare * span.stretch / stretch) for span, least in line]
        return [line for line in lines if line]

    def _place_pictures(
        self, spans: Spans, width: int, ground: Ink, align: float, ratio: float
    ) -> list[tuple[int, float, QPixmap]]:
        """Returns each span's picture, with its left edge and its top from the cell's middle."""
        lines, pictures = self.lines(spans, width), []
        for place, line in enumerate(lines):
            used = sum([room + self.gap for _, room in line]) - self.gap
            left = self.margin + (width - 2 * self.margin - used) * align
            top = (place - len(lines) / 2) * self.line_height
            for span, room in line:
                if room >= 1 and (span.text != "" or span.sign):
                    picture = self._picture(span, round(room), ground, ratio)
                    pictures.append((round(left), top, picture))
                left += room + self.gap
        return pictures

    def _draw_span(self, span: Span, width: int, ground: Ink, ratio: float) -> QPixmap:
        """Returns a span's picture. Most recur, and copying one is far quicker than drawing it."""
        height, ink = self.line_height, span.ink or THEME.ink
        metrics, sign = self._metrics[span.bold, span.small], self._sign_width(span)
        text = metrics.elidedText(_text(span), Qt.TextElideMode.ElideRight, width - sign + 1)
        is_chip, pixmap = bool(span.fill or span.outline), blank(width, height, ground, ratio)
        left = (width - sign - metrics.horizontalAdvance(text)) * (0.5 if is_chip else span.align)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if is_chip:
                painter.setPen(pen(str(span.outline or span.fill), 1))
                painter.setBrush(QColor(str(span.fill or THEME.card)))
                painter.drawRoundedRect(QRectF(0.5, 1.5, width - 1, height - 3), 3, 3)
            if span.moved:
                painter.fillRect(QRectF(0, height - 2, width, 2), QColor(THEME.board.selected))
            if span.sign:
                centre = QPointF(left + self._sign / 2, height / 2)
                paint_sign(painter, span.sign, centre, self._sign, ink)
            painter.setFont(self._fonts[span.bold, span.small])
            painter.setPen(pen(str(ink), 1))
            painter.drawText(QPointF(left + sign, round((height + metrics.capHeight()) / 2)), text)
        return pixmap


def _text(span: Span) -> str:
    return span.text if isinstance(span.text, str) else str(span.text).replace("-", "−")


def blank(width: int, height: int, ground: Ink, ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(str(ground)))
    return pixmap


@cache
def span_painter() -> SpanPainter:
    """Returns the painter for the present theme, which all tables share."""
    return SpanPainter(QApplication.font())


THEME.changed.connect(span_painter.cache_clear)

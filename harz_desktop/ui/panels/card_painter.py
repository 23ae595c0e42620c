"""Lays out and paints cards. Every size follows the font."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter

from ...drawing.style import brush, pen
from ..theme import THEME
from .card import Card, Line, Span
from .signs import paint_sign


class Placed(NamedTuple):
    span: Span
    left: float
    top: int
    width: float


class Layout(NamedTuple):
    spans: list[Placed]
    height: int


class CardPainter:
    def __init__(self, font: QFont) -> None:
        self.em = em = QFontInfo(font).pixelSize()
        self._fonts = {}
        for bold in (False, True):
            for small in (False, True):
                each = self._fonts[bold, small] = QFont(font)
                each.setBold(bold)
                each.setPixelSize(round(em * 0.88) if small else em)
        self._metrics = {key: QFontMetricsF(each) for key, each in self._fonts.items()}
        self._line, self._gap, self._margin = round(em * 1.38), round(em * 0.27), round(em * 0.6)
        self._sign = round(em * 0.8)
        self.layout = lru_cache(maxsize=512)(self._layout)
        self._width = lru_cache(maxsize=2048)(self._natural_width)

    def tile_width(self, width: int) -> int:
        return width - 2 * self._gap

    def _layout(self, card: Card, width: int) -> Layout:
        margin = self._margin if card.columns == 1 else self._gap
        top = padding = self._gap if card.ruled else 1
        if card.tile:
            top += ceil(self.tile_width(width) * 1.16)
        spans: list[Placed] = []
        for line in card.lines:
            for part in self._wrapped(line, width - 2 * margin):
                spans += self._placed(part, margin, top, width - 2 * margin)
                top += self._line
        return Layout(spans, top + min(padding, 2))

    def _natural_width(self, span: Span) -> float:
        width = self._metrics[span.bold, span.small].horizontalAdvance(span.text)
        if span.sign:
            width += self._sign + (2 if span.text else 0)
        if span.fill or span.outline:
            width = max(width + 2 * self._gap, self.em * 1.6)
        return ceil(width)

    def _least_width(self, span: Span, room: int) -> float:
        if span.share:
            return span.share * room - self._gap
        return 0 if span.elastic else min(self._width(span), room)

    def _wrapped(self, line: Line, room: int) -> list[list[Span]]:
        parts: list[list[Span]] = []
        used = float("inf")
        for span in line:
            width = self._least_width(span, room)
            if used + width > room + 0.5:
                parts.append([])
                used = 0
            parts[-1].append(span)
            used += width + self._gap
        return parts

    def _placed(self, spans: list[Span], left: float, top: int, room: int) -> list[Placed]:
        widths = [self._least_width(span, room) for span in spans]
        spare = room - sum(widths) - self._gap * (len(spans) - 1)
        placed = []
        for span, width in zip(spans, widths, strict=True):
            if span.elastic:
                width, spare = spare, 0
            placed.append(Placed(span, left, top, width))
            left += width + self._gap
        return placed

    def paint(self, painter: QPainter, card: Card, width: int, height: int) -> None:
        """Paints all but its ground and its tile, from the origin."""
        if card.ruled:
            painter.fillRect(0, 0, width, 1, QColor(THEME.line))
            if card.columns > 1:
                painter.fillRect(width - 1, 0, 1, height, QColor(THEME.line))
        if card.stripe:
            painter.fillRect(0, 0, self._gap, height, QColor(card.stripe))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for placed in self.layout(card, width).spans:
            self._paint_span(painter, *placed)

    def _paint_span(
        self, painter: QPainter, span: Span, left: float, top: int, room: float
    ) -> None:
        is_chip = bool(span.fill or span.outline)
        metrics, text = self._metrics[span.bold, span.small], span.text
        ink, width = span.ink or THEME.ink, float(self._width(span))
        if is_chip:
            painter.setPen(pen(span.outline or span.fill, 1))
            painter.setBrush(brush(span.fill or THEME.card))
            area = QRectF(round(left) + 0.5, top + 1.5, round(room) - 1, self._line - 3)
            painter.drawRoundedRect(area, 3, 3)
        advance = metrics.horizontalAdvance(text)
        sign = self._sign + (2 if text else 0) if span.sign else 0
        if width > room + 1 and advance + sign > room - 2 * is_chip:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room - sign - 2 * is_chip)
            advance = metrics.horizontalAdvance(text)
        left += (room - advance - sign) * (0.5 if is_chip else span.align)
        middle = top + self._line / 2
        if span.sign:
            paint_sign(painter, span.sign, QPointF(left + self._sign / 2, middle), self._sign, ink)
        if text:
            painter.setFont(self._fonts[span.bold, span.small])
            painter.setPen(pen(ink, 1))
            painter.drawText(QPointF(left + sign, round(middle + metrics.capHeight() / 2)), text)

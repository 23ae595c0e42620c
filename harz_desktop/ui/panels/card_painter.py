"""Lays out and paints cards. Every size follows the font."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPixmap

from ...drawing.style import pen
from ..colours import Ink
from ..tables.signs import paint_sign
from ..theme import THEME
from .card import Card, Line, Span

_NARROWEST = 0.68


class Placed(NamedTuple):
    span: Span
    left: float
    top: int
    width: float
    height: int


class Layout(NamedTuple):
    spans: list[Placed]
    height: int


class CardPainter:
    """It keeps pictures of what it has painted, so it serves one theme and one font."""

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
        self._picture = lru_cache(maxsize=2048)(self._span_picture)
        self._width = lru_cache(maxsize=2048)(self._natural_width)

    def tile_width(self, width: int) -> int:
        return width - 2 * self._gap

    def _layout(self, card: Card, width: int) -> Layout:
        margin = self._margin if card.columns == 1 else self._gap
        gap, height = (1, self._line - 2) if card.tight else (self._gap, self._line)
        top = padding = self._gap - card.tight if card.ruled else 1
        if card.tile:
            top += ceil(self.tile_width(width) * 1.16)
        spans: list[Placed] = []
        room = width - 2 * margin
        for line in card.lines:
            for part in self._wrapped(line, room, gap):
                spare = room + gap - sum([least + gap for _, least in part])
                spare /= sum([span.elastic for span, _ in part]) or 1
                left: float = margin
                for span, least in part:
                    spans.append(Placed(span, left, top, least + spare * span.elastic, height))
                    left += spans[-1].width + gap
                top += height
        return Layout(spans, top + min(padding, 2))

    def _natural_width(self, span: Span) -> float:
        width = self._metrics[span.bold, span.small].horizontalAdvance(span.text)
        if span.sign:
            width += self._sign + (2 if span.text else 0)
        if span.fill or span.outline:
            width = max(width + 2 * self._gap, self.em * 1.6)
        return ceil(width)

    def _wrapped(self, line: Line, room: int, gap: int) -> list[list[tuple[Span, float]]]:
        """Each span comes with the least width that it takes."""
        parts: list[list[tuple[Span, float]]] = []
        used = float("inf")
        for span in line:
            if span.share:
                width = span.share * (room + gap) - gap
            else:
                width = 0 if span.elastic else min(self._width(span), room)
            if used + width > room + 0.5:
                parts.append([])
                used = 0
            parts[-1].append((span, width))
            used += width + gap
        return parts

    def paint(self, painter: QPainter, card: Card, width: int, height: int) -> None:
        """Paints all but its ground and its tile, from the origin."""
        if card.ruled:
            painter.fillRect(0, 0, width, 1, QColor(str(THEME.line)))
            if card.columns > 1:
                painter.fillRect(width - 1, 0, 1, height, QColor(str(THEME.line)))
        if card.stripe:
            painter.fillRect(0, 0, self._gap, height + 1, QColor(str(card.stripe)))
        ground, ratio = card.ground or THEME.card, painter.device().devicePixelRatioF()
        for span, left, top, room, line in self.layout(card, width).spans:
            start = round(left)
            if (span.text or span.sign) and (size := round(left + room) - start) > 0:
                painter.drawPixmap(start, top, self._picture(span, size, line, ground, ratio))

    def _span_picture(
        self, span: Span, width: int, height: int, ground: Ink, ratio: float
    ) -> QPixmap:
        """Most spans recur from card to card, and copying one is far quicker than drawing it."""
        pixmap = blank(width, height, ground, ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_span(painter, span, width, height)
        return pixmap

    def _paint_span(self, painter: QPainter, span: Span, room: float, height: int) -> None:
        left = 0.0
        is_chip = bool(span.fill or span.outline)
        if span.moved:
            painter.fillRect(QRectF(0, height - 2, room, 2), QColor(THEME.board.selected))
            height -= 2
        if is_chip:
            painter.setPen(pen(str(span.outline or span.fill), 1))
            painter.setBrush(QColor(str(span.fill or THEME.card)))
            inset = 1.5 if height == self._line else 0.5
            area = QRectF(0.5, inset, room - 1, height - 2 * inset)
            painter.drawRoundedRect(area, 3, 3)
            left, room = left + 1, room - 2
        elif span.align == 1 and span.share:
            # Keeps a column of figures apart from the one before it.
            left, room = left + self._gap, room - self._gap
        metrics, text = self._metrics[span.bold, span.small], span.text
        sign = self._sign + (2 if text else 0) if span.sign else 0
        width = sign + metrics.horizontalAdvance(text)
        # A figure or a company's letters must stay whole, so they are narrowed first.
        widest = room if span.elastic and not is_chip else room / _NARROWEST
        if width > widest + 1:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room - sign)
            width = sign + metrics.horizontalAdvance(text)
        if width > room > 0:
            painter.translate(left, 0)
            painter.scale(room / width, 1)
            left = 0
        else:
            left += (room - width) * (0.5 if is_chip else span.align)
        middle, ink = height / 2, span.ink or THEME.ink
        if span.sign:
            paint_sign(painter, span.sign, QPointF(left + self._sign / 2, middle), self._sign, ink)
        if text:
            painter.setFont(self._fonts[span.bold, span.small])
            painter.setPen(pen(str(ink), 1))
            painter.drawText(QPointF(left + sign, round(middle + metrics.capHeight() / 2)), text)


def blank(width: int, height: int, ground: Ink, ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(str(ground)))
    return pixmap

"""The present line as a strip of turns and rounds. A click or a drag goes to that moment."""

from bisect import bisect_right
from itertools import groupby, pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from ...engine.state import OperatingRound, StockRound
from ...records.lines import RoundStart, line_ids, round_starts
from ...wording.terms import round_title
from ..session import Session
from ..theme import THEME, follow_theme
from ..widgets.text import tool_tip

_MARGIN = 10
_BAND = 6
_SNAP_PIXELS = 3
_SHORTEST = 120
"""The strip has room for at least so many moves, so that a young game does not fill it."""


class Timeline(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._ids: list[int] = []
        """The node at each place of the line."""
        self._starts: list[RoundStart] = []
        self._strip: QPixmap | None = None
        """The picture of the strip, without the dot for the present move."""
        self._node_count = 0
        """The number of moves on all lines. A new one may add a fork to the strip."""
        follow_theme(self, self._restyle)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Timeline"))
        session.changed.connect(self._follow)
        self._follow()

    def x_of(self, place: float) -> float:
        return _MARGIN + place * self._pitch()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position().x())
        start = self._starts[bisect_right(self._starts, place, key=lambda each: each.place) - 1]
        number, last = map(self.session.record.number_of, (self._ids[place], self._ids[-1]))
        move = self.tr("Move {number} of {count}").format(number=number, count=last)
        text = tool_tip(round_title(start.turn, start.round), move)
        QToolTip.showText(event.globalPosition().toPoint(), text, self)
        pressed = event.buttons() & Qt.MouseButton.LeftButton
        if pressed and self._ids[place] != self.session.record.current:
            self.session.go_to(self._ids[place])

    def leaveEvent(self, event: QEvent) -> None:
        QToolTip.hideText()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._strip is None or self._strip.size() != self.size() * ratio:
            self._strip = QPixmap(self.size() * ratio)
            self._strip.setDevicePixelRatio(ratio)
            self._paint_strip(self._strip)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._strip)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(str(THEME.card)))
            painter.setBrush(QColor(str(THEME.accent)))
            now = self.x_of(self._ids.index(self.session.record.current))
            painter.drawEllipse(QPointF(now, self.height() - _BAND / 2 - 5), 6, 6)

    def _paint_strip(self, strip: QPixmap) -> None:
        record, last = self.session.record, len(self._ids) - 1
        top = self.height() - _BAND - 5
        strip.fill(QColor(str(THEME.card)))
        with QPainter(strip) as painter:
            painter.setFont(self.font())
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(str(THEME.line)))
            ends = [*(each.place for each in self._starts), last]
            for start, (left, right) in zip(self._starts, pairwise(ends), strict=True):
                band = QRectF(self.x_of(left), top, (right - left) * self._pitch() - 1, _BAND)
                self._paint_round(painter, start, band)
            self._paint_turns(painter, top)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(str(THEME.card)))
            painter.setBrush(QColor(str(THEME.link)))
            for place, node_id in enumerate(self._ids):
                if len(record.children[node_id]) > 1:
                    painter.drawEllipse(QPointF(self.x_of(place), top + _BAND / 2), 2.5, 2.5)

    @staticmethod
    def _paint_round(painter: QPainter, start: RoundStart, band: QRectF) -> None:
        """Paints operating rounds thick, stock rounds thin and dark, auctions thin and pale."""
        colour = THEME.muted if isinstance(start.round, StockRound) else THEME.line
        if not isinstance(start.round, OperatingRound):
            band.adjust(0, 2, 0, -2)
        if band.width() > 0:
            painter.fillRect(band, QColor(str(colour)))

    def _paint_turns(self, painter: QPainter, top: int) -> None:
        firsts = [next(same) for _, same in groupby(self._starts, lambda each: each.turn)]
        edges = [*(self.x_of(each.place) for each in firsts), self.width()]
        painter.setPen(QColor(str(THEME.muted)))
        for start, (left, right) in zip(firsts, pairwise(edges), strict=True):
            texts = self.tr("Turn {number}").format(number=start.turn), str(start.turn), ""
            widths = self.fontMetrics().horizontalAdvance
            text = next((each for each in texts if widths(each) + 4 < right - left), "")
            painter.drawText(QPointF(left, top - 4), text)

    def _restyle(self) -> None:
        font = QApplication.font()
        font.setPixelSize(max(10, font.pixelSize() - 3))
        self.setFont(font)
        self.setFixedHeight(self.fontMetrics().height() + _BAND + 7)
        self._strip = None

    def _pitch(self) -> float:
        return (self.width() - 2 * _MARGIN) / max(len(self._ids) - 1, _SHORTEST)

    def _place_at(self, x: float) -> int:
        nearest = min(self._starts, key=lambda each: abs(self.x_of(each.place) - x))
        if abs(self.x_of(nearest.place) - x) <= _SNAP_PIXELS:
            return nearest.place
        return max(0, min(round((x - _MARGIN) / self._pitch()), len(self._ids) - 1))

    def _follow(self) -> None:
        record = self.session.record
        if self._node_count != len(record.nodes):
            self._node_count, self._strip = len(record.nodes), None
        if self._ids[-1:] != [record.line_end]:
            self._strip = None
            self._ids = line_ids(record, record.line_end)
            self._starts = round_starts(record, record.line_end)
        self.update()

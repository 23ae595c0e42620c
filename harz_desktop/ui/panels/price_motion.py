"""A price that has moved rolls in from the side it came from, or slides along the market."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ...engine.events import Event, PriceMoved
from .. import settings
from ..calm import calm_animation
from ..colours import Ink
from ..theme import THEME
from .card_list import CardList


class _Glide(NamedTuple):
    picture: QPixmap
    start: QPoint
    end: QRect
    ground: Ink
    rolls: bool


class PriceMotion(QWidget):
    """Lies over a list that is already up to date, and takes no click."""

    def __init__(self, cards: CardList) -> None:
        super().__init__(cards.viewport())
        self._list = cards
        self.glides: list[_Glide] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._animation = calm_animation(self)
        self._animation.valueChanged.connect(self._repaint)
        self._animation.finished.connect(self.stop)
        cards.verticalScrollBar().valueChanged.connect(self.stop)
        self.hide()

    def start(self, happened: Sequence[Event]) -> None:
        view, moves = self._list, [each for each in happened if isinstance(each, PriceMoved)]
        if not (moves and view.isVisible() and settings.MOTION.get()):
            return
        old_prices = {move.company: move.old_price for move in reversed(moves)}
        prices = {move.company: move.price for move in moves}
        spaces = {
            card.price: view.visualItemRect(view.item(n)) for n, card in enumerate(view.cards)
        }
        for place, card in enumerate(view.cards):
            area = view.visualItemRect(view.item(place))
            for span, left, top, width, height in view.card_painter.layout(
                card, area.width()
            ).spans:
                end = QRect(round(left), top, round(width), height).translated(area.topLeft())
                if (old := old_prices.get(span.price_of)) and end.intersects(
                    view.viewport().rect()
                ):
                    way = QPoint(0, height if prices[span.price_of] > old else -height)
                    if old in spaces:
                        way = spaces[old].topLeft() - area.topLeft()
                    picture, ground = view.viewport().grab(end), card.ground or THEME.card
                    self.glides.append(
                        _Glide(picture, end.topLeft() + way, end, ground, old not in spaces)
                    )
        if self.glides:
            self.setGeometry(view.viewport().rect())
            self.show()
            self._animation.start()

    def stop(self) -> None:
        self._animation.stop()
        self.glides = []
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        share = self._animation.currentValue()
        with QPainter(self) as painter:
            for picture, start, end, ground, rolls in self.glides:
                painter.setClipRect(end if rolls else self.rect())
                painter.fillRect(end, QColor(str(ground)))
                painter.drawPixmap(QPointF(start) + QPointF(end.topLeft() - start) * share, picture)

    def _repaint(self) -> None:
        for glide in self.glides:
            self.update(glide.end.united(QRect(glide.start, glide.end.size())))

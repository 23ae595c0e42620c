"""A list of painted cards, with the keyboard and the accessible text of a plain list."""

from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ..theme import THEME, follow_theme
from ..widgets.text import tool_tip
from .card import Card
from .card_painter import CardPainter, blank


class CardList(QListWidget):
    pointed = Signal(object, str)
    """The hexes and the company of the card under the pointer or the keyboard's focus."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self._sizes: list[tuple[int, int]] = []
        self._pointing: tuple[tuple[str, ...], str] = (), ""
        self.by_keyboard = False
        follow_theme(self, self._start_painting)
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(self.Shape.NoFrame)
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.entered.connect(self._point_at)
        self.viewportEntered.connect(self._point_away)

    def show_cards(self, cards: list[Card]) -> None:
        old = self.cards
        if cards == old:
            return
        # Qt may lay out at any change of the items, so every card must have its item first.
        self.addItems([""] * (len(cards) - len(old)))
        self.cards = cards
        del self._sizes[len(cards) :]
        self.model().removeRows(len(cards), len(old) - len(cards))
        for place, card in enumerate(cards):
            if place >= len(old) or card.sentences != old[place].sentences:
                self.item(place).setText(" ".join(card.sentences))
        self._fit()
        if self.isVisible():
            # Left to the paint, it would ask for a second one.
            self.executeDelayedItemsLayout()
        self.viewport().update()
        current = [place for place, card in enumerate(cards) if card.current]
        if current and current != [place for place, card in enumerate(old) if card.current]:
            self.scrollToItem(self.item(current[-1]))
            self.scrollToItem(self.item(current[0]))

    def draw(self, painter: QPainter, card: Card, width: int, height: int) -> None:
        self.card_painter.paint(painter, card, width, height)

    def _start_painting(self) -> None:
        self.card_painter = CardPainter(self.font())
        self.picture = lru_cache(maxsize=128)(self._picture)
        self._fit()

    def _picture(self, card: Card, width: int, height: int, ratio: float) -> QPixmap:
        pixmap = blank(width, height, card.ground or THEME.card, ratio)
        with QPainter(pixmap) as painter:
            self.draw(painter, card, width, height)
        return pixmap

    def _fit(self) -> None:
        # A wrapping list always keeps room for its scroll bar.
        bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        room = max(self.maximumViewportSize().width() - bar - 1, 1)
        sizes = []
        for columns, alike in groupby(self.cards, key=lambda card: card.columns):
            cards = list(alike)
            width = room // columns if columns > 1 else self.viewport().width()
            for first in range(0, len(cards), columns):
                row = cards[first : first + columns]
                height = max(self.card_painter.layout(card, width).height for card in row)
                sizes += [(width, height)] * len(row)
        for place, size in enumerate(sizes):
            if self._sizes[place : place + 1] != [size]:
                self.item(place).setSizeHint(QSize(*size))
        if sizes != self._sizes:
            self._sizes = sizes
            self.scheduleDelayedItemsLayout()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(2 * self.card_painter.em)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (item := self.itemAt(event.pos())):
            item.setToolTip(tool_tip(*self.cards[self.row(item)].sentences))
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentRow()
        super().keyPressEvent(event)
        if self.currentRow() != before:
            self.by_keyboard = True
            self._point_at(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.by_keyboard = event.reason() in tabs
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_away()
        super().focusOutEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_away()
        super().leaveEvent(event)

    def _point_at(self, index: QModelIndex) -> None:
        self._point(self.cards[index.row()])

    def _point_away(self) -> None:
        self._point(Card(()))

    def _point(self, card: Card) -> None:
        if (card.hexes, card.company) != self._pointing:
            self._pointing = card.hexes, card.company
            self.pointed.emit(*self._pointing)


class _Delegate(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        view, area = self.parent(), option.rect
        assert isinstance(view, CardList)
        card = view.cards[index.row()]
        picture = view.picture(card, area.width(), area.height(), view.devicePixelRatioF())
        painter.drawPixmap(area.topLeft(), picture)
        if view.by_keyboard and option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(str(THEME.accent)))
            painter.drawRect(area.adjusted(0, 0, -1, -1))

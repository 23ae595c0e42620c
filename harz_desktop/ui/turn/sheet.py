"""Facts in a dialog, painted as the panels' cards are. That is far quicker than labels."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from ..panels.card import Card, Line, Span, muted
from ..panels.card_painter import CardPainter
from ..panels.marks import marked
from ..session import Session
from ..theme import THEME
from ..widgets.text import set_role, tool_tip

_FRAME = 3


class Sheet(QFrame):
    def __init__(
        self, session: Session, cards: Sequence[Card] = (), *, framed: bool = True
    ) -> None:
        super().__init__()
        self.session = session
        self._frame = _FRAME * framed
        self.room_below = 0
        self._pointed: tuple[tuple[str, ...], str] = (), ""
        set_role(self, "card" * framed)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMouseTracking(True)
        self.show_cards(cards)
        THEME.changed.connect(self._measure_again)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards = marked(cards, self.session.news)
        self.setAccessibleName(" ".join([text for card in cards for text in _spoken(card)]))
        self._measure_again()

    def _measure_again(self) -> None:
        self._areas: dict[int, list[QRect]] = {}
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        bottom = areas[-1].bottom() + 1 if (areas := self.areas(width)) else 0
        return bottom + self._frame + self.room_below

    def areas(self, width: int) -> list[QRect]:
        """Of its cards. Layouts ask for the same few widths again and again."""
        if width not in self._areas:
            top, inset, self._areas[width] = self._frame, bool(self._frame), []
            for card in self.cards:
                room = max(1, self.room_for(card, width - 2 * inset))
                height = _painter().layout(card, room).height
                self._areas[width].append(QRect(inset, top, room, height))
                top += height + self.gap_below(card)
        return self._areas[width]

    def room_for(self, card: Card, width: int) -> int:
        return width

    def gap_below(self, card: Card) -> int:
        return 0

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for card, area in zip(self.cards, self.areas(self.width()), strict=True):
                if area.intersects(event.rect()):
                    if card.ground:
                        painter.fillRect(area, QColor(str(card.ground)))
                    painter.translate(area.topLeft())
                    _painter().paint(painter, card, area.width(), area.height())
                    painter.translate(-area.topLeft())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        areas = zip(self.cards, self.areas(self.width()), strict=True)
        card = next(
            (card for card, area in areas if event.position().y() <= area.bottom()), Card(())
        )
        self.setToolTip(tool_tip(*card.sentences) if card.sentences else "")
        self._point(card)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(Card(()))

    def _point(self, card: Card) -> None:
        if (card.hexes, card.company) != self._pointed:
            self._pointed = card.hexes, card.company
            self.session.point_at(*self._pointed)


def figures(label: Span, cells: Sequence[Span | str], share: float) -> Line:
    """A label, then columns that each take this share of the width."""
    spans = [Span(cell) if isinstance(cell, str) else cell for cell in cells]
    return label._replace(elastic=True), *[span._replace(share=share, align=1) for span in spans]


def titles(label: str, cells: Sequence[str], share: float) -> Card:
    return Card((figures(muted(label), list(map(muted, cells)), share),))


def _spoken(card: Card) -> Sequence[str]:
    return card.sentences or [span.text for line in card.lines for span in line if span.text]


@cache
def _painter() -> CardPainter:
    """Dialogs come and go, and its pictures stay."""
    return CardPainter(QApplication.font())


THEME.changed.connect(_painter.cache_clear)

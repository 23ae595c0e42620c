"""One company's row of the table of shares."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from ..panels.card import Card
from ..theme import follow_theme
from ..widgets.move_button import MoveButton
from .sheet import Sheet
from .situation import Situation, text_lines

_PADDINGS = 3
"""The empty pixels between the lines of two cards."""


class ShareRow(Sheet):
    """Its buttons lie to the right of its second card, and Sell always has the same place."""

    def __init__(
        self,
        situation: Situation,
        cards: list[Card],
        buys: list[MoveButton],
        sell: MoveButton | None,
        *,
        compact: bool,
    ) -> None:
        super().__init__(situation.session, cards, framed=False)
        self._compact, self._roomy = compact, situation.roomy
        self._buys, self._sell = buys, sell
        self.buttons = [*buys, *filter(None, [sell])]
        for button in self.buttons:
            button.setParent(self)
        follow_theme(self, self._measure_buttons)

    def _measure_buttons(self) -> None:
        self.room_below = text_lines(0.4 if self._roomy else 0 if self._compact else 0.1)
        self._places: list[tuple[QPushButton, int, int]] = []
        """Each with the distance of its left edge from the row's right one, and its width."""
        edge = text_lines(0.4)
        for button, lines in (
            (self._sell, 2.9),
            *[(buy, 4.5 if self._compact else 3.9) for buy in reversed(self._buys)],
        ):
            edge += text_lines(lines) + 2
            if button:
                self._places.append((button, edge, text_lines(lines)))

    def room_for(self, card: Card, width: int) -> int:
        if card is self.cards[1] and self._places:
            return width - self._places[-1][1] + text_lines(0.3)
        return width

    def gap_below(self, card: Card) -> int:
        return -_PADDINGS if self._compact and card is self.cards[0] else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = self.areas(self.width())[1]
        top, height = area.top() + 1, min(area.height() - 3, text_lines(2.2))
        if self._compact:
            height = min(area.height() + self.room_below - 2, text_lines(1.3))
        for button, edge, width in self._places:
            button.setGeometry(self.width() - edge, top, width, height)

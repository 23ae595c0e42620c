"""The best few tiles or markers, in the turn dialog."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMouseEvent

from ...analysis.gains import Gain
from ...engine import LayTile
from ...wording.gains import mines_text
from ...wording.terms import money, signed_money
from ..panels.card import Card, Span, muted
from ..session import Session
from ..theme import THEME
from ..turn.sheet import Sheet

MOST_ROWS = 3
_COLUMN = 0.21


class GainList(Sheet):
    """Has its full height before the gains are known, so that no button moves when they come."""

    pointed = Signal(object)
    """The move of the row under the pointer, or None."""

    def __init__(self, session: Session, rows: int, title: str) -> None:
        super().__init__(session, framed=False)
        self.gains: Sequence[Gain] = ()
        self._rows, self._title = rows, title
        self._chosen: Gain | None = None
        self._remark = self.tr("Trying each…")
        self._show()

    def show_gains(self, best: Sequence[Gain]) -> None:
        self.gains = [gain for gain in best if gain.pays][: self._rows]
        self._remark = self.tr("Nothing gains at once.")
        self._show()

    def give_up(self) -> None:
        self._remark = self.tr("The search has failed.")
        self._show()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        rows = zip(self.gains, self.areas(self.width())[1:], strict=False)
        under = (gain for gain, area in rows if area.contains(event.position().toPoint()))
        self._choose(next(under, None))

    def leaveEvent(self, event: QEvent) -> None:
        self._choose(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Only a row that the pointer has moved onto, so none that has just come under it."""
        if self._chosen and event.button() == Qt.MouseButton.LeftButton:
            self.session.play(self._chosen.move)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click was for the step before."""

    def _choose(self, gain: Gain | None) -> None:
        if gain != self._chosen:
            self._chosen = gain
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if gain else Qt.CursorShape.ArrowCursor
            )
            self._show()
            self.pointed.emit(gain and gain.move)

    def _show(self) -> None:
        titles = [muted(text) for text in (self.tr("Cost"), self.tr("Gain"))]
        head = muted(self._title)._replace(elastic=True), *map(_cell, titles)
        rows = list(map(self._row, self.gains)) or [Card(((muted(self._remark),),))]
        self.show_cards([Card((head,)), *rows, *[Card(((Span(),),))] * (self._rows - len(rows))])

    def _row(self, gain: Gain) -> Card:
        move, amount = gain.move, gain.run + gain.own_earnings
        name = self.session.game.components.hexes[move.hex].name
        mines = mines_text(gain.mines)
        line = (
            Span(move.hex, THEME.link, bold=True),
            *([Span(mines, small=True, outline=THEME.link)] if mines else []),
            Span(name if name and not mines else "", THEME.link, elastic=True),
            _cell(Span(money(gain.cost), THEME.muted)),
            _cell(Span(signed_money(amount), THEME.gain if amount else THEME.muted, bold=True)),
        )
        click = (
            self.tr("Click to lay this tile.")
            if isinstance(move, LayTile)
            else self.tr("Click to place this marker.")
        )
        sentences = f"{self.session.words.move(move)}: {signed_money(amount)}.", click
        return Card((line,), sentences, THEME.accent_tint if gain == self._chosen else "")


def _cell(span: Span) -> Span:
    return span._replace(share=_COLUMN, align=1)

"""A button that makes a move, and says beforehand what it will do or why it cannot."""

from collections.abc import Sequence
from time import monotonic
from typing import Self

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor, QEnterEvent, QFocusEvent, QMouseEvent, QSinglePointEvent
from PySide6.QtWidgets import QApplication, QPushButton

from ...engine import Game, Move, Refusal
from ..hints import Hint
from ..session import Session
from .text import no_mnemonic, set_role

_SECONDS_TO_BE_SEEN = 0.7


class MoveButton(QPushButton):
    """A refused move looks disabled but takes the click, to show the reason and its rule."""

    def __init__(self, session: Session, text: str = "", role: str = "") -> None:
        super().__init__(no_mnemonic(text))
        self.session = session
        self.moves: tuple[Move, ...] = ()
        self.refusal: Refusal | None = None
        self.notes: Sequence[str] = ()
        """Further sentences for the hint."""
        self.hexes: Sequence[str] = ()
        """Marked on the board while the pointer is on the button."""
        self.harmless = False
        """It only passes, so a click counts even when the button has only just appeared."""
        self._hint_waits = False
        self.note_appearance()
        self.setMouseTracking(True)
        set_role(self, role)
        self.clicked.connect(self._play)

    def offer(self, *moves: Move, at: Game | None = None) -> "MoveButton":
        """Sets the moves to make. If passes come first, `at` is the game that they lead to."""
        self.moves = moves
        self.refusal = at.check(moves[-1]) if at else self.session.game.check(moves[0])
        set_role(self, self.refusal is not None, "refused")
        self.setAccessibleDescription(
            self.session.words.refusal(self.refusal) if self.refusal else ""
        )
        if self.underMouse():
            self.show_hint()
        return self

    def mark_destroying(self, destroys: bool = True) -> Self:
        """Gives it the look of a button that destroys something, which its text must name."""
        set_role(self, destroys and not self.refusal, "destroys")
        return self

    def note_appearance(self) -> None:
        self._appeared, self._pointer_at_first = monotonic(), QCursor.pos()

    def show_hint(self) -> None:
        hint = self.session.hint(*self.moves) if self.moves else Hint()
        self.session.hinted.emit(hint._replace(lines=[*hint.lines, *self.notes]))
        self.session.hexes_pointed.emit(self.hexes)

    def clear_hint(self) -> None:
        self.session.hinted.emit(None)
        self.session.hexes_pointed.emit(())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._hint_waits = True
        self._follow_pointer(event)
        super().enterEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow_pointer(event)
        super().mouseMoveEvent(event)

    def _follow_pointer(self, event: QSinglePointEvent) -> None:
        """Shows the hint, but no refusal to a pointer that the button has turned up under."""
        if self._hint_waits and (not self.refusal or self._has_moved(event)):
            self._hint_waits = False
            self.show_hint()

    def _has_moved(self, event: QSinglePointEvent) -> bool:
        way = event.globalPosition().toPoint() - self._pointer_at_first
        return way.manhattanLength() > QApplication.startDragDistance()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.show_hint()
        super().focusInEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.clear_hint()
        super().leaveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Ignores a click if the button has only just appeared under a resting pointer."""
        seen = monotonic() - self._appeared > _SECONDS_TO_BE_SEEN or self._has_moved(event)
        if seen or self.harmless or not self.moves:
            super().mousePressEvent(event)

    def _play(self) -> None:
        if self.moves:
            self.session.play(*self.moves)

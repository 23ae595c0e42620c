"""The log's text, a paragraph for each row. Going back and forth changes none of it."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit

from ...wording.log import Kind, LogRow
from ..colours import Ink
from ..theme import THEME, follow_theme
from ..widgets.keys import is_enter
from ..widgets.text import unbroken

_VEIL = 0.58
_TINT = 0.13
_STRIPE = 4
_LINE_BREAK = "\u2028"


class LogView(QPlainTextEdit):
    chosen = Signal(object)
    """The row that was clicked, or on which Enter was pressed."""
    pointed = Signal(object)
    """The row under the pointer or the keys' cursor, or None."""

    def __init__(self, name: str, colour_of: Callable[[LogRow], Ink]) -> None:
        """A stripe in a row's colour ties it to the others of its turn."""
        super().__init__()
        self.rows: Sequence[LogRow] = ()
        self._colour_of = colour_of
        self._pointed: LogRow | None = None
        self.current = range(0)
        """The rows of the current move. Those after them are greyed."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(self.tr("Click an entry or press Enter to see its position."))
        self.setFrameShape(self.Shape.NoFrame)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.document().setDocumentMargin(_STRIPE + 4)
        self.viewport().setMouseTracking(True)
        follow_theme(self, self._restyle)

    def _restyle(self) -> None:
        self._formats = {kind: _formats(kind) for kind in Kind}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for row in self.rows:
            block, letters = self._formats[row.kind]
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            cursor.setBlockFormat(block)
            cursor.setCharFormat(letters)
            cursor.movePosition(cursor.MoveOperation.NextBlock)
        cursor.endEditBlock()

    def show_rows(self, rows: Sequence[LogRow]) -> None:
        old, self.rows = self.rows, rows
        pairs = enumerate(zip(old, rows, strict=False))
        kept = next((n for n, (a, b) in pairs if a != b), min(len(old), len(rows)))
        if kept == len(old) == len(rows):
            return
        self.current = range(0)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if kept:
            last = self.document().findBlockByNumber(kept - 1)
            cursor.setPosition(last.position() + last.length() - 1)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for number, row in enumerate(rows[kept:], kept):
            block, letters = self._formats[row.kind]
            if number:
                cursor.insertBlock(block)
            else:
                cursor.setBlockFormat(block)
            cursor.insertText(_paragraph(row.text), letters)
        cursor.endEditBlock()
        if not rows:
            self.clear()

    def mark(self, current: range) -> None:
        if current != self.current:
            self.current = current
            self._reveal()
        self.viewport().update()

    def _reveal(self) -> None:
        block = self.document().findBlockByNumber(max(self.current.stop - 1, 0))
        top, bottom = (self._row_at(y) for y in (0, self.viewport().height()))
        cursor = QTextCursor(block)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        self.setTextCursor(cursor)
        if not top <= block.blockNumber() <= bottom and block.next().isValid():
            self.centerCursor()

    def _row_at(self, y: int) -> int:
        return self.cursorForPosition(QPoint(0, y)).blockNumber()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        veil, tint = QColor(str(THEME.card)), QColor(str(THEME.accent))
        veil.setAlphaF(_VEIL)
        tint.setAlphaF(_TINT)
        with QPainter(self.viewport()) as painter:
            for number, area in self._areas():
                row = self.rows[number]
                if colour := self._colour_of(row):
                    gap = 2 * (row.kind is Kind.OPERATOR)
                    stripe = QRectF(0, area.top() + gap, _STRIPE, area.height() - gap)
                    painter.fillRect(stripe, QColor(str(colour)))
                if number >= self.current.start:
                    painter.fillRect(area, tint if number in self.current else veil)
                if number == self.current.stop:
                    painter.fillRect(
                        QRectF(0, area.top(), area.width(), 1), QColor(str(THEME.accent))
                    )

    def _areas(self) -> Iterator[tuple[int, QRectF]]:
        """Of the rows in view."""
        block, top, room = self.firstVisibleBlock(), self.contentOffset().y(), self.viewport()
        while 0 <= block.blockNumber() < len(self.rows) and top < room.height():
            height = self.blockBoundingRect(block).height()
            yield block.blockNumber(), QRectF(0, top, room.width(), height)
            block, top = block.next(), top + height

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        under = (self.rows[n] for n, area in self._areas() if area.contains(event.position()))
        self._point(next(under, None))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        clicked = event.button() == Qt.MouseButton.LeftButton
        if clicked and self.rows and not self.textCursor().hasSelection():
            self.chosen.emit(self.rows[self._row_at(round(event.position().y()))])

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.textCursor().blockNumber()
        if not is_enter(event):
            super().keyPressEvent(event)
            if (number := self.textCursor().blockNumber()) != before:
                self._point(self.rows[number])
        elif self.rows:
            self.chosen.emit(self.rows[before])

    def _point(self, row: LogRow | None) -> None:
        if row is not self._pointed:
            self._pointed = row
            self.pointed.emit(row)


def _paragraph(text: str) -> str:
    """A note may hold anything, but must not begin a paragraph or a frame of its own."""
    return _LINE_BREAK.join(unbroken(text).splitlines()).replace("\ufdd0", "").replace("\ufdd1", "")


def _formats(kind: Kind) -> tuple[QTextBlockFormat, QTextCharFormat]:
    ink, ground = {
        Kind.ROUND: (THEME.on_accent, THEME.accent),
        Kind.OPERATOR: (THEME.ink, THEME.window),
        Kind.MILESTONE: (THEME.accent, THEME.accent_tint),
        Kind.QUIET: (THEME.muted, ""),
        Kind.WARNING: (THEME.loss, THEME.warning_tint),
        Kind.NAME: (THEME.link, ""),
        Kind.NOTE: (THEME.link, ""),
    }.get(kind, (THEME.ink, ""))
    block, letters = QTextBlockFormat(), QTextCharFormat()
    letters.setForeground(QColor(str(ink)))
    if ground:
        block.setBackground(QColor(str(ground)))
    if kind in (Kind.ROUND, Kind.OPERATOR, Kind.MILESTONE, Kind.NAME):
        letters.setFontWeight(QFont.Weight.Bold)
    letters.setFontItalic(kind in (Kind.NOTE, Kind.QUIET))
    return block, letters

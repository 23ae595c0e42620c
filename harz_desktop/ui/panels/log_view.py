"""The log's text, a paragraph for each row. Going back and forth changes none of it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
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
from ..theme import THEME
from ..widgets.keys import is_enter

_VEIL = 0.58
_LINE_BREAK = "\u2028"


class LogView(QPlainTextEdit):
    chosen = Signal(int)
    """The row that was clicked, or on which Enter was pressed."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current = range(0)
        """The rows of the current move. Those after them are greyed."""
        self._rows = 0
        self._formats = {kind: _formats(kind) for kind in Kind}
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
        self.document().setDocumentMargin(7)

    def replace_from(self, kept: int, rows: Sequence[LogRow]) -> None:
        if kept == self._rows and not rows:
            return
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if kept:
            last = self.document().findBlockByNumber(kept - 1)
            cursor.setPosition(last.position() + last.length() - 1)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for number, row in enumerate(rows, kept):
            block, letters = self._formats[row.kind]
            if number:
                cursor.insertBlock(block)
            else:
                cursor.setBlockFormat(block)
            cursor.insertText(_paragraph(row.text), letters)
        cursor.endEditBlock()
        self._rows = kept + len(rows)

    def mark(self, current: range) -> None:
        if current != self.current:
            self.current = current
            self._reveal()
        self.viewport().update()

    def _reveal(self) -> None:
        block = self.document().findBlockByNumber(self.current.stop - 1)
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
        width, height = self.viewport().width(), self.viewport().height()
        start, end = (self._top_of(row, height) for row in (self.current.start, self.current.stop))
        veil = QColor(THEME.card)
        veil.setAlphaF(_VEIL)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(QRectF(0, start, 3, end - start), QColor(THEME.accent))
            if self.current.stop < self._rows:
                painter.fillRect(QRectF(0, end, width, height - end), veil)
                painter.fillRect(QRectF(0, end - 1, width, 1), QColor(THEME.accent))

    def _top_of(self, row: int, height: int) -> float:
        """Where a row begins, or the edge of the view beyond which it lies."""
        block, top = self.firstVisibleBlock(), self.contentOffset().y()
        for _ in range(row - block.blockNumber()):
            if top > height:
                return height + 1
            top += self.blockBoundingRect(block).height()
            block = block.next()
        return top

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.chosen.emit(self._row_at(round(event.position().y())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.chosen.emit(self.textCursor().blockNumber())
        else:
            super().keyPressEvent(event)


def _paragraph(text: str) -> str:
    """A note may hold anything, but must not begin a paragraph or a frame of its own."""
    return _LINE_BREAK.join(text.splitlines()).replace("\ufdd0", "").replace("\ufdd1", "")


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
    letters.setForeground(QColor(ink))
    if ground:
        block.setBackground(QColor(ground))
    if kind in (Kind.ROUND, Kind.OPERATOR, Kind.MILESTONE, Kind.NAME):
        letters.setFontWeight(QFont.Weight.Bold)
    letters.setFontItalic(kind in (Kind.NOTE, Kind.QUIET))
    return block, letters

"""The note on a move."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit

from ...records import lines
from ..session import Mode, Session
from ..theme import follow_theme
from ..widgets.text import label

_COMES_BACK = Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason


class NoteField(QPlainTextEdit):
    """Edits the note on the last move. While one is typed, it stays though the computer moves."""

    typed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.caption = label(role="muted")
        self._node = self._current = session.record.current
        self._mode = session.mode
        self._writing = False
        self.setPlaceholderText(self.tr("A note on the last move made"))
        self.setAccessibleName(self.placeholderText())
        self.setTabChangesFocus(True)
        follow_theme(self, lambda: self.setMaximumHeight(4 * self.fontMetrics().lineSpacing()))
        self.textChanged.connect(self._annotate)
        session.changed.connect(self._follow)
        self._follow()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._writing = True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _COMES_BACK:
            self._writing = False
            self._follow()

    def _follow(self) -> None:
        session, record = self.session, self.session.record
        by_computer = self._mode is Mode.COMPUTER and session.just_played is not None
        if record.current != self._current and not by_computer:
            self._writing = False
        self._current, self._mode = record.current, session.mode
        if not self._writing:
            self._node = record.current
        node = record.nodes.get(self._node)
        if (note := node.note if node else "") != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(note)
        self.setEnabled(node is not None)
        text = self.tr("Note on move {number}").format(number=record.number_of(self._node))
        self.caption.setText(text if node else "")

    def _annotate(self) -> None:
        self._writing = True
        lines.annotate(self.session.record, self._node, self.toPlainText())
        self.typed.emit()

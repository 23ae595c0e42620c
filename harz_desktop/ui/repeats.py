"""One gesture makes one decision: neither a double click nor a held key acts a second time.

After a move, the next player's button lies under the pointer and has the focus. So this holds for
all buttons of all windows, except those that ask for repeats with Qt's `autoRepeat`.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from .widgets.keys import is_enter


class RepeatFilter(QObject):
    """Watches the windows, which hear of a click or a key before the widget that it is for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # A filter on the application would send each of its events through Python.
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return event.isAutoRepeat() and _presses(event, QApplication.focusWidget())
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonDblClick:
            assert isinstance(watched, QWindow)
            window = QWidget.find(watched.winId())
            return window is not None and _acts_once(window.childAt(event.position()))
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _presses(event: QKeyEvent, focus: QWidget | None) -> bool:
    """Tells whether the key would press a button or choose on the board, and not write."""
    if event.key() == Qt.Key.Key_Space:
        return not isinstance(focus, QLineEdit | QPlainTextEdit)
    return is_enter(event) and not isinstance(focus, QPlainTextEdit)


def _acts_once(widget: QWidget | None) -> bool:
    if isinstance(widget, QToolButton) and (action := widget.defaultAction()):
        return not action.autoRepeat()
    return isinstance(widget, QPushButton) and not widget.autoRepeat()

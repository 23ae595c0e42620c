"""One gesture makes one decision: neither a double click nor a held key acts a second time.

After a move, the next player's button lies under the pointer and has the focus. So this holds for
all buttons of all windows, except those that ask for repeats with Qt's `autoRepeat`.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from .keyboard import is_typing
from .widgets.keys import is_enter


class RepeatFilter(QObject):
    """Watches the windows, which hear of a click or a key before the widget that it is for."""

    def __init__(self, main: QWidget) -> None:
        super().__init__(main)
        self._main = main
        self._released: tuple[int, int] | None = None
        """The key that was last let go, and the time of that."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # A filter on the application would send each of its events through Python.
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._drops(event)
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonDblClick:
            assert isinstance(watched, QWindow)
            window = QWidget.find(watched.winId())
            return window is not None and _acts_once(window.childAt(event.position()))
        return False

    def _drops(self, event: QKeyEvent) -> bool:
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        # X11 repeats a key as a release and a press at one instant, which Qt does not always see.
        if not (event.isAutoRepeat() or stroke == self._released):
            return False
        focus, keys = QApplication.focusWidget(), QKeySequence(event.keyCombination())
        actions = self._main.findChildren(QAction)
        if not any(keys in each.shortcuts() and not each.autoRepeat() for each in actions):
            return _presses(event, focus)
        # The key comes first as a `ShortcutOverride`, and to accept that keeps it from the command.
        event.accept()
        return event.type() == QEvent.Type.ShortcutOverride or not is_typing(focus)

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

"""Keys pressed in a window beside the game stay in that window.

On macOS all windows share one menu bar, which takes its keys unless the window in focus accepts
their `ShortcutOverride`. That turns off the window's own shortcuts too, so they are served here.
"""

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDockWidget, QWidget

from .frame import Frame


class SideWindowKeys(QObject):
    def __init__(self, main: Frame) -> None:
        super().__init__(main)
        self._main = main
        self._claimed: QKeyCombination | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # A filter on the application would send each of its events through Python.
        app.focusWindowChanged.connect(self._watch_active_window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QWidget)):
            return False
        # It comes up to the window only if the widget in focus has no use for the key.
        if event.type() == QEvent.Type.ShortcutOverride and watched.isWindow():
            return self._claim(watched, event)
        if event.type() == QEvent.Type.KeyPress:
            claimed, self._claimed = self._claimed, None
            return claimed == event.keyCombination() and self._serve(watched.window(), event)
        return False

    def _watch_active_window(self) -> None:
        window = QApplication.activeWindow()
        # A floating dock is a part of the main window, and shares its keys.
        if window and not (isinstance(window, Frame | QDockWidget) or window.isModal()):
            window.installEventFilter(self)

    def _claim(self, window: QWidget, event: QKeyEvent) -> bool:
        if self._command(event) in (None, "quit"):
            return False
        self._claimed = event.keyCombination()
        (window.focusWidget() or window).installEventFilter(self)
        event.accept()
        return True

    def _serve(self, window: QWidget, event: QKeyEvent) -> bool:
        for shortcut in window.findChildren(QShortcut):
            home = shortcut.parent()
            is_own = isinstance(home, QWidget) and home.window() is window
            if is_own and shortcut.isEnabled() and _is_among(event, shortcut.keys()):
                shortcut.activated.emit()
                return True
        return self._command(event) == "close" and window.close()

    def _command(self, event: QKeyEvent) -> str | None:
        actions = self._main.commands.actions.items()
        return next((name for name, each in actions if _is_among(event, each.shortcuts())), None)


def _is_among(event: QKeyEvent, keys: list[QKeySequence]) -> bool:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if Qt.Key.Key_Space < event.key() < Qt.Key.Key_A:
        # On some keyboards a digit or a sign such as + needs Shift.
        modifiers &= ~Qt.KeyboardModifier.ShiftModifier
    return QKeySequence(modifiers.value | event.key()) in keys

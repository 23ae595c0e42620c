"""Tells keys apart, and names them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget


def leave_enter_alone(*widgets: QWidget) -> None:
    """Keeps a click from giving these widgets the focus, so that Enter still makes the move."""
    for widget in widgets:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def keep_enter(widget: QWidget, event: QKeyEvent) -> None:
    """Keeps Enter in a list or a note from reaching the window, where it would make a move."""
    event.setAccepted(is_enter(event))
    if is_enter(event) and isinstance(button := widget.focusWidget(), QPushButton):
        button.click()


def native(keys: str) -> str:
    """Returns keys as this system and language write them: Ctrl+Z, Strg+Z or ⌘Z."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def held(modifier: str) -> str:
    """Returns the name of a modifier alone, as it is held for a click: Ctrl, Strg or ⌘."""
    return native(f"{modifier}+A").removesuffix("A").removesuffix("+")

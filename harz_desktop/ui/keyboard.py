"""The keyboard's one rule: text that the user is typing keeps the focus and its editing keys.

Every change of focus that the program makes goes through `offer_focus` or `move_focus`. A text
field counts as being typed in while it has the focus. A number field may get the focus unasked,
so it counts only once the user has touched it, and until then leaves undo to the game.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QWidget

from .widgets.keys import is_enter

_TOUCHED = "touched"
_UNDOING_KEYS = Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_Backspace
"""With Ctrl, both a field and the game have a use for these. Qt leaves a field its other keys."""


def is_typing(focus: QWidget | None) -> bool:
    """Tells whether this widget, which has its window's focus, holds text that is being typed."""
    if isinstance(focus, QAbstractSpinBox):
        return focus.isVisible() and bool(focus.property(_TOUCHED))
    if isinstance(focus, QLineEdit | QPlainTextEdit):
        return focus.isVisible() and not focus.isReadOnly()
    return False


def offer_focus(widget: QWidget) -> None:
    """Gives the widget the focus on the program's own account, unless the user is typing."""
    if not is_typing(widget.window().focusWidget()):
        widget.setFocus()


def move_focus(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
    """Gives the widget the focus as the direct answer to a click or a key that asks for it."""
    widget.setFocus(reason)


@contextmanager
def typing_kept(part: QWidget) -> Iterator[None]:
    """Lets the user type on at the same spot after the block has built this part's widgets anew."""
    old = part.window().focusWidget()
    if not (old and is_typing(old) and part.isAncestorOf(old)):
        yield
        return
    ancestry = _ancestry(old)
    place, typed = _fields(part, ancestry).index(old), _typed_in(old)
    yield
    if place < len(fields := _fields(part, ancestry)):
        move_focus(new := fields[place])
        new.setProperty(_TOUCHED, True)
        _restore(new, *typed)


class EditingKeys(QObject):
    """Shares out the keys between the field in focus and the commands, in every window."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # A filter on the application would send each of its events through Python.
        app.focusChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        focus = QApplication.focusWidget()
        if event.type() == QEvent.Type.ShortcutOverride and _is_undoing(event):
            event.setAccepted(is_typing(focus))
            return True
        if isinstance(focus, QAbstractSpinBox) and _is_touch(event):
            # Enter sends the number off, so the next undo is meant for what that has done.
            focus.setProperty(_TOUCHED, not (isinstance(event, QKeyEvent) and is_enter(event)))
        return False

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        # A field stays its window's focus while a menu or another window has the keyboard.
        if old and old.window().focusWidget() is not old:
            old.setProperty(_TOUCHED, None)
        if isinstance(new, QAbstractSpinBox | QLineEdit | QPlainTextEdit):
            for field in (new, *new.findChildren(QLineEdit)):
                field.installEventFilter(self)


def _is_undoing(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.key() in _UNDOING_KEYS
        and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    )


def _is_touch(event: QEvent) -> bool:
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        # The codes from Shift on are those of modifiers, locks, function keys and the like.
        return event.key() < Qt.Key.Key_Shift and not _is_undoing(event)
    return event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


def _ancestry(widget: QWidget | None) -> list[type]:
    return [type(widget), *_ancestry(widget.parentWidget())] if widget else []


def _fields(part: QWidget, ancestry: list[type]) -> list[QWidget]:
    """Returns the visible fields that lie in these classes of widget, in any language."""
    found: list[QWidget] = part.findChildren(ancestry[0])
    return [each for each in found if each.isVisible() and _ancestry(each) == ancestry]


def _typed_in(field: QWidget) -> tuple[str, int, int]:
    """Returns the text, where its selection was begun and where the cursor is."""
    if isinstance(field, QPlainTextEdit):
        return field.toPlainText(), field.textCursor().anchor(), field.textCursor().position()
    line = _line_of(field)
    position = line.cursorPosition()
    ends = {line.selectionStart(), line.selectionEnd()} - {position}
    return line.text(), ends.pop() if line.hasSelectedText() else position, position


def _restore(field: QWidget, text: str, anchor: int, position: int) -> None:
    if isinstance(field, QPlainTextEdit):
        cursor = field.textCursor()
        cursor.setPosition(anchor)
        cursor.setPosition(position, cursor.MoveMode.KeepAnchor)
        field.setTextCursor(cursor)
    else:
        # The new field has the value, but not what is half typed, such as a space at the end.
        (line := _line_of(field)).setText(text)
        line.setSelection(anchor, position - anchor)


def _line_of(field: QWidget) -> QLineEdit:
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    assert line
    return line

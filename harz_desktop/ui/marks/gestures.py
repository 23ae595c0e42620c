"""The mouse gestures that mark the board. They come before the view's, and share none with it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QRubberBand

from ...records.marks import Arrow, Ring
from ..board.view import BoardView

_BUTTONS = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class _Press(NamedTuple):
    event: QMouseEvent
    at: QPoint
    hex: str | None
    shift: bool
    control: bool


class Gestures(QObject):
    sketched = Signal(object)
    """The mark that letting go would draw, or None."""
    drawn = Signal(object)
    label_wanted = Signal(str)
    framed = Signal(QRect)

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._press: _Press | None = None
        self._dragged = False
        self.band = QRubberBand(QRubberBand.Shape.Rectangle, view)
        self.band.hide()
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if not (press := self._press):
            return event.type() in _PRESSES and self._begin(event)
        at = event.position().toPoint()
        if event.buttons() == press.event.button():
            self._drag(press, at)
            return True
        # Another button calls it off, as does a release that went elsewhere.
        self._press = None
        self.band.hide()
        self.sketched.emit(None)
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._finish(press, at)
        return True

    def _begin(self, event: QMouseEvent) -> bool:
        shift, control = (bool(event.modifiers() & key) for key in (_SHIFT, _CONTROL))
        is_right = event.button() == Qt.MouseButton.RightButton
        if event.buttons() not in _BUTTONS or not (shift or control or is_right):
            return False
        at = event.position().toPoint()
        self._press = _Press(event.clone(), at, self._hex_at(at), shift, control)
        self._dragged = False
        return True

    def _drag(self, press: _Press, at: QPoint) -> None:
        if press.control:
            self.band.setGeometry(QRect.span(press.at, at))
            self.band.setVisible(self._is_far(press, at))
        else:
            mark = self._mark(press, at)
            self._dragged |= isinstance(mark, Arrow)
            self.sketched.emit(mark)

    def _finish(self, press: _Press, at: QPoint) -> None:
        if press.control:
            if self._is_far(press, at):
                self.framed.emit(QRect.span(press.at, at))
            elif press.hex:
                self.label_wanted.emit(press.hex)
        elif mark := self._mark(press, at):
            self.drawn.emit(mark)
        elif not (press.shift or self._dragged or self._has_left(press, at)):
            # Only now is it known to be a plain right click, which is the view's.
            self._view.mousePressEvent(press.event)

    def _mark(self, press: _Press, at: QPoint) -> Arrow | Ring | None:
        if not press.hex:
            return None
        if not self._has_left(press, at):
            return Ring(press.hex) if press.shift and not self._dragged else None
        return Arrow(press.hex, to) if (to := self._hex_at(at)) else None

    def _has_left(self, press: _Press, at: QPoint) -> bool:
        """Tells whether the pointer was dragged off its hex, and did not just slip over a side."""
        return self._is_far(press, at) and self._hex_at(at) != press.hex

    def _is_far(self, press: _Press, at: QPoint) -> bool:
        return (at - press.at).manhattanLength() >= 2 * QApplication.startDragDistance()

    def _hex_at(self, at: QPoint) -> str | None:
        return self._view.board.hex_at(self._view.mapToScene(at))

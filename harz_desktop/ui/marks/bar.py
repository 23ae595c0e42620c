"""The bar in which a mark is typed: any mark by keyboard, and a label's words."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from ...records.marks import LONGEST_LABEL, Arrow, Label, Mark, Marks, Ring, without
from ...records.names import clean, printable
from ...records.node import START
from ..board.view import BoardView
from ..keyboard import move_focus
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.keys import is_enter
from ..widgets.layouts import row
from ..widgets.text import label, set_role
from ..work_in_progress import TypedMark

_MARGIN = 8


class MarkBar(QFrame):
    """A bar that lies over the board's view, so that the board keeps its size."""

    edited = Signal()
    finished = Signal(object)
    """Sends the move's new marks, or None if the typing was cancelled."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._typed = TypedMark(START, Ring)
        self._old: Marks = ()
        self._title = label(role="heading")
        self.hex, self.to = self._hex_field(self.tr("Hex")), self._hex_field(self.tr("To hex"))
        self.words = QLineEdit(maxLength=LONGEST_LABEL, placeholderText=self.tr("A few words"))
        self.words.setAccessibleName(self.words.placeholderText())
        self.add = push_button(self.tr("Mark"), lambda: self.finished.emit(self.marks))
        self.remove = push_button(self.tr("Remove"), self._remove)
        cancel = push_button(self.tr("Cancel"), self._cancel)
        set_role(self, "current")
        fields = self.hex, self.to, self.words
        self.setLayout(row(self._title, *fields, self.add, self.remove, cancel, margin=6))
        self.hex.textChanged.connect(self._offer_old_words)
        for field in fields:
            field.textChanged.connect(self._update)
        self.hide()
        self._is_low = False
        follow_theme(self, self._place)

    def open(self, typed: TypedMark, old: Marks) -> None:
        """Shows what is typed so far, and writes all further typing to it."""
        self._typed, self._old = typed, old
        kind, hex_id, to, words = typed.kind, typed.hex, typed.to, typed.words
        titles = {Ring: self.tr("Ring"), Arrow: self.tr("Arrow"), Label: self.tr("Label")}
        self._title.setText(titles[kind])
        self.to.setVisible(kind is Arrow)
        self.words.setVisible(kind is Label)
        self.hex.clear()
        self.words.setText("")
        self.hex.setText(hex_id)
        self.to.setText(to)
        if words:
            self.words.setText(words)
            self.words.setModified(True)
        self.show()
        view = self._view
        # On the side of the board that is further from the hex.
        on_board = hex_id in view.board.components.hexes
        self._is_low = (
            on_board and view.mapFromScene(view.board.hex_centre(hex_id)).y() < view.height() / 3
        )
        self._place()
        self._update()
        first = {Arrow: self.to, Label: self.words}.get(kind, self.hex) if on_board else self.hex
        move_focus(first)
        if not (to or words):
            first.selectAll()

    @property
    def mark(self) -> Mark | None:
        """Returns the mark that the fields describe, or None until they name hexes of the board."""
        start, to = (field.text().strip().upper() for field in (self.hex, self.to))
        hexes = self._view.board.components.hexes
        if start not in hexes:
            return None
        if self._typed.kind is Arrow:
            return Arrow(start, to) if to in hexes and to != start else None
        words = clean(printable(self.words.text()))[:LONGEST_LABEL].strip()
        return Label(start, words) if self._typed.kind is Label else Ring(start)

    @property
    def marks(self) -> Marks:
        """Returns the move's marks with the typed one. An empty label removes the old label."""
        if not (mark := self.mark) or mark in self._old:
            return self._old
        rest = without(self._old, mark)
        return rest if mark == Label(mark.hex, "") else (*rest, mark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps every key from the board and the turn dialog, where it would make a move."""
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif is_enter(event):
            focus = self.focusWidget()
            usual = self.add if self.add.isEnabled() else self.remove
            (focus if isinstance(focus, QPushButton) else usual).click()

    def _place(self) -> None:
        view, metrics = self._view, self.fontMetrics()
        self.words.setMinimumWidth(20 * metrics.averageCharWidth())
        for field in (self.hex, self.to):
            field.setFixedWidth(metrics.horizontalAdvance(f"{field.placeholderText()}MM"))
        self.adjustSize()
        top = view.height() - self.height() - _MARGIN if self._is_low else _MARGIN
        self.move(max((view.width() - self.width()) // 2, 0), top)

    def _hex_field(self, name: str) -> QLineEdit:
        field = QLineEdit(maxLength=5, placeholderText=name)
        field.setAccessibleName(name)
        return field

    def _offer_old_words(self) -> None:
        typed = self.hex.text().strip().upper()
        for mark in self._old:
            if isinstance(mark, Label) and mark.hex == typed and not self.words.isModified():
                self.words.setText(mark.text)

    def _update(self) -> None:
        typed, mark = self._typed, self.mark
        typed.hex, typed.to, typed.words = self.hex.text(), self.to.text(), self.words.text()
        self.add.setEnabled(bool(mark) and (self._typed.kind is Label or mark not in self._old))
        self.remove.setEnabled(mark is not None and without(self._old, mark) != self._old)
        self.edited.emit()

    def _remove(self) -> None:
        assert self.mark
        self.finished.emit(without(self._old, self.mark))

    def _cancel(self) -> None:
        self.finished.emit(None)

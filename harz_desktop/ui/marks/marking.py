"""Shows the marks of the current move, and changes them."""

from functools import cached_property

from PySide6.QtCore import QObject

from ...drawing.marks import MarksOverlay
from ...records.marks import MOST_MARKS, Label, Mark, Marks, toggled
from ...records.rounds import line_ids
from ..board.view import BoardView
from ..hints import Hint
from ..session import Mode, Session
from .bar import MarkBar
from .gestures import Gestures


class Marking(QObject):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self.overlay = MarksOverlay(view.board)
        self.gestures = Gestures(view)
        self._sketch: Mark | None = None
        self._typed_for: int | None = None
        """The move that the bar marks. It stays there if the computer plays on."""
        self._cleared: dict[int, Marks] = {}
        self.gestures.sketched.connect(self._show_sketch)
        self.gestures.drawn.connect(self._toggle)
        self.gestures.label_wanted.connect(self._type_label)
        session.changed.connect(self._follow)
        view.zoom_changed.connect(self._show)
        self._show()

    @property
    def marks(self) -> Marks:
        return self._session.record.marks_at(self._session.record.current)

    @property
    def possible(self) -> bool:
        """Not while the board shows another position than the current one."""
        return self._session.mode is not Mode.REVIEWING

    @cached_property
    def bar(self) -> MarkBar:
        bar = MarkBar(self._view)
        bar.edited.connect(self._show)
        bar.finished.connect(self._finish_typing)
        return bar

    def type_mark(self, kind: type[Mark], hex_id: str | None = None) -> None:
        if self._may_mark():
            self._typed_for = self._session.record.current
            self.bar.open(kind, hex_id or self._view.hovered_hex, self.marks)

    def clear(self) -> None:
        """With none to clear, it brings back those that it has cleared from this move."""
        if not self._may_mark():
            return
        self._finish_typing(None)
        node, marks = self._session.record.current, self.marks
        if marks:
            self._cleared[node] = marks
            self._say(self.tr("The marks are cleared. The same command brings them back."))
        elif node not in self._cleared:
            self._say(self.tr("This move has no marks."))
        self._set(node, () if marks else self._cleared.pop(node, ()))

    def go_to_next(self) -> None:
        """After the line's last marked move comes its first."""
        record = self._session.record
        marked = [node for node in line_ids(record, record.line_end) if record.marks_at(node)]
        if marked:
            self._session.go_to(next((n for n in marked if n > record.current), marked[0]))
        else:
            self._say(self.tr("No move of this line has marks."))

    def _type_label(self, hex_id: str) -> None:
        self.type_mark(Label, hex_id)

    def _toggle(self, mark: Mark) -> None:
        if self._may_mark():
            self._finish_typing(self.bar.marks if self._typed_for is not None else None)
            self._set(self._session.record.current, toggled(self.marks, mark))

    def _finish_typing(self, marks: Marks | None) -> None:
        node, self._typed_for = self._typed_for, None
        if node is not None:
            self._view.setFocus()
            self.bar.hide()
            if marks is not None:
                self._set(node, marks)
            self._show()

    def _set(self, node: int, marks: Marks) -> None:
        if len(marks) > MOST_MARKS:
            self._say(self.tr("A move takes at most {count} marks.").format(count=MOST_MARKS))
            return
        self._session.record.set_marks(node, marks)
        self._session.annotated.emit()
        self._show()

    def _may_mark(self) -> bool:
        if not self.possible:
            self._say(self.tr("The board shows another position, which cannot be marked."))
        return self.possible

    def _say(self, words: str) -> None:
        self._session.noticed.emit(Hint([words]))

    def _follow(self) -> None:
        if self._session.just_played is None:
            self._finish_typing(None)
        self._show()

    def _show_sketch(self, mark: Mark | None) -> None:
        if mark != self._sketch:
            self._sketch = mark
            self._show()

    def _show(self) -> None:
        typing = self._typed_for == self._session.record.current
        marks = self.bar.marks if typing else self.marks
        if self._sketch and self._sketch not in marks:
            marks += (self._sketch,)
        self.overlay.show(marks if self.possible else ())

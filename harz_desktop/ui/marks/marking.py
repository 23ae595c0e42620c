"""Shows the marks of the current move, and changes them."""

from functools import cached_property

from PySide6.QtCore import QObject, Signal

from ...drawing.marks import MarksOverlay
from ...records.lines import line_ids
from ...records.marks import MOST_MARKS, Label, Mark, Marks, toggled
from ..board.view import BoardView
from ..hints import Hint
from ..keyboard import move_focus
from ..session import Mode, Session
from ..theme import follow_theme
from ..work_in_progress import TypedMark
from .bar import MarkBar
from .gestures import Gestures


class Marking(QObject):
    typing_begins = Signal()

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self.overlay = MarksOverlay(view.board)
        self.gestures = Gestures(view)
        self._sketch: Mark | None = None
        self._node = session.record.current
        self.gestures.sketched.connect(self._show_sketch)
        self.gestures.drawn.connect(self._toggle)
        self.gestures.label_wanted.connect(lambda hex_id: self.type_mark(Label, hex_id))
        session.changed.connect(self._follow)
        session.annotated.connect(self._show)
        view.zoom_changed.connect(self._show)
        follow_theme(self, self._show)

    @property
    def marks(self) -> Marks:
        return self._session.record.marks_at(self._session.record.current)

    @property
    def possible(self) -> bool:
        """Tells whether marks can be made, which they cannot during a replay."""
        return self._session.mode is not Mode.REPLAYING

    @cached_property
    def bar(self) -> MarkBar:
        bar = MarkBar(self._view)
        bar.edited.connect(self._show)
        bar.finished.connect(self._finish_typing)
        return bar

    def type_mark(self, kind: type[Mark], hex_id: str | None = None) -> None:
        if self._may_mark():
            hex_id = hex_id or self._view.hovered_hex or ""
            self._session.work.typed_mark = TypedMark(self._session.record.current, kind, hex_id)
            self.resume_typing()

    def resume_typing(self) -> None:
        """Opens the bar with the mark that is being typed, if there is one."""
        if typed := self._session.work.typed_mark:
            self.typing_begins.emit()
            self.bar.open(typed, self._session.record.marks_at(typed.node))

    def clear(self) -> None:
        """Clears the move's marks. If it has none, brings back those that were cleared."""
        if not self._may_mark():
            return
        self._finish_typing(None)
        if self.marks:
            self._session.clear_marks()
            self._say(self.tr("The marks are cleared. Undo or the same command brings them back."))
        elif not self._session.restore_marks():
            self._say(self.tr("This move has no marks."))

    def go_to_next(self) -> None:
        """Goes to the line's next move with marks, and from the last one to the first."""
        record = self._session.record
        marked = [node for node in line_ids(record, record.line_end) if record.marks_at(node)]
        if marked:
            self._session.go_to(next((n for n in marked if n > record.current), marked[0]))
        else:
            self._say(self.tr("No move of this line has marks."))

    def _toggle(self, mark: Mark) -> None:
        if self._may_mark():
            self._finish_typing(self.bar.marks if self._session.work.typed_mark else None)
            self._set(self._session.record.current, toggled(self.marks, mark))

    def _finish_typing(self, marks: Marks | None) -> None:
        if typed := self._session.work.typed_mark:
            self._session.work.typed_mark = None
            move_focus(self._view)
            self.bar.hide()
            if marks is not None:
                self._set(typed.node, marks)
            self._show()

    def _set(self, node: int, marks: Marks) -> None:
        if len(marks) > MOST_MARKS:
            self._say(self.tr("A move takes at most {count} marks.").format(count=MOST_MARKS))
            return
        self._session.set_marks(node, marks)

    def _may_mark(self) -> bool:
        if not self.possible:
            self._say(self.tr("The board shows another position, which cannot be marked."))
        return self.possible

    def _say(self, words: str) -> None:
        self._session.noticed.emit(Hint([words]))

    def _follow(self) -> None:
        before, self._node = self._node, self._session.record.current
        if self._node != before and self._session.just_played is None:
            self._finish_typing(None)
        self._show()

    def _show_sketch(self, mark: Mark | None) -> None:
        if mark != self._sketch:
            self._sketch = mark
            self._show()

    def _show(self) -> None:
        typed = self._session.work.typed_mark
        typing = typed and typed.node == self._session.record.current and not self.bar.isHidden()
        marks = self.bar.marks if typing else self.marks
        if self._sketch and self._sketch not in marks:
            marks += (self._sketch,)
        self.overlay.show(marks if self.possible else ())

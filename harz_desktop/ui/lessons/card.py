"""The task of a lesson above the turn dialog, and in the end its verdict."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ..keyboard import offer_focus
from ..session import Mode, Session
from ..widgets.buttons import push_button
from ..widgets.glyphs import glyph_button
from ..widgets.layouts import column, row
from ..widgets.text import Paragraph, rule_link, set_role, unbroken
from .attempt import Attempt
from .lesson import SOLVED, lessons


class LessonCard(QFrame):
    chosen = Signal(object)
    """Sends the `Lesson` that is to follow."""
    retried = Signal()

    def __init__(self, session: Session, attempt: Attempt, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session, self.attempt = session, attempt
        lesson = attempt.lesson
        self._number = lessons().index(lesson) + 1
        title = self.tr("Lesson {number}: {title}").format(number=self._number, title=lesson.title)
        self.text = Paragraph(rich=True)
        self.text.linkActivated.connect(session.rule_requested)
        self.outcome = Paragraph()
        self.clue = push_button(self.tr("Clue"), self._follow, "small")
        self.clue.setCheckable(True)
        self.retry = push_button(self.tr("Try again"), self._retry, "small")
        self.solve = push_button(self.tr("Solution"), self._show_solution, "small")
        if self._number == len(lessons()):
            self.onward = push_button(self.tr("Start a game"), actions["new"].trigger, "small")
        else:
            self.onward = push_button(self.tr("Next lesson"), self._next_lesson, "small")
        heading = Paragraph(title, "heading")
        head = row(heading, glyph_button("close", actions["close"]), spacing=0, grow=heading)
        buttons = row(self.onward, self.retry, self.clue, self.solve, None, spacing=4)
        self.setLayout(box := column(head, self.outcome, self.text, buttons, spacing=4))
        box.setContentsMargins(10, 3, 8, 8)
        set_role(self, "notice")
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        attempt, verdict = self.attempt, self.attempt.verdict()
        lesson, solved = attempt.lesson, bool(verdict and verdict.solved)
        paragraphs = [verdict.text if verdict else str(lesson.task)]
        paragraphs += [str(lesson.clue)] if self.clue.isChecked() and not solved else []
        html = [escape(unbroken(each)) for each in paragraphs]
        self.text.setText(f"{'<p>'.join(html)} {rule_link(lesson.rule)}")
        shown = self.tr("One solution. Left and Right step through it.")
        praise = shown if attempt.solution_seen else self.tr("Solved!")
        self.outcome.setText(praise if solved else self.tr("Not yet"))
        set_role(self.outcome, "gain" if solved else "loss")
        self.outcome.setVisible(bool(verdict))
        self.onward.setVisible(solved)
        self.clue.setVisible(not solved)
        self.solve.setVisible(bool(verdict) and not solved)
        self.retry.setEnabled(attempt.can_undo)
        if verdict and self.session.mode in (Mode.PLAYING, Mode.COMPUTER):
            # Once all have been told of the last move.
            QTimer.singleShot(0, self, self._conclude)

    def _conclude(self) -> None:
        """Stops play and notes a solved lesson. Playing on would be lost: it has no autosave."""
        if verdict := self.attempt.verdict():
            self.session.replay(True)
            offer_focus(self.onward if verdict.solved else self.retry)
            if verdict.solved and not self.attempt.solution_seen:
                SOLVED.set(SOLVED.get() | {self.attempt.lesson.id})

    def _retry(self) -> None:
        self.attempt.solution_seen = False
        self.session.go_to(self.attempt.first)
        self.retried.emit()

    def _show_solution(self) -> None:
        self.attempt.solution_seen = True
        self.attempt.play_through(self.attempt.lesson.solution)
        self.session.refresh()

    def _next_lesson(self) -> None:
        self.chosen.emit(lessons()[self._number])

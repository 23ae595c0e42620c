"""A lesson being played, and the verdict on it."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ...engine import Consent, Decision, EndGame, Event, Move, Pass, Step
from ...engine.changes import Edit
from ...engine.events import RoundStarted
from ...records import Record
from ...wording.terms import money
from .facts import LEARNER
from .lesson import Lesson, LessonMistake

translate = QCoreApplication.translate


class Verdict(NamedTuple):
    solved: bool
    text: str


class Attempt(Record):
    """The record of a lesson. It starts at the lesson's position and plays the rival itself."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__([translate("Coach", "Newcomer"), "Ada"])
        self.lesson = lesson
        self.first = self.next_id
        """The move that sets up the position."""
        self.solution_seen = False
        super().play(Edit(lesson.position))

    @property
    def can_undo(self) -> bool:
        return self.current != self.first

    @property
    def allows_help(self) -> bool:
        """Allows no hint or gain before the lesson is over, since they would give the answer."""
        return self._open_decision() is None

    def go_to(self, node_id: int) -> None:
        super().go_to(max(node_id, self.first))

    def play(self, move: Move, *, follows: bool = False) -> list[Event]:
        events = super().play(move, follows=follows)
        while (decision := self._open_decision()) and decision.player != LEARNER:
            events += super().play(_default_move(decision), follows=True)
        return events

    def play_through(self, moves: Iterable[Move]) -> None:
        """Plays the whole lesson: each of the moves once it is legal, and default moves between."""
        self.go_to(self.first)
        waiting = list(moves)
        while decision := self._open_decision():
            is_due = waiting and not self.game.check(waiting[0])
            self.play(waiting.pop(0) if is_due else _default_move(decision))

    def verdict(self) -> Verdict | None:
        """Returns whether the lesson was solved and why, or None while it goes on."""
        if self._open_decision():
            return None
        if any(isinstance(node.move, Edit | EndGame) for node in self.path(self.current)[1:]):
            text = translate("Lessons", "An edited position or an early end does not count.")
            return Verdict(False, text)
        missed = next((each for each in self.lesson.goal if not each.holds(self)), None)
        if missed is None:
            return Verdict(True, str(self.lesson.praise))
        mistake = next(filter(self._has_made, self.lesson.mistakes))
        return Verdict(False, str(mistake.text).format(value=money(missed.value(self))))

    def _open_decision(self) -> Decision | None:
        events = [event for entry in self.entries(self.current)[1:] for event in entry.events]
        rounds_over = sum(isinstance(event, RoundStarted) for event in events)
        lost = any(each.at_once and self._has_made(each) for each in self.lesson.mistakes)
        return None if lost or rounds_over >= self.lesson.rounds else self.game.decision

    def _has_made(self, mistake: LessonMistake) -> bool:
        return all(condition.holds(self) for condition in mistake.when)


def _default_move(decision: Decision) -> Move:
    """Returns a refusal or a pass, or else the first choice: the best run, the full payout."""
    if decision.step is Step.CONSENT:
        return Consent(False)
    return Pass() if decision.may_pass and decision.step is not Step.RUN else decision.choices[0]

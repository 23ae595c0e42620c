"""Works out the review of one line in the background, on all cores."""

from PySide6.QtCore import QObject, QTimer, Signal

from ...bots.review.review import Findings, Review
from ...records.lines import line_ids
from ...system.background import Priority
from ..session import Session
from ..workers import Job

_FOLLOW_MILLISECONDS = 1000


class ReviewWork(QObject):
    """Reviews one line. It keeps to that while others are tried, and goes on as it grows."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.review = Review(session.record, session.record.line_end, session.work.review)
        self.cancelled = self.failed = False
        self._jobs: list[Job] = []
        self._follow_soon = QTimer(self, singleShot=True, interval=_FOLLOW_MILLISECONDS)
        self._follow_soon.timeout.connect(self._follow)
        session.changed.connect(self._note_change)
        self.go_on()

    @property
    def running(self) -> bool:
        return any(job.wanted for job in self._jobs)

    @property
    def on_present_line(self) -> bool:
        record = self.session.record
        return self.review.end in line_ids(record, record.line_end)

    def take_present_line(self) -> None:
        record = self.session.record
        self.review = Review(record, record.line_end, self.review)
        self.go_on()

    def go_on(self) -> None:
        self._drop_jobs()
        self.session.work.review = self.review
        self.cancelled = self.failed = False
        for part in self.review.parts():
            self._jobs.append(job := Job(part, self, Priority.BULK))
            job.answered.connect(self._take)
            job.failed.connect(self._fail)
        self.changed.emit()

    def cancel(self) -> None:
        self._drop_jobs()
        self.review.keep()
        self.cancelled = True
        self.changed.emit()

    def _drop_jobs(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()

    def _take(self, found: Findings) -> None:
        self.review.found |= found
        # A line that still grows is kept when the window closes, or it would flood the cache.
        if self.review.games[-1].finished:
            self.review.keep()
        self._part_ended()

    def _fail(self) -> None:
        self.failed = True
        self._part_ended()

    def _part_ended(self) -> None:
        if not self.running and self.review.end != self.session.record.line_end:
            self._follow_soon.start()
        self.changed.emit()

    def _note_change(self) -> None:
        if self.review.end not in self.session.record.children:
            self.take_present_line()
        elif not self._follow_soon.isActive():
            self._follow_soon.start()

    def _follow(self) -> None:
        grown = self.on_present_line and self.review.end != self.session.record.line_end
        if grown and not (self.running or self.cancelled):
            self.take_present_line()
        else:
            self.changed.emit()

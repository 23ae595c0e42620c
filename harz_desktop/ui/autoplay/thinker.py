"""Has one thing at a time worked out in a worker process."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from ...system.worker import just_call
from ..workers import Job, Workers


class Thinker(Workers):
    answered = Signal(object)
    failed = Signal(str)

    def ask(self, function: Callable[[], object]) -> None:
        """`function` must pickle. The answer to any earlier question is dropped."""
        self.cancel()
        job = Job(partial(just_call, function), self)
        job.answered.connect(self.answered)
        job.failed.connect(self.failed)
        self.start(job)

    def cancel(self) -> None:
        self.cancel_all()

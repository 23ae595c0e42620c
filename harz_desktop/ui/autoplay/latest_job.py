"""Has one thing at a time worked out in the background."""

from PySide6.QtCore import QObject, Signal

from ...system.background import Priority
from ...system.worker import Task
from ..workers import Job


class LatestJob(QObject):
    """Runs one task at a time in the background. Asking anew cancels the one before."""

    answered = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, priority: Priority = Priority.URGENT) -> None:
        super().__init__(parent)
        self._priority = priority
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.wanted

    def ask(self, task: Task) -> None:
        """Starts the task, and cancels any earlier one."""
        self.cancel()
        self._job = Job(task, self, self._priority)
        self._job.answered.connect(self.answered)
        self._job.failed.connect(self.failed)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

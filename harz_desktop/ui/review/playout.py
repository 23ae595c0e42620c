"""Play it out: both moves to the end of the game, again and again with the same seeds."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ...bots.review.playing import played_out
from ...bots.review.review import Lapse
from ...bots.simulation.estimates import Sample
from ..workers import Job
from .work import Pool

PAIRS = 24


class Playout(QObject):
    changed = Signal()

    def __init__(self, lapse: Lapse, pool: Pool, parent: QObject) -> None:
        super().__init__(parent)
        self.sample = Sample()
        self._lapse, self._pool = lapse, pool
        self._jobs: list[Job] = []

    @property
    def running(self) -> bool:
        return any(job.wanted for job in self._jobs)

    def toggle(self) -> None:
        """Stops, or adds pairs with new seeds."""
        if self.running:
            self.stop()
            return
        _, turn, mistake = self._lapse
        for _ in range(PAIRS):
            pair = partial(played_out, *mistake.ends, turn.seat, len(self._jobs) + 1)
            self._jobs.append(job := self._pool.run(pair, self))
            job.answered.connect(self._add)
            job.failed.connect(self.changed)
        self.changed.emit()

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        self.changed.emit()

    def _add(self, gain: float) -> None:
        self.sample.add(gain)
        self.changed.emit()

"""Play it out: both moves to the end of the game, again and again with the same seeds."""

from functools import partial
from itertools import count, islice

from PySide6.QtCore import QObject, Signal

from ...bots.review.playing import played_out
from ...bots.review.review import Lapse
from ...bots.simulation.estimates import Sample
from ...system.background import Priority
from ..crashes import log_fault
from ..workers import Job

PAIRS = 24


class Playout(QObject):
    changed = Signal()

    def __init__(self, lapse: Lapse, gains: dict[int, float], parent: QObject) -> None:
        """`gains` has what the better move gained with each seed, and is added to."""
        super().__init__(parent)
        self._lapse, self._gains = lapse, gains
        self._jobs: list[Job] = []
        self.sample = Sample()
        for gain in gains.values():
            self.sample.add(gain)

    @property
    def running(self) -> bool:
        return any(job.wanted for job in self._jobs)

    def toggle(self) -> None:
        """Stops, or adds pairs with new seeds."""
        if self.running:
            self.stop()
            return
        _, turn, mistake = self._lapse
        for seed in islice((seed for seed in count(1) if seed not in self._gains), PAIRS):
            pair = partial(played_out, *mistake.ends, turn.seat, seed)
            self._jobs.append(job := Job(pair, self, Priority.BULK))
            job.answered.connect(partial(self._add, seed))
            job.failed.connect(log_fault)
            job.failed.connect(self.changed)
        self.changed.emit()

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        self.changed.emit()

    def _add(self, seed: int, gain: float) -> None:
        self._gains[seed] = gain
        self.sample.add(gain)
        self.changed.emit()

"""How long a search may go on."""

from collections.abc import Callable

from ...moves import Run

Report = Callable[[Run | None], bool]

STEPS_PER_REPORT = 128
"""A few milliseconds' worth."""


class Effort:
    """Counts steps, never time, so that a budget gives the same answer on every machine."""

    def __init__(self, budget: int | None, report: Report | None) -> None:
        self._budget = budget
        self._report = report
        self._steps = 0
        self._next_report = STEPS_PER_REPORT
        self._cancelled = False
        self.cut_short = False

    @property
    def wants_runs(self) -> bool:
        return self._report is not None and not self._cancelled

    def step(self, count: int) -> None:
        self._steps += count
        if self._steps >= self._next_report:
            self._next_report = self._steps + STEPS_PER_REPORT
            self.tell(None)

    def tell(self, run: Run | None) -> None:
        if self._report and not self._cancelled:
            self._cancelled = self._report(run) is False

    def gives_up(self) -> bool:
        """Whether to stop. Ask only while work is left, since yes marks the answer unproven."""
        if self._cancelled or (self._budget is not None and self._steps >= self._budget):
            self.cut_short = True
        return self.cut_short

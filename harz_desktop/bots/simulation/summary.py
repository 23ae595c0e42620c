"""The statistics of a batch, brought up to date game by game."""

from collections import defaultdict

from .estimates import Estimate, Sample
from .measures import RATES, Key
from .plan import Plan
from .playing import Result

DIFFERENCE = 2
"""In place of a side: B less A."""
_FAILURES_KEPT = 10
_FALSE_FINDINGS = 0.05
"""The part of the reports that may have a finding although the rules make no difference."""


class Summary:
    """A comparison counts only the seeds that have finished under both sets of rules."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.played = self.failed = self.seeds_counted = 0
        self.first_failures: list[Result] = []
        self._samples: defaultdict[tuple[int, Key], Sample] = defaultdict(Sample)
        self._waiting: Result | None = None

    def add(self, result: Result) -> None:
        """In the order of the plan."""
        self.played += 1
        if result.fault:
            self.failed += 1
            if self.failed <= _FAILURES_KEPT:
                self.first_failures.append(result._replace(file=None))
        elif not self.plan.compares:
            self._count(result)
        elif result.job.side == 0:
            self._waiting = result
        elif self._waiting and self._waiting.job.seed == result.job.seed:
            self._count(self._waiting, result)

    def estimate(self, key: Key, side: int = 0) -> Estimate | None:
        sample = self._samples.get((side, key))
        if sample is None:
            return None
        if key.measure not in RATES:
            return sample.as_mean()
        return sample.as_change_of_rate() if side == DIFFERENCE else sample.as_rate()

    @property
    def comparisons(self) -> int:
        """The number of differences in the report."""
        return sum(side == DIFFERENCE for side, _ in self._samples)

    def findings(self) -> set[Key]:
        """Returns the differences that chance hardly explains, by Bonferroni's correction."""
        count = self.comparisons
        return {
            key
            for (side, key), sample in self._samples.items()
            if side == DIFFERENCE and sample.p_value() * count < _FALSE_FINDINGS
        }

    def _count(self, *results: Result) -> None:
        self.seeds_counted += 1
        sides = [result.figures or {} for result in results]
        if self.plan.compares:
            first, second = sides
            sides.append({key: second[key] - first[key] for key in first if key in second})
        for side, figures in enumerate(sides):
            for key, value in figures.items():
                self._samples[side, key].add(value)

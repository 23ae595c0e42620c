"""The statistics of a batch, brought up to date game by game."""

from collections import defaultdict
from typing import NamedTuple

from .course import Courses
from .estimates import Estimate, Sample, games_to_show
from .measures import RATES, Figures, Key, Measure, Topic, is_fixed
from .plan import BatchPlan
from .playing import GameResult

_FAILURES_KEPT = 10
_FALSE_FINDINGS = 0.05
"""The part of the reports that may have a finding although there is nothing to find."""


class ComparedFigure(NamedTuple):
    """A figure of one side against that of the first side, or of the only side against chance."""

    key: Key
    side: int


class BatchSummary:
    """The statistics of a batch's games so far.

    With several sets of rules, it counts only the seeds that have figures under all of them.
    """

    def __init__(self, plan: BatchPlan) -> None:
        self.plan = plan
        self.played = self.failed = self.forfeited = self.seeds_counted = 0
        self.first_failures: list[GameResult] = []
        self.courses = [Courses() for _ in plan.starts]
        self._samples: defaultdict[tuple[Key, int], Sample] = defaultdict(Sample)
        self._changes: defaultdict[tuple[Key, int], Sample] = defaultdict(Sample)
        self._bases: defaultdict[tuple[Key, int], Sample] = defaultdict(Sample)
        """The first side's values in the seeds that a change rests on."""
        self._same_seed: list[GameResult] = []

    def add(self, result: GameResult) -> None:
        """Counts a result. Results must come in the order of the plan."""
        self.played += 1
        if result.fault:
            self.failed += 1
            self.forfeited += result.figures is not None
            if self.failed <= _FAILURES_KEPT:
                self.first_failures.append(result._replace(file=None))
        if result.figures is not None:
            same_seed = [each for each in self._same_seed if each.job.seed == result.job.seed]
            self._same_seed = [*same_seed, result]
            if len(self._same_seed) == len(self.plan.starts):
                self._count(self._same_seed)

    def estimate(self, key: Key, side: int = 0) -> Estimate | None:
        if (sample := self._samples.get((key, side))) is None:
            return None
        return sample.as_rate() if key.measure in RATES else sample.as_mean()

    def change(self, key: Key, side: int) -> Estimate | None:
        """Returns the side's figure less that of the first side, seed by seed."""
        if (sample := self._changes.get((key, side))) is None:
            return None
        return sample.as_change_of_rate() if key.measure in RATES else sample.as_mean()

    def base(self, key: Key, side: int) -> float:
        """Returns the figure from which a `change` starts."""
        return self._bases[key, side].mean

    def by_chance(self, key: Key) -> float | None:
        """Returns what a player's figure would be if only luck counted, and None for any other."""
        levels = self.plan.levels
        if key.measure is Measure.BUYER_LEAD:
            return 0
        if key.measure in (Measure.WINS, Measure.BUYER_WINS):
            return (levels.count(str(key.subject)) if key.topic is Topic.LEVEL else 1) / len(levels)
        return None

    def p_values(self) -> dict[ComparedFigure, float]:
        """Returns all comparisons that the batch makes, the least likely by chance first."""
        values = {ComparedFigure(*each): sample.p_value() for each, sample in self._changes.items()}
        if not self.plan.compares:
            for (key, side), sample in self._samples.items():
                # In games from a position, who bought what and moved first is mostly past.
                is_open = key.topic in (Topic.SEAT, Topic.LEVEL) or not self.plan.history
                if is_open and (fair := self.by_chance(key)) is not None:
                    p_value = sample.p_of_rate(fair) if key.measure in RATES else sample.p_value()
                    values[ComparedFigure(key, side)] = p_value
        return dict(sorted(values.items(), key=lambda item: item[1]))

    def findings(self) -> list[ComparedFigure]:
        """Returns the differences that are certain, or that chance hardly explains (Bonferroni).

        Those with the lowest p-value come first.
        """
        p_values = self.p_values()
        return [
            each
            for each, p in p_values.items()
            if p * len(p_values) < _FALSE_FINDINGS or self.is_certain(each)
        ]

    def is_certain(self, comparison: ComparedFigure) -> bool:
        """Whether a figure differs that the rules of either side fix, which cannot be chance."""
        change, sides = self._changes.get(comparison), (0, comparison.side)
        if change is None or abs(change.mean) < 1e-9:
            return False
        return any(is_fixed(comparison.key, self.plan.starts[side].components) for side in sides)

    def seeds_to_find(self, comparison: ComparedFigure) -> int | None:
        """Returns how many seeds would make a finding of it, if it is as large as it now looks.

        That is None if it shows no difference at all.
        """
        fair = 0 if self.plan.compares else self.by_chance(comparison.key) or 0
        sample = (self._changes if self.plan.compares else self._samples)[comparison]
        if abs(size := sample.mean - fair) < 1e-9:
            return None
        # This is the spread that the test itself assumes.
        variance = fair * (1 - fair) if fair else sample.mean_square
        games = games_to_show(size, variance, _FALSE_FINDINGS / len(self.p_values()))
        return round(games * self.seeds_counted / sample.count)

    def seeds_to_find_an_edge(self, edge: float) -> int:
        """Returns how many seeds would make a finding of so much more in a seat's rate of wins."""
        fair = 1 / len(self.plan.levels)
        variance = fair * (1 - fair) * (2 if self.plan.compares else 1)
        return games_to_show(edge, variance, _FALSE_FINDINGS / max(len(self.p_values()), 1))

    def _count(self, results: list[GameResult]) -> None:
        self.seeds_counted += 1
        sides = [result.figures or {} for result in results]
        for side, (result, figures) in enumerate(zip(results, sides, strict=True)):
            for key, value in figures.items():
                self._samples[key, side].add(value)
            if result.course:
                self.courses[side].add(result.course)
            if side:
                self._count_changes(side, sides[0], figures)

    def _count_changes(self, side: int, first: Figures, other: Figures) -> None:
        for key, base in first.items():
            if key in other:
                self._changes[key, side].add(other[key] - base)
                self._bases[key, side].add(base)

"""Means and rates with 95% confidence intervals, kept in constant memory."""

from dataclasses import dataclass
from math import ceil, erfc, exp, floor, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_POWER = 0.8
_FIRST_T = (12.7062, 4.3027, 3.1824, 2.7764)


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None if one game is all there is to go by."""
    games: int

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)


def student_t(freedom: int) -> float:
    """Returns the 97.5% quantile of Student's t for so many degrees of freedom.

    From 5 degrees on, the Cornish-Fisher series is within 0.001 of it.
    """
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / float(freedom**power) for power, term in enumerate(terms, start=1))


def games_to_show(size: float, variance: float, p_value: float) -> int:
    """Returns how many games give an 80% chance that a mean of `size` reaches `p_value`."""
    quantile = NormalDist().inv_cdf
    return ceil(variance * ((quantile(1 - p_value / 2) + quantile(_POWER)) / size) ** 2)


@dataclass(slots=True)
class Sample:
    """The running mean and variance of one value per game, by Welford's method."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0
    """The sum of the squared distances from the mean."""

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    @property
    def mean_square(self) -> float:
        return self.squares / self.count + self.mean**2

    def as_mean(self) -> Estimate:
        """Returns the mean with Student's interval."""
        if self.count < 2:
            return Estimate(self.mean, None, self.count)
        freedom = self.count - 1
        margin = student_t(freedom) * sqrt(self.squares / freedom / self.count)
        return Estimate(self.mean, (self.mean - margin, self.mean + margin), self.count)

    def as_rate(self) -> Estimate:
        """Returns the rate with Wilson's interval, which is safe for shared wins too."""
        rate, pull = self.mean, _Z**2 / self.count
        centre = (rate + pull / 2) / (1 + pull)
        margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return Estimate(rate, (max(centre - margin, 0), min(centre + margin, 1)), self.count)

    def as_change_of_rate(self) -> Estimate:
        """Returns the change of a paired rate with Agresti and Min's interval.

        That adds half a pair of each of the four kinds, so it has a width even if no pair differs.
        """
        count = self.count + 2
        centre = self.mean * self.count / count
        mean_square = (self.squares + self.count * self.mean**2 + 1) / count
        margin = _Z * sqrt((mean_square - centre**2) / count)
        return Estimate(self.mean, (max(centre - margin, -1), min(centre + margin, 1)), self.count)

    def p_value(self) -> float:
        """Returns how likely a sum so far from 0 would be if each value's sign fell by lot.

        This is the paired permutation test in its normal approximation, and McNemar's for rates.
        Unlike Student's test, it is not impressed by a few differences that happen to be equal.
        """
        sum_of_squares = self.squares + self.count * self.mean**2
        if not sum_of_squares:
            return 1
        return erfc(abs(self.count * self.mean) / sqrt(2 * sum_of_squares))

    def p_of_rate(self, fair: float) -> float:
        """Returns how likely a rate so far from `fair` would be: twice the binomial tail."""
        games, hits = self.count, self.count * self.mean
        if self.mean < fair:
            hits, fair = games - hits, 1 - fair
        # Shared wins leave a fraction, which is rounded towards chance.
        least = floor(hits + 1e-6)
        ways = lgamma(games + 1) - lgamma(least + 1) - lgamma(games - least + 1)
        term = tail = exp(ways + least * log(fair) + (games - least) * log(1 - fair))
        for count in range(least, games):
            term *= (games - count) / (count + 1) * fair / (1 - fair)
            tail += term
            if term <= tail * 1e-9:
                break
        return min(2 * tail, 1)

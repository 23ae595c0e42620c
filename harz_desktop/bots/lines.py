"""Which of two lines is better for whom, and how surely."""

from statistics import fmean
from typing import NamedTuple

from ..analysis.review.branch import next_operating_round
from ..engine import Game
from ..system.worker import is_cancelled, report
from .judgement import Evaluation, Player, after_the_bidding, error_of, evaluate, look
from .review.judging import Gap


class Prospects(NamedTuple):
    """What one seat can expect, in the left line and in the right one."""

    chances: list[float]
    leads: list[int]
    gap: Gap
    """By how much the right line is ahead."""


def compare_lines(left: Game, right: Game, playouts: int) -> list[Prospects]:
    """Returns each seat's prospects, and reports them before each pair of playouts.

    As in `compare`, the value counts like one playout, and both lines share their seeds and stop.
    """
    earlier, later = sorted([left, right], key=lambda g: (g.finished, next_operating_round(g)))
    last_round = next_operating_round(later)
    looks = [[evaluate(after_the_bidding(game))] for game in (left, right)]

    def so_far() -> list[Prospects]:
        return [_prospects(earlier, looks, seat) for seat in range(len(left.names))]

    for number in range(1, playouts + 1):
        if earlier.finished or is_cancelled():
            break
        report(so_far())
        for game, values in zip((left, right), looks, strict=True):
            values.append(look(game, last_round, number, Player())[0])
    return so_far()


def _prospects(earlier: Game, looks: list[list[Evaluation]], seat: int) -> Prospects:
    chances = [fmean(value.chances[seat] for value in values) for values in looks]
    leads = [round(fmean(value.leads[seat] for value in values)) for values in looks]
    gaps = [right.leads[seat] - left.leads[seat] for left, right in zip(*looks, strict=True)]
    error = 0 if earlier.finished else round(error_of(earlier, gaps))
    return Prospects(chances, leads, Gap(leads[1] - leads[0], error, len(gaps) - 1))

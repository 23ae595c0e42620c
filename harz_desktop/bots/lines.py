"""Which of two lines is better for whom, and how surely."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from statistics import fmean

from ..analysis.review.branch import is_past, next_operating_round
from ..engine import Game
from ..system.worker import is_cancelled, report
from .judgement import error_of, evaluate, play_out
from .review.judging import Gap


def gaps_between(left: Game, right: Game, playouts: int) -> list[Gap]:
    """Returns by how much the right position is better for each seat. Reports as it goes."""
    for gaps in _ever_surer(left, right):
        if gaps[0].playouts >= playouts or (left.finished and right.finished) or is_cancelled():
            break
        report(gaps)
    return gaps


def _ever_surer(left: Game, right: Game) -> Iterator[list[Gap]]:
    """Yields the gaps by the value, and then after each further pair of playouts."""
    earlier, later = sorted([left, right], key=lambda g: (g.finished, next_operating_round(g)))
    until, ends, looks = partial(is_past, next_operating_round(later)), [left, right], []
    for playouts in count():
        one, other = (evaluate(end).leads for end in ends)
        looks.append([second - first for first, second in zip(one, other, strict=True)])
        yield [
            Gap(
                round(fmean(gaps)),
                0 if earlier.finished else round(error_of(earlier, gaps)),
                playouts,
            )
            for gaps in zip(*looks, strict=True)
        ]
        ends = [play_out(game, until, playouts + 1).game for game in (left, right)]

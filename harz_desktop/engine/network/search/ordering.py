"""The order of a run's routes, which decides the stop that counts on a hex with two (rule 8.4)."""

from typing import NamedTuple

from .fleet import members


class Rivalry(NamedTuple):
    """A `loss` that is avoided only if a `better` pair is listed before all the `worse` ones."""

    better: int
    worse: int
    loss: int


def best_order(pairs: int, rivalries: list[Rivalry]) -> tuple[int, list[int]]:
    """The least loss, and an order of the pairs that loses no more."""
    order: list[int] = []
    while rivalries:
        harmless = pairs
        for rivalry in rivalries:
            harmless &= ~rivalry.worse
        if not harmless:
            loss, rest = min(_starting_with(pair, pairs, rivalries) for pair in members(pairs))
            return loss, order + rest
        order += members(harmless)
        pairs ^= harmless
        rivalries = [rivalry for rivalry in rivalries if not rivalry.better & harmless]
    return 0, order + list(members(pairs))


def _starting_with(pair: int, pairs: int, rivalries: list[Rivalry]) -> tuple[int, list[int]]:
    bit = 1 << pair
    lost = sum([rivalry.loss for rivalry in rivalries if rivalry.worse & bit])
    undecided = [rivalry for rivalry in rivalries if not (rivalry.better | rivalry.worse) & bit]
    loss, order = best_order(pairs ^ bit, undecided)
    return lost + loss, [pair, *order]

"""Bounds on a run's revenue that follow from the number of routes left to its trains."""

from .experience import Experience, Prize, worth_of
from .fleet import Fleet
from .progress import Progress

Limit = tuple[int, int]
"""A number of routes, and the pairs that do not use one of them up."""


def route_limits(fleet: Fleet, trains: Progress) -> list[Limit]:
    """Returns how many routes are left to all trains together, and to each by itself."""
    limits = [
        (left, ~pairs) for (left, _), pairs in zip(trains, fleet.of_train, strict=True) if left
    ]
    return [(sum([left for left, _ in limits]), 0), *limits] if len(limits) > 1 else limits


def useful_pairs(
    wanted: list[Prize], limits: list[Limit], spare: int, experience: Experience
) -> int:
    """The pairs on which a route may be spent, or none if `spare` is lost in any case.

    `wanted` has the most valuable prizes first.
    """
    useful = -1
    for routes, pairs in limits:
        # Prizes with no pair in common need a route each.
        separate = []
        for prize in wanted:
            if not prize[0] & pairs:
                pairs |= prize[0]
                separate.append(prize)
        if len(separate) >= routes:
            loss = sum(map(worth_of, separate[routes:]))
            if loss >= spare:
                for _, _, number in separate:
                    experience.blame(number)
                return 0
            if loss + worth_of(separate[routes - 1]) >= spare:
                useful &= pairs
    return useful

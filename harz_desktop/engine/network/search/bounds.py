"""What a search must lose because its routes are too few."""

from .experience import Experience, Prize, worth_of
from .fleet import Fleet
from .progress import Progress

Limit = tuple[int, int]
"""A number of routes, and the pairs that do not use one of them up."""


def route_limits(fleet: Fleet, trains: Progress) -> list[Limit]:
    """For all trains together, and for each by itself."""
    limits = [
        (left, ~pairs) for (left, _), pairs in zip(trains, fleet.of_train, strict=True) if left
    ]
    return [(sum([left for left, _ in limits]), 0), *limits] if len(limits) > 1 else limits


def useful_pairs(
    wanted: list[Prize], limits: list[Limit], spare: int, experience: Experience
) -> int:
    """The pairs on which a route may be spent, or none if `spare` is lost in any case."""
    useful, in_order = -1, None
    for routes, pairs in limits:
        if len(wanted) < routes:
            continue
        in_order = in_order or sorted(
            wanted,
            key=lambda prize: prize[0].bit_count() / (prize[1] if prize[1] < spare else spare),
        )
        # Prizes with no pair in common need a route each.
        separate = []
        for prize in in_order:
            if not prize[0] & pairs:
                pairs |= prize[0]
                separate.append(prize)
        if len(separate) >= routes:
            worths = sorted(map(worth_of, separate), reverse=True)
            loss = sum(worths[routes:])
            if loss >= spare:
                for _, _, number in separate:
                    experience.blame(number)
                return 0
            if loss + worths[routes - 1] >= spare:
                useful &= pairs
    return useful

"""What a search must lose because its routes are too few."""

from collections.abc import Iterable
from operator import itemgetter

Prize = tuple[int, int, int]
"""The open pairs that would win it, its worth, and its number."""

_worth = itemgetter(1)


def separate(prizes: Iterable[Prize], ruled_out: int = 0) -> tuple[list[Prize], int]:
    """Prizes that need a route each, none of them ruled out; and their pairs with those."""
    found = []
    for prize in prizes:
        if not prize[0] & ruled_out:
            ruled_out |= prize[0]
            found.append(prize)
    return found, ruled_out


def least_losses(prizes: list[Prize], routes: int) -> tuple[int, int]:
    """What so many routes lose of these separate prizes, and what one route fewer would."""
    worths = sorted(map(_worth, prizes), reverse=True)
    loss = sum(worths[routes:])
    return loss, loss + worths[routes - 1]

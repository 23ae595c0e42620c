"""What a search has learnt so far. It outlasts each fresh start."""

from collections.abc import Hashable, Iterable
from operator import itemgetter

from .progress import Progress

Prize = tuple[int, int, int]
"""The open pairs that would win it, its worth, and its number."""
worth_of = itemgetter(1)

GAP = -1
"""The number under which the gaps between a train's routes count as prizes."""


class Experience:
    def __init__(self, prizes: Iterable[int]) -> None:
        self._prizes = list(prizes)
        self._dead_ends = [1] * (len(self._prizes) + 1)
        self.exhausted: dict[Hashable, int] = {}
        """For an outlook, the highest score with which it led to no better run."""

    def outlook(self, chosen: int, allowed: int, trains: Progress) -> Hashable:
        """Returns a key that is equal for runs that can go on alike, with the same gains."""
        return (
            allowed,
            *[pairs for pairs in self._prizes if pairs & allowed and not pairs & chosen],
            *[(left, *sorted([group & allowed for group in groups])) for left, groups in trains],
        )

    def blame(self, number: int) -> None:
        """Notes that this prize caused a dead end. Gaps differ by branch, so they teach nothing."""
        if number != GAP:
            self._dead_ends[number] += 1

    def hardest(self, wanted: list[Prize], spare: int) -> Prize:
        """The prize with the fewest pairs for its worth and for the dead ends that it caused."""
        dead_ends = self._dead_ends
        ease = [
            pairs.bit_count() ** 2 / (dead_ends[number] ** 2 * (worth if worth < spare else spare))
            for pairs, worth, number in wanted
        ]
        return wanted[ease.index(min(ease))]

"""Revenue as prizes, each paid once if any of its pairs is run (rules 8.4 and 8.5)."""

from collections.abc import Iterator
from typing import NamedTuple

from ...state import StopId
from ..railway_map import RailwayMap
from .fleet import Fleet
from .ordering import Rivalry, best_order

Prizes = dict[int, int]
"""For a set of pairs, what running at least one of them is worth."""


def add_prize(prizes: Prizes, pairs: int, worth: int) -> None:
    if worth:
        prizes[pairs] = prizes.get(pairs, 0) + worth


class _Villages(NamedTuple):
    """The two stops of a hex, where it matters which of them counts."""

    better: int
    worse: int
    value_gap: int
    multiplier_gap: int


class Earnings:
    """The prizes of a fleet.

    They count the better stop of each hex with two. `shortfall` is what a run loses where no order
    of its routes achieves that.
    """

    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.prizes: Prizes = {}
        self._villages: list[_Villages] = []

    @classmethod
    def of_diesel(cls, view: RailwayMap, fleet: Fleet) -> "Earnings":
        earnings = cls(fleet)
        for stops in _stops_by_hex(fleet):
            if paying := [stop for stop in stops if view.diesel_value(stop)]:
                add_prize(earnings.prizes, fleet.visiting(paying), view.diesel_value(paying[0]))
        return earnings

    @classmethod
    def of_trains(cls, view: RailwayMap, fleet: Fleet) -> "Earnings":
        earnings = cls(fleet)
        prizes, steps = earnings.prizes, _size_steps(fleet)
        for stops in _stops_by_hex(fleet):
            offers = [(view.stop_value(s), view.mine_multiplier(s), fleet.at[s]) for s in stops]
            value, multiplier, pairs = max(offers)
            if len(offers) > 1:
                low_value, low_multiplier, others = min(offers)
                gaps = value - low_value, multiplier - low_multiplier
                if any(gaps):
                    earnings._villages.append(_Villages(pairs, others, *gaps))
                add_prize(prizes, pairs | others, low_value)
                add_prize(prizes, pairs, value - low_value)
                if low_multiplier:
                    pairs |= others
            else:
                add_prize(prizes, pairs, value)
            if multiplier:
                for step, large_enough in steps:
                    add_prize(prizes, pairs & large_enough, step * multiplier)
        return earnings

    def in_order(self, chosen: int) -> tuple[int, list[int]]:
        """Returns the least by which these pairs miss their prizes, and the order for that."""
        return best_order(chosen, list(self._rivalries(chosen)))

    def shortfall(self, chosen: int) -> int:
        rivalries = list(self._rivalries(chosen))
        return best_order(chosen, rivalries)[0] if rivalries else 0

    def remedies(self, chosen: int) -> int:
        """The pairs that might lessen the shortfall if they were run as well."""
        pairs = 0
        for better, worse, _, _ in self._villages:
            if better & chosen and worse & chosen:
                pairs |= better
        return pairs

    def total(self, chosen: int) -> int:
        won = sum([worth for pairs, worth in self.prizes.items() if pairs & chosen])
        return won - self.shortfall(chosen)

    def _rivalries(self, chosen: int) -> Iterator[Rivalry]:
        for better, worse, value_gap, multiplier_gap in self._villages:
            better, worse = better & chosen, worse & chosen
            if not (better and worse):
                continue
            if value_gap:
                yield Rivalry(better, worse, value_gap)
            if multiplier_gap:
                # The mine goes by the stop of the largest train, even if that stop is blocked.
                sizes = self.fleet.by_size()
                largest = next(pairs for _, pairs in sizes if pairs & (better | worse))
                counted = next(size for size, pairs in sizes if pairs & better)
                yield Rivalry(better & largest, worse & largest, counted * multiplier_gap)


def _stops_by_hex(fleet: Fleet) -> list[list[StopId]]:
    by_hex: dict[str, list[StopId]] = {}
    for stop in fleet.at:
        by_hex.setdefault(stop.hex, []).append(stop)
    return list(by_hex.values())


def _size_steps(fleet: Fleet) -> list[tuple[int, int]]:
    """Returns each size's step up from the size below, with the pairs at least that large."""
    steps, below, large_enough = [], 0, fleet.all_pairs
    for size, pairs in reversed(fleet.by_size()):
        steps.append((size - below, large_enough))
        below, large_enough = size, large_enough & ~pairs
    return steps

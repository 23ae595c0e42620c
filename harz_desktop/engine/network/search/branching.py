"""Branch and bound: the set of pairs that wins the most prizes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from .earnings import Earnings, Prizes, add_prize
from .effort import Effort
from .fleet import members


class Goal(NamedTuple):
    """A run scores `scale` for each M of revenue, plus its bonuses."""

    scale: int
    bonuses: Sequence[int]
    """Sets of pairs that score 1 if any of them is run."""
    needs: Sequence[int]
    """Sets of pairs of which one must be run."""
    to_beat: int | None = None


_Train = tuple[int, tuple[int, ...]]
"""Routes left, and for each group of its routes that hang together, the pairs that would join."""


class _GivenUp(Exception):
    pass


class Search:
    def __init__(
        self,
        earnings: Earnings,
        goal: Goal,
        effort: Effort,
        found: Callable[[int], None] | None = None,
    ) -> None:
        self._earnings = earnings
        self._fleet = earnings.fleet
        self._goal = goal
        self._effort = effort
        self._found = found
        prizes: Prizes = {pairs: worth * goal.scale for pairs, worth in earnings.prizes.items()}
        for pairs in goal.bonuses:
            add_prize(prizes, pairs, 1)
        # A need is a prize that outweighs all others.
        self._vital = sum(prizes.values()) + 1
        for pairs in goal.needs:
            add_prize(prizes, pairs, self._vital)
        self._prizes = prizes
        to_beat = -1 if goal.to_beat is None else max(goal.to_beat, -1)
        self._best_score = to_beat + self._vital * len(goal.needs)
        self._best: int | None = None

    def best(self, pinned: int) -> int | None:
        """The best pairs, the pinned among them, or None if none meet the goal."""
        open_pairs = self._fleet.all_pairs
        trains: tuple[_Train, ...] = tuple([(size, ()) for size in self._fleet.sizes])
        for pair in members(pinned):
            if not open_pairs >> pair & 1:
                return None
            open_pairs, trains = self._with(pair, open_pairs, trains)
        score = sum([worth for pairs, worth in self._prizes.items() if pairs & pinned])
        prizes = [(pairs, worth) for pairs, worth in self._prizes.items() if not pairs & pinned]
        with suppress(_GivenUp):
            self._explore(pinned, score, open_pairs, prizes, trains)
        return self._best

    def _with(
        self, pair: int, open_pairs: int, trains: tuple[_Train, ...]
    ) -> tuple[int, tuple[_Train, ...]]:
        fleet = self._fleet
        train, route = divmod(pair, len(fleet.routes))
        clear, joining = fleet.neighbours(route)
        of_train = fleet.of_train[train]
        joining &= of_train
        left, groups = trains[train]
        apart = []
        for group in groups:
            if group >> pair & 1:
                joining |= group
            else:
                apart.append(group)
        apart.append(joining)
        open_pairs &= clear
        if left == 1:
            open_pairs &= ~of_train
        elif left == 2:
            for group in apart:
                open_pairs &= group | ~of_train
        return open_pairs, (*trains[:train], (left - 1, tuple(apart)), *trains[train + 1 :])

    def _explore(
        self,
        chosen: int,
        score: int,
        open_pairs: int,
        prizes: list[tuple[int, int]],
        trains: tuple[_Train, ...],
    ) -> None:
        gaps = [group for _, groups in trains if len(groups) > 1 for group in groups]
        if not gaps and score > self._best_score:
            self._offer(chosen, score)
        routes_left = sum([left for left, _ in trains])
        while True:
            self._effort.step()
            prizes = [(still, worth) for pairs, worth in prizes if (still := pairs & open_pairs)]
            spare = score + sum([worth for _, worth in prizes]) - self._best_score
            if spare <= 0:
                return
            wanted = prizes + [(group & open_pairs, self._vital) for group in gaps]
            wanted.sort(key=lambda prize: prize[0].bit_count())
            taken, separate = 0, []
            for pairs, worth in wanted:
                if not pairs & taken:
                    taken |= pairs
                    separate.append(worth)
            if len(separate) > routes_left:
                separate.sort()
                if sum(separate[: len(separate) - routes_left]) >= spare:
                    return
            if wanted:
                options = next((pairs for pairs, worth in wanted if worth >= spare), wanted[0][0])
            else:
                options = self._earnings.remedies(chosen) & open_pairs
            if not options:
                return
            gains = [
                (-sum([worth for pairs, worth in prizes if pairs >> pair & 1]), pair)
                for pair in members(options)
            ]
            gains.sort()
            for loss, pair in gains:
                bit = 1 << pair
                if not open_pairs & bit:
                    continue
                still_open, after = self._with(pair, open_pairs, trains)
                rest = [prize for prize in prizes if not prize[0] & bit]
                self._explore(chosen | bit, score - loss, still_open, rest, after)
                open_pairs &= ~self._alike(pair, trains)
                may_stop = self._best is not None or self._goal.to_beat is not None
                if may_stop and self._effort.gives_up():
                    raise _GivenUp

    def _alike(self, pair: int, trains: tuple[_Train, ...]) -> int:
        """The pair, and if its train is idle, the same route for each idle train of that size."""
        train, route = divmod(pair, len(self._fleet.routes))
        if trains[train][1]:
            return 1 << pair
        twins = [twin for twin, other in enumerate(trains) if other == trains[train]]
        return sum([1 << self._fleet.pair(twin, route) for twin in twins])

    def _offer(self, chosen: int, score: int) -> None:
        score -= self._earnings.shortfall(chosen) * self._goal.scale
        if score > self._best_score:
            self._best, self._best_score = chosen, score
            if self._found:
                self._found(chosen)

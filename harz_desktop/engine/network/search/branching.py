"""Branch and bound: the set of pairs that wins the most prizes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .bounds import route_limits, useful_pairs
from .earnings import Earnings, Prizes, add_prize
from .effort import Effort
from .experience import GAP, Experience, Prize, worth_of
from .fleet import members
from .progress import Progress, advanced, alike, allowed_after, idle

_FIRST_PATIENCE = 70
"""Branchings before the first fresh start. Each start gets twice as many as the last."""


class SearchGoal(NamedTuple):
    """What to search for. A run scores `scale` for each M of revenue, plus its bonuses."""

    scale: int
    bonuses: Sequence[int]
    """Sets of pairs that score 1 if any of them is run."""
    needs: Sequence[int]
    """Sets of pairs of which one must be run."""
    to_beat: int | None = None


class _GivenUp(Exception):
    pass


class _StartAfresh(Exception):
    pass


class Search:
    """One branch and bound. It restarts now and then, with the hardest prizes first."""

    def __init__(
        self,
        earnings: Earnings,
        goal: SearchGoal,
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
        self._highest_offer = self._best_score
        self._experience = Experience(prizes)
        self._patience = 0

    def best(self, pinned: int) -> int | None:
        """The best pairs, the pinned among them, or None if none meet the goal."""
        fleet = self._fleet
        allowed, trains = fleet.all_pairs, idle(fleet)
        for pair in members(pinned):
            if not allowed >> pair & 1:
                return None
            allowed &= allowed_after(fleet, trains, pair)
            trains = advanced(fleet, trains, pair)
        score = sum([worth for pairs, worth in self._prizes.items() if pairs & pinned])
        by_worth = sorted(self._prizes.items(), key=lambda prize: -prize[1])
        prizes = [(pairs, worth, n) for n, (pairs, worth) in enumerate(by_worth)]
        patience = _FIRST_PATIENCE
        while True:
            self._patience, patience = patience, patience * 2
            try:
                self._visit(pinned, score, allowed, allowed, prizes, trains)
            except _StartAfresh:
                continue
            except _GivenUp:
                pass
            return self._best

    def _visit(
        self,
        chosen: int,
        score: int,
        allowed: int,
        open_pairs: int,
        prizes: list[Prize],
        trains: Progress,
    ) -> None:
        """Searches on from `chosen`. Of the `allowed` pairs, `open_pairs` are worth trying."""
        exhausted = self._experience.exhausted
        outlook = self._experience.outlook(chosen, allowed, trains)
        if exhausted.get(outlook, -1) >= score:
            return
        prizes = [prize for prize in prizes if not prize[0] & chosen]
        self._explore(chosen, score, allowed, open_pairs, prizes, trains)
        # If the order of its routes cost a run the lead, others with this outlook may do better.
        if self._highest_offer <= self._best_score:
            exhausted[outlook] = score

    def _explore(
        self,
        chosen: int,
        score: int,
        allowed: int,
        open_pairs: int,
        prizes: list[Prize],
        trains: Progress,
    ) -> None:
        fleet = self._fleet
        gaps = [group for _, groups in trains if len(groups) > 1 for group in groups]
        if not gaps and score > self._best_score:
            self._offer(chosen, score)
        limits = route_limits(fleet, trains)
        while True:
            self._effort.step(1)
            prizes = [
                (still, worth, n) for pairs, worth, n in prizes if (still := pairs & open_pairs)
            ]
            bound = score + sum(map(worth_of, prizes))
            spare = bound - self._best_score
            if spare <= 0:
                return
            wanted = [(group & open_pairs, self._vital, GAP) for group in gaps] + prizes
            open_pairs &= useful_pairs(wanted, limits, spare, self._experience)
            if not open_pairs:
                return
            if wanted:
                options, worth, number = self._experience.hardest(wanted, spare)
            else:
                options, worth, number = self._earnings.remedies(chosen), spare, GAP
            ranked, hopeless = self._ranked(options & open_pairs, prizes, trains, spare)
            open_pairs &= ~hopeless
            for _, pair, gain, loss, fitting in ranked:
                if open_pairs >> pair & 1 and bound - loss > self._best_score:
                    after = advanced(fleet, trains, pair)
                    self._visit(
                        chosen | 1 << pair,
                        score + gain,
                        allowed & fitting,
                        open_pairs & fitting,
                        prizes,
                        after,
                    )
                    self._check_effort()
                open_pairs &= ~alike(fleet, trains, pair)
            if worth >= spare:
                self._experience.blame(number)
                return

    def _ranked(
        self, options: int, prizes: list[Prize], trains: Progress, spare: int
    ) -> tuple[list[tuple[int, int, int, int, int]], int]:
        """The options in the order to try, and those that put too much out of reach."""
        self._effort.step(options.bit_count())
        self._patience -= 1
        if self._patience < 0:
            raise _StartAfresh
        fleet = self._fleet
        ranked, hopeless = [], 0
        for pair in members(options):
            bit, fitting = 1 << pair, allowed_after(fleet, trains, pair)
            gain = loss = 0
            for pairs, worth, number in prizes:
                if pairs & bit:
                    gain += worth
                elif not pairs & fitting:
                    loss += worth
                    if loss >= spare:
                        self._experience.blame(number)
                        hopeless |= bit
                        break
            else:
                ranked.append((loss - gain, pair, gain, loss, fitting))
        ranked.sort()
        return ranked, hopeless

    def _check_effort(self) -> None:
        may_stop = self._best is not None or self._goal.to_beat is not None
        if may_stop and self._effort.gives_up():
            raise _GivenUp

    def _offer(self, chosen: int, score: int) -> None:
        self._highest_offer = max(self._highest_offer, score)
        score -= self._earnings.shortfall(chosen) * self._goal.scale
        if score > self._best_score:
            self._best, self._best_score = chosen, score
            if self._found:
                self._found(chosen)

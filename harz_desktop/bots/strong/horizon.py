"""The rounds to come, and what money is worth in each."""

from functools import lru_cache

from ...engine.components import Components
from ..schedule import Schedule
from .weights import Weights


class Horizon:
    """All the alternatives of one decision share it, so that only their own effects differ."""

    def __init__(self, components: Components, schedule: Schedule, weights: Weights) -> None:
        self.components, self.schedule, self.weights = components, schedule, weights
        self.rounds = schedule.rounds
        self.money: list[float] = []
        """For each round, what a mark that a player gets in it becomes by the end."""
        worth, stock_rounds, length = 1.0, 0, 0
        for ahead in reversed(self.rounds):
            self.money.append(worth)
            length += 1
            if ahead.after_stock_round:
                stock_rounds += 1
                if stock_rounds == 2:
                    worth *= weights.late_money
                elif stock_rounds > 2:
                    worth *= (1 + weights.interest) ** length
                length = 0
        self.money.reverse()


horizon_for = lru_cache(maxsize=64)(Horizon)

"""Fits the network to what became of each thing, by temporal differences."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

from harz_desktop.bots.judgement.weights import LAYERS, UNIT, Weights

from .experience import Experience

_TRACE = 0.8
"""How much of a target comes from what happened after the next description (lambda)."""
_STEPS_AHEAD = 30
_BATCH = 512

_Floats = NDArray[Any]


class Lessons:
    """The descriptions of many games in one table."""

    def __init__(self, games: Sequence[Experience], money: _Floats) -> None:
        """`money` says what a mark is worth, by the stock rounds that are left."""
        starts = np.cumsum([0, *[len(game.paid) for game in games[:-1]]])
        self.descriptions = np.concatenate([game.descriptions for game in games], dtype=np.float32)
        self.following = np.concatenate(
            [
                np.where(game.following < 0, -1, game.following + start)
                for game, start in zip(games, starts, strict=True)
            ]
        )
        left = np.concatenate([game.stock_rounds for game in games]).clip(0, len(money) - 1)
        self.paid = np.concatenate([game.paid for game in games]) * money[left] / UNIT

    def targets(self, estimates: _Floats) -> _Floats:
        """Returns each thing's payments to come, blended with the later estimates of its worth."""
        direct = self.paid + (1 - _TRACE) * np.pad(estimates, (0, 1))[self.following]
        targets = np.zeros(len(direct) + 1)
        for _ in range(_STEPS_AHEAD):
            targets[:-1] = direct + _TRACE * targets[self.following]
        return targets[:-1].astype(np.float32)


def with_network(weights: Weights, lessons: Lessons, rates: Sequence[float], seed: int) -> Weights:
    """Returns the weights after one pass over the lessons at each learning rate."""
    arrays, rows = dict(weights.arrays), lessons.descriptions
    arrays["least"] = np.minimum(arrays["least"], rows.min(axis=0))
    arrays["most"] = np.maximum(arrays["most"], rows.max(axis=0))
    rows = rows - arrays["mean"].astype(np.float32)
    rows /= arrays["spread"].astype(np.float32)
    names = [f"{kind}{layer}" for kind in ("weights", "bias") for layer in range(LAYERS)]
    for number, rate in enumerate(rates):
        model = MLPRegressor(
            hidden_layer_sizes=[len(arrays[f"bias{layer}"]) for layer in range(LAYERS - 1)],
            alpha=0.004,
            batch_size=_BATCH,
            learning_rate_init=rate,
            random_state=seed + number,
        )
        # The model makes its arrays only when it first sees data.
        model.partial_fit(rows[:_BATCH], np.zeros(_BATCH, np.float32))
        for name, array in zip(names, model.coefs_ + model.intercepts_, strict=True):
            array[:] = arrays[name]
        estimates = model.predict(rows).clip(0)
        # Large values are the noisiest, and would drown the small ones.
        model.partial_fit(rows, lessons.targets(estimates), 2 / (0.7 + estimates))
        arrays.update(zip(names, model.coefs_ + model.intercepts_, strict=True))
    return Weights(arrays)


def error(weights: Weights, lessons: Lessons) -> float:
    """Returns the root mean square of the network's misses, in marks."""
    estimates = weights.worths(lessons.descriptions.astype(np.float64))
    return float(np.sqrt(np.mean((estimates - UNIT * lessons.targets(estimates / UNIT)) ** 2)))

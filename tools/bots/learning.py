"""Fits the network to experience, by temporal differences.

The weights file holds, for each figure of a row, the `least` and `most` that were seen, its `mean`
and its `spread`; and then `weights0`, `bias0` and so on for each layer.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

from harz_desktop.bots.expert.network import UNIT, Network

from .experience import Experience

MONEY = np.array([1, 1.27, 2.65, 4.3, 5.7, 7.2, 8.7, 10.5, 12.5, 14.5, 16.5])
"""What a mark in a player's hand becomes, by the number of stock rounds that are left."""
_LAYERS = (128, 64)
_TRACE = 0.8
"""How much of a row's target comes from what happened after the next row (lambda)."""
_LONGEST = 100
_BATCH = 512

_Floats = NDArray[Any]


class Lessons:
    """The experience of many games in one table."""

    def __init__(self, games: Sequence[Experience]) -> None:
        starts = np.cumsum([0, *[len(game["next"]) for game in games]])
        self.figures = np.concatenate([game["figures"] for game in games], dtype=np.float32)
        self.next = np.concatenate(
            [
                np.where(g["next"] < 0, -1, g["next"] + at)
                for g, at in zip(games, starts, strict=False)
            ]
        )
        left = np.concatenate([game["stock_rounds"] for game in games]).clip(0, len(MONEY) - 1)
        self.paid = np.concatenate([game["paid"] for game in games]) * MONEY[left] / UNIT

    def scale(self) -> dict[str, _Floats]:
        some = self.figures[::7]
        spread = some.std(axis=0, dtype=np.float64)
        least, most = self.figures.min(axis=0), self.figures.max(axis=0)
        # A figure that is rare would otherwise weigh too much where it does occur.
        spread = np.maximum(spread, np.maximum((most - least) / 12, 1e-3))
        return {
            "least": least,
            "most": most,
            "mean": some.mean(axis=0, dtype=np.float64),
            "spread": spread,
        }

    def scaled(self, scale: dict[str, _Floats]) -> _Floats:
        rows = self.figures.clip(scale["least"], scale["most"], dtype=np.float32)
        rows -= scale["mean"].astype(np.float32)
        rows /= scale["spread"].astype(np.float32)
        return rows

    def targets(self, estimates: _Floats | None = None) -> _Floats:
        """Without estimates, what really became of each thing."""
        trace = 1 if estimates is None else _TRACE
        direct = self.paid.copy()
        if estimates is not None:
            direct += (1 - trace) * np.append(estimates, 0)[self.next]
        targets = np.zeros(len(direct) + 1)
        for _ in range(_LONGEST if estimates is None else _LONGEST // 3):
            targets[:-1] = direct + trace * targets[self.next]
        return targets[:-1].astype(np.float32)


def fit(lessons: Lessons, start: Network | None, rates: Sequence[float], seed: int) -> Network:
    """One pass over the lessons for each learning rate."""
    scale = lessons.scale()
    rows, layers = lessons.scaled(scale), _rescaled(start, scale) if start else None
    model = _model(rows, layers, rates[0], seed)
    for number, rate in enumerate(rates):
        estimates = model.predict(rows) if start or number > 1 else None
        targets = lessons.targets(estimates)
        # Large values are the noisiest, and would drown the small ones.
        weights = None if estimates is None else 2 / (0.7 + estimates.clip(0))
        model = _model(rows, (model.coefs_, model.intercepts_), rate, seed + number)
        model.partial_fit(rows, targets, weights)
    arrays = dict(scale)
    for number, (matrix, bias) in enumerate(zip(model.coefs_, model.intercepts_, strict=True)):
        arrays |= {f"weights{number}": matrix, f"bias{number}": bias}
    return Network({name: array.astype(np.float32) for name, array in arrays.items()})


def error(lessons: Lessons, network: Network) -> float:
    """The root mean square, in marks, against what really became of each thing."""
    estimates = network.worth(lessons.figures.tolist(), np.empty((len(lessons.paid), 0)))
    return float(np.sqrt(np.mean((estimates - UNIT * lessons.targets()) ** 2)))


_Layers = tuple[list[_Floats], list[_Floats]]


def _model(rows: _Floats, layers: _Layers | None, rate: float, seed: int) -> MLPRegressor:
    model = MLPRegressor(
        hidden_layer_sizes=_LAYERS,
        alpha=0.004,
        batch_size=_BATCH,
        learning_rate_init=rate,
        random_state=seed,
    )
    # It makes its arrays only when it first sees data.
    model.partial_fit(rows[:_BATCH], np.zeros(_BATCH, np.float32))
    if layers:
        for mine, given in zip(
            model.coefs_ + model.intercepts_, layers[0] + layers[1], strict=True
        ):
            mine[:] = given
    return model


def _rescaled(network: Network, scale: dict[str, _Floats]) -> _Layers:
    """The same function of the figures, under another scale."""
    old, count = network.arrays, range(len(_LAYERS) + 1)
    weights, biases = [old[f"weights{n}"] for n in count], [old[f"bias{n}"] for n in count]
    biases[0] = biases[0] + (scale["mean"] - old["mean"]) / old["spread"] @ weights[0]
    weights[0] = weights[0] * (scale["spread"] / old["spread"])[:, None]
    return weights, biases

"""All that training has learned. docs/training.md says how."""

from functools import cache, lru_cache
from math import exp
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...system.data_files import RESOURCES

Array = NDArray[np.float64]
WEIGHTS_FILE = RESOURCES / "weights.npz"
LAYERS = 3
UNIT = 1000
"""The marks that the network's output of 1 stands for."""
_BLOCK = 12
"""Rows are multiplied in such blocks. For more, numpy uses threads, which slow a busy machine."""
STAGES = (0, 1, 3, 6, 10, 16)
"""The numbers of operating rounds left for which a table by stage has its rows."""


class Weights:
    """Holds these arrays:

    - `least`, `most`, `mean` and `spread` of each amount in a description, and `weights0`, `bias0`
      and so on for each layer of the network that reads it;
    - `money`: what a mark in hand adds to the final lead, by the stock rounds left;
    - `lead`: by stage, the weight of each `Figure`;
    - `opening`: by number of players, the weight of each of the start auction's figures;
    - `prospects`: the same for the figures that count only while that auction goes on;
    - `doubt`: by stage, the logarithm of what `doubt` returns for four players;
    - `doubt_by_players`: the power of the number of players with which it grows.
    """

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = {name: array.astype(np.float64) for name, array in arrays.items()}
        layers = [(self.arrays[f"weights{n}"], self.arrays[f"bias{n}"]) for n in range(LAYERS)]
        scaled = layers[0][0] / self.arrays["spread"][:, None]
        self._layers = [(scaled, layers[0][1] - self.arrays["mean"] @ scaled), *layers[1:]]

    @classmethod
    def read(cls, path: Path) -> "Weights":
        with np.load(path, allow_pickle=False) as file:
            return cls(dict(file))

    def worths(self, descriptions: Array) -> Array:
        """Returns what each described thing will have brought its owner by the end, in marks."""
        # The network knows only what it has seen, so house rules and edits must not lead beyond.
        count, width = descriptions.shape
        signal = np.zeros((count + -count % _BLOCK, width))
        np.minimum(
            np.maximum(descriptions, self.arrays["least"]), self.arrays["most"], out=signal[:count]
        )
        signal = signal.reshape(-1, _BLOCK, width)
        for matrix, bias in self._layers:
            signal = signal @ matrix
            signal += bias
            np.maximum(signal, 0, out=signal)
        # The last bits depend on the machine.
        worths: Array = (UNIT * signal.ravel()[:count]).round(2)
        return worths

    def lead_weights(self, rounds_left: float) -> Array:
        """Returns the weight of each `Figure`."""
        return stage_mix(rounds_left) @ self.arrays["lead"]

    def doubt(self, rounds_left: float, players: int) -> float:
        """Returns the lead, in marks, that multiplies a seat's odds of winning by e."""
        at_four = exp(stage_mix(rounds_left) @ self.arrays["doubt"])
        return float(at_four * (players / 4) ** self.arrays["doubt_by_players"][0])


@cache
def shipped() -> Weights:
    """Returns the weights that come with the program."""
    return Weights.read(WEIGHTS_FILE)


@lru_cache(maxsize=4096)
def stage_mix(rounds_left: float) -> Array:
    """Returns how much each row of a table by stage counts. The parts add up to 1."""
    return np.array([np.interp(rounds_left, STAGES, row) for row in np.eye(len(STAGES))])

"""The learned weights, and the small network that they make."""

from collections.abc import Sequence
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...system.data_files import RESOURCES

Array = NDArray[np.float64]
WEIGHTS = RESOURCES / "expert.npz"
UNIT = 1000
"""The marks that an output of 1 stands for."""


class Network:
    """From a description to its worth. `tools/bots/learning.py` says what the arrays are."""

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = {name: array.astype(np.float64) for name, array in arrays.items()}
        numbers = takewhile(lambda number: f"weights{number}" in arrays, count())
        self._layers = [(self.arrays[f"weights{n}"], self.arrays[f"bias{n}"]) for n in numbers]

    @classmethod
    def read(cls, path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as file:
            return cls(dict(file))

    def worth(self, rows: Sequence[Sequence[float]], clocks: Array) -> Array:
        """In marks at the end of the game, for each row at the time of its clock."""
        arrays = self.arrays
        # It knows nothing beyond what it has seen, so house rules and edits must not lead there.
        signal = np.hstack([np.array(rows), clocks]).clip(arrays["least"], arrays["most"])
        signal = (signal - arrays["mean"]) / arrays["spread"]
        for weights, bias in self._layers[:-1]:
            signal = np.maximum(signal @ weights + bias, 0)
        weights, bias = self._layers[-1]
        # The last bits depend on the size of the batch and on the machine.
        worth: Array = (UNIT * (signal @ weights + bias)[:, 0]).round(2).clip(0)
        return worth


@cache
def shipped() -> Network:
    return Network.read(WEIGHTS)

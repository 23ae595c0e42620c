"""The best run of a railway (rule 8.6)."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..moves import Route, Run
from ..state import StopId
from .railway_map import RailwayMap


class BestRun(NamedTuple):
    run: Run
    """With its revenue, and its routes in an order that earns it."""
    proven: bool
    """No run earns more."""


def best_run(
    view: RailwayMap,
    *,
    pinned: Sequence[Route] = (),
    keep_active: Collection[StopId] = (),
    budget: int | None = None,
    report: Callable[[Run | None], bool] | None = None,
) -> BestRun:
    raise NotImplementedError

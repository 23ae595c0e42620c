"""The runs that bots make."""

from ..engine import Run
from ..engine.network.railway_map import RailwayMap
from ..engine.network.search import best_run
from ..engine.position import Position


def good_run(position: Position, railway: str, budget: int) -> Run:
    """The best run that so many steps of the search find."""
    return best_run(RailwayMap(position, railway), budget=budget).run

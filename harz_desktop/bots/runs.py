"""The runs that bots make."""

from ..engine import Game, Run
from ..engine.network.search import best_run
from ..engine.steps.run import operating_map


def good_run(game: Game, budget: int) -> Run:
    """The best run that so many steps of the search find."""
    return best_run(operating_map(game), budget=budget).run

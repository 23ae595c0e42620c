"""The tiles and markers worth trying, the most promising first."""

from ...analysis.building.search import BuildingSearch
from ...analysis.previews import supposing
from ...engine import Game, Pass, Step, Train
from .. import easy
from ..building import planned_trains, ranked_markers, ranked_tiles
from ..choices import Moves, decision_of

STEPS = (Step.TRACK, Step.STATION)
_SEARCH_BUDGET = 2000
_PIECES_TRIED = 3


def building(game: Game, wide: bool) -> list[Moves]:
    """Returns the rule of thumb's move. A wide look adds the next best, and the searched turns."""
    turns: list[Moves] = [(easy.choose(game, 0),)]
    if not wide or not decision_of(game).may_pass:
        return turns
    turns += [plan.moves for plan in _search(game).best_turns() if plan.moves]
    if isinstance(game.operator, int):
        turns += [plan.moves for plan in _search(game).cheapest_connections().values()]
    elif game.state.step is Step.STATION:
        turns += [(marker,) for _, marker in ranked_markers(game)[:_PIECES_TRIED]]
    else:
        ranked = ranked_tiles(game)
        best_on_each_hex = {lay.hex: lay for _, lay in reversed(ranked)}
        turns += [(lay,) for _, lay in ranked if best_on_each_hex[lay.hex] is lay][:_PIECES_TRIED]
    return list(dict.fromkeys([*turns, (Pass(),)]))


def _search(game: Game) -> BuildingSearch:
    """Returns the search for the trains that the railway will soon have."""
    if isinstance(name := game.operator, str):
        railway = game.railway(name)
        if not railway.trains or railway.cash >= game.next_card.train_price:
            trains = tuple(map(Train, planned_trains(game, name)[-2:]))
            return BuildingSearch(supposing(game, name, trains=trains), _SEARCH_BUDGET)
    return BuildingSearch(game, _SEARCH_BUDGET)

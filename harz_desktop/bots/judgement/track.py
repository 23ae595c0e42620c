"""The tiles and markers worth trying, the most promising first."""

from functools import partial

from ...analysis.building.plans import (
    BuildingPlan,
    Piece,
    best_earnings,
    build,
    first_tiles,
    is_building,
)
from ...analysis.building.search import BuildingSearch
from ...analysis.previews import supposing
from ...analysis.review.branch import Branch
from ...engine import Game, LayTile, Pass, PlaceMarker, Step, Train
from ...engine.position import Position, markers_left
from .. import easy
from ..building import cost_per_round, planned_trains, ranked_tiles, spare_cash
from ..choices import Moves, decision_of
from ..schedule import rounds_left

STEPS = (Step.TRACK, Step.STATION)
_SEARCH_BUDGET = 3500
_FIRST_TILES_TRIED, _THUMB_TILES = 2, 3
_STAKE = 0.5
"""About this part of a railway's revenue ends up in its president's lead."""
_FORESIGHT = 0.3
"""How much a tile's promise counts beside the revenue that it brings at once."""
_IDLE_PROMISE = 10
"""Track that leads only to where the railway already runs promises up to this much."""
_MARKER_RESERVE = 10
"""What it costs in each round to use up a marker that might find a better place."""


def building(game: Game, wide: bool) -> dict[Moves, float] | list[Moves]:
    """Returns the rule of thumb's moves, or for a wide look the turns of the building search."""
    may_pass = decision_of(game).may_pass
    if not wide and may_pass and game.state.step is Step.TRACK and isinstance(game.operator, str):
        # The scores let noise pick another tile, so that playouts do not all build alike.
        stake = _STAKE * (rounds_left(game) + 0.5)
        tiles = _best_on_each_hex(ranked_tiles(game))[:_THUMB_TILES]
        return {(lay,): round(stake * score, 1) for score, lay in tiles} or [(Pass(),)]
    by_thumb: list[Moves] = [(easy.choose(game, 0),)]
    if not wide or not may_pass:
        return by_thumb
    if isinstance(game.operator, int):
        search = BuildingSearch(game, _SEARCH_BUDGET)
        return by_thumb + [plan.moves for plan in search.best_turns()]
    return _railway_turns(game)


def _best_on_each_hex(ranked: list[tuple[float, LayTile]]) -> list[tuple[float, LayTile]]:
    best = {lay.hex: lay for _, lay in reversed(ranked)}
    return [(score, lay) for score, lay in ranked if best[lay.hex] is lay]


def _railway_turns(game: Game) -> list[Moves]:
    """Returns the turns that earn most, and the best that begin with a tile that leads far."""
    start, rounds = _with_coming_trains(game), rounds_left(game)
    ranked = ranked_tiles(game) if game.state.step is Step.TRACK else []
    promises = {lay: promise - _IDLE_PROMISE for promise, lay in ranked}
    far_sighted = [lay for _, lay in _best_on_each_hex(ranked) if promises[lay] > 0]
    plans = BuildingSearch(start, _SEARCH_BUDGET).best_turns()
    # On a dense map the search is cut short, and may then miss what the rule of thumb finds.
    by_thumb = Branch(game).play_on(partial(easy.choose, seed=0), lambda p: not is_building(p))
    others = [[move for move in by_thumb.moves if isinstance(move, Piece)]]
    for lay in far_sighted[:_FIRST_TILES_TRIED] if rounds else ():
        search = BuildingSearch(first_tiles(start, [lay])[1], _SEARCH_BUDGET // 5)
        others += [[lay, *rest.pieces] for rest in search.best_turns()]
    for pieces in others:
        moves, built = build(start, pieces)
        cost = start.cash(game.operator) - built.cash(game.operator)
        plans.append(BuildingPlan(cost, best_earnings(built).revenue or 0, (moves,)))
    reserve = _MARKER_RESERVE * min(2, rounds / max(1, markers_left(game, str(game.operator))))
    has_train = bool(game.railway(game.operator).trains)

    def promise_of(piece: Piece) -> float:
        if isinstance(piece, PlaceMarker):
            return -reserve
        return _FORESIGHT * min(1, rounds / 3) * max(0, promises.get(piece, 0))

    def prior(plan: BuildingPlan) -> tuple[bool, float]:
        leaves_a_train = plan.cost <= max(0, spare_cash(game))
        # With no train to run there, a new marker turns inactive at once, and a rival may buy it.
        is_early = not has_train and PlaceMarker in map(type, plan.pieces)
        gain = plan.revenue + sum(map(promise_of, plan.pieces)) - cost_per_round(game, plan.cost)
        return leaves_a_train and not is_early, gain

    return [plan.moves for plan in sorted(plans, key=prior, reverse=True)]


def _with_coming_trains(game: Game) -> Position:
    """Returns the position with the trains that the railway will soon have, to plan track for."""
    railway = game.railway(game.operator)
    can_buy = railway.cash >= game.next_card.train_price and rounds_left(game)
    if railway.trains and not can_buy:
        return game
    return supposing(
        game, railway.id, trains=tuple(map(Train, planned_trains(game, railway.id)[-2:]))
    )

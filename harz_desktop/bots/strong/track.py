"""Tiles and markers, judged by the run that the route search finds after each."""

from collections.abc import Sequence

from ...analysis.previews import after, supposing
from ...engine import Game, LayTile, Pass, PlaceMarker, Train
from ...engine.position import Position
from ..building import planned_trains, ranked_markers, ranked_tiles
from ..choices import decision_of, seat_of
from ..runs import good_run
from ..schedule import rounds_left
from .lookahead import Line, ranked
from .operating import by_rule
from .valuation import Valuer

_RUN_BUDGET = 3000
_TRIAL_BUDGET = 30
_TILES_TRIED = 5
_MARKERS_TRIED = 3


def run(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    return [Line(good_run(game, str(game.operator), _RUN_BUDGET), 0, game)]


def tile(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    if isinstance(game.operator, int) or not decision_of(game).may_pass:
        return by_rule(game, valuer, seed)
    return _by_their_runs(game, valuer, ranked_tiles(game)[:_TILES_TRIED])


def marker(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    return _by_their_runs(game, valuer, ranked_markers(game)[:_MARKERS_TRIED])


def _revenue(position: Position) -> int:
    """With the next train too, if the railway is about to have it."""
    railway = position.railway(position.operator)
    if not railway.trains or railway.cash >= position.next_card.train_price:
        trains = tuple(map(Train, planned_trains(position, railway.id)[-2:]))
        position = supposing(position, railway.id, trains=trains)
    return good_run(position, railway.id, _TRIAL_BUDGET).revenue or 0


def _by_their_runs(
    game: Game, valuer: Valuer, promising: Sequence[tuple[float, LayTile | PlaceMarker]]
) -> list[Line]:
    lines = [Line(Pass(), 0, game)]
    railway, rounds = game.railway(game.operator), rounds_left(game) + 1
    stake = railway.holdings[seat_of(game)] / railway.share_count
    foresight = valuer.weights.track_foresight * min(1, rounds / 4)
    now = _revenue(game) if promising else 0
    for promise, move in promising:
        built = supposing(after(game, move), railway.id, cash=railway.cash)
        gain = (_revenue(built) - now + foresight * promise) / (1 + foresight)
        lines.append(Line(move, gain, game, extra=gain * rounds * stake))
    return ranked(lines)

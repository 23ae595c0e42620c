"""Tiles and markers, judged by the runs that follow: the railway's own, and its rivals'."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...analysis.previews import after, supposing
from ...analysis.whole_turn import step_ended
from ...engine import Game, LayTile, Pass, PlaceMarker, Train
from ...engine.assets.markers import markers_left
from ...engine.position import Position
from ...engine.state import Railway, StopId
from .. import easy
from ..building import cost_per_round, planned_trains, ranked_markers, ranked_tiles
from ..choices import decision_of, seat_of
from ..runs import good_run
from ..schedule import rounds_left
from ..survey import survey
from .appraiser import Appraiser
from .style import Plan, Style, best_first

_RUN_BUDGET = 3000
_TRIAL_BUDGET = 30
_TILES_TRIED = 7
_MARKERS_TRIED = 4
_TILES_PER_HEX = 2
_SCARCITY = 10
"""What it costs in each round to use up a marker that might find a better place."""
_IDLE_PROMISE = 10
"""Track that leads only to where the railway already runs promises up to this much."""
_LEAST_STAKE = 0.15
"""A president with no more shares than the others still builds."""
_PRICE_RISE = 1.3
"""Revenue also moves the share price."""


def run(game: Game, style: Style) -> list[Plan]:
    budget = _TRIAL_BUDGET if style.hasty else _RUN_BUDGET
    return [Plan([good_run(game, str(game.operator), budget)], 0)]


def tiles(game: Game, style: Style) -> list[Plan]:
    if isinstance(game.operator, int) or not decision_of(game).may_pass or style.hasty:
        return [Plan([easy.choose(game, 0)], 0)]
    tried, promising = Counter[str](), []
    for promise, lay in ranked_tiles(game):
        tried[lay.hex] += 1
        if tried[lay.hex] <= _TILES_PER_HEX:
            promising.append((promise, lay))
    return _Works(game, style).plans(promising[:_TILES_TRIED])


def markers(game: Game, style: Style) -> list[Plan]:
    if style.hasty:
        return [Plan([easy.choose(game, 0)], 0)]
    return _Works(game, style).plans(ranked_markers(game)[:_MARKERS_TRIED])


class _Works:
    def __init__(self, game: Game, style: Style) -> None:
        self.game, self.style, self.railway = game, style, game.railway(game.operator)
        self.rounds = rounds_left(game) + 1
        self.stakes = np.array(style.stakes(seat_of(game), len(game.names)))
        self.trains = self._coming_trains()

    def plans(self, promising: Sequence[tuple[float, LayTile | PlaceMarker]]) -> list[Plan]:
        if not promising:
            return [Plan([Pass()], 0)]
        game, style, railway = self.game, self.style, self.railway
        appraiser = Appraiser(game, style, turn_over=False)
        per_round = appraiser.income * _PRICE_RISE
        own = max(_LEAST_STAKE, self._stake(railway))
        patience = min(1, (self.rounds - 1) / 3)
        foresight = patience * style.foresight
        revenue, plans = self._revenue(game), [Plan([Pass()], 0)]
        for promise, move in promising:
            built = after(game, move)
            cost = cost_per_round(game, railway.cash - built.cash(railway.id))
            gain = self._revenue(built) - revenue - cost
            if isinstance(move, LayTile):
                promise -= _IDLE_PROMISE
                besides = self._connections(appraiser, built)
            else:
                gain -= _SCARCITY * min(2, (self.rounds - 1) / markers_left(game, railway.id))
                besides = per_round * style.spite * self._blocking(built, move)
            gain = (gain + foresight * promise) / (1 + foresight)
            plans.append(Plan([move], per_round * own * gain + besides))
        return best_first(plans)

    def _coming_trains(self) -> tuple[Train, ...]:
        """Track is for the trains that the railway will soon have."""
        game, railway = self.game, self.railway
        sizes = sorted([train.size for train in railway.trains])
        if not sizes or railway.cash >= game.next_card.train_price:
            sizes = planned_trains(game, railway.id)[-2:]
        return tuple(map(Train, sizes))

    def _revenue(self, position: Position) -> int:
        equipped = supposing(position, self.railway.id, trains=self.trains)
        return good_run(equipped, self.railway.id, _TRIAL_BUDGET).revenue or 0

    def _stake(self, railway: Railway) -> float:
        """What a mark that it pays out is worth to the player."""
        return float(self.stakes @ railway.holdings) / railway.share_count

    def _blocking(self, built: Position, move: PlaceMarker) -> float:
        """What the other railways lose in each round, by the player's stakes in them."""
        game, total, stop = self.game, 0.0, StopId(move.hex, move.stop)
        if sum([marker.stop == stop for marker in built.state.markers]) < built.track.circles(stop):
            return 0
        for other in game.state.companies.values():
            if isinstance(other, Railway) and other.trains and other is not self.railway:
                before = survey(game, other.id)
                if move.hex in before.served:
                    trains = planned_trains(game, other.id)
                    change = survey(built, other.id).revenue(trains) - before.revenue(trains)
                    total += self._stake(other) * min(0, change)
        return total

    def _connections(self, appraiser: Appraiser, built: Position) -> float:
        ended = step_ended(built)
        if ended.state.mines is self.game.state.mines:
            return 0
        as_before = supposing(ended, self.railway.id, cash=self.railway.cash)
        return float(appraiser.gains([as_before])[0] @ self.stakes)

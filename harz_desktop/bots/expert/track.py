"""Tiles and markers, judged by the runs that follow: the railway's own, and its rivals'."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ...analysis.previews import after, supposing
from ...analysis.trial_turn import building_on, step_ended
from ...engine import Game, LayTile, Move, Pass, PlaceMarker, Train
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
_TILES_TRIED = 6
_TURNS_TRIED = 3
_FOLLOW_UP = 0.8
"""How much the rest of the turn counts, which is only a guess."""
_MARKERS_TRIED = 3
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
    return _Works(game, style).tiles(promising[:_TILES_TRIED]) if promising else [Plan([Pass()], 0)]


def markers(game: Game, style: Style) -> list[Plan]:
    if style.hasty:
        return [Plan([easy.choose(game, 0)], 0)]
    promising = ranked_markers(game)[:_MARKERS_TRIED]
    return _Works(game, style).markers(promising) if promising else [Plan([Pass()], 0)]


class _Works:
    def __init__(self, game: Game, style: Style) -> None:
        self.game, self.style, self.railway = game, style, game.railway(game.operator)
        self.rounds = rounds_left(game) + 1
        self.stakes = np.array(style.stakes(game, seat_of(game)))
        self.trains = self._coming_trains()
        self.foresight = style.foresight * min(1, (self.rounds - 1) / 3)

    def tiles(self, promising: Sequence[tuple[float, LayTile]]) -> list[Plan]:
        """The best few are judged with the second tile and the marker that would follow."""
        game, revenue = self.game, self._revenue(self.game)
        tried = []
        for promise, lay in promising:
            built = after(game, lay)
            gain = self._revenue(built) - revenue - self._cost(built)
            tried.append((gain, self.foresight * (promise - _IDLE_PROMISE), lay, built))
        tried = sorted(tried, key=lambda each: -each[0] - each[1])[:_TURNS_TRIED]
        plans, without = [Plan([Pass()], 0)], self._whole_turn(Pass())
        for gain, promise, lay, built in tried:
            gain += _FOLLOW_UP * (self._whole_turn(lay) - without - gain)
            plans.append(Plan([lay], self._merit(gain + promise) + self._connections(built)))
        return best_first(plans)

    def markers(self, promising: Sequence[tuple[float, PlaceMarker]]) -> list[Plan]:
        game, revenue = self.game, self._revenue(self.game)
        scarcity = _SCARCITY * min(2, (self.rounds - 1) / markers_left(game, self.railway.id))
        plans = [Plan([Pass()], 0)]
        for promise, move in promising:
            built = after(game, move)
            gain = self._revenue(built) - revenue - self._cost(built) - scarcity
            blocking = self._per_round * self.style.spite * self._blocking(built, move)
            plans.append(Plan([move], self._merit(gain + self.foresight * promise) + blocking))
        return best_first(plans)

    @cached_property
    def _appraiser(self) -> Appraiser:
        return Appraiser(self.game, self.style, turn_over=False)

    @cached_property
    def _per_round(self) -> float:
        return self._appraiser.income * _PRICE_RISE

    def _merit(self, gain: float) -> float:
        own = max(_LEAST_STAKE, self._stake(self.railway))
        return self._per_round * own * gain / (1 + self.foresight)

    def _cost(self, built: Position) -> float:
        return cost_per_round(self.game, self.railway.cash - built.cash(self.railway.id))

    def _whole_turn(self, move: Move) -> float:
        """What the railway earns less what it spends, with the rest built by rule of thumb."""
        game = building_on(self.game, move, lambda game: easy.choose(game, 0))
        return self._revenue(game) - self._cost(game)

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

    def _connections(self, built: Position) -> float:
        ended = step_ended(built)
        if ended.state.mines is self.game.state.mines:
            return 0
        as_before = supposing(ended, self.railway.id, cash=self.railway.cash)
        return float(self._appraiser.gains([as_before])[0] @ self.stakes)

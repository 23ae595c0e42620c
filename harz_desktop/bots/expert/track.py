"""Tiles and markers, judged by the runs that follow: the railway's own, and its rivals'."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...analysis.previews import after, supposing
from ...analysis.whole_turn import step_ended
from ...engine import Game, LayTile, Pass, PlaceMarker, Train
from ...engine.assets.markers import markers_left
from ...engine.network.reach import blocked_stops, reached_stops
from ...engine.position import Position
from ...engine.state import OperatingRound, Railway, StopId
from .. import easy
from ..building import cost_per_round, planned_trains, ranked_markers, ranked_tiles
from ..choices import decision_of, seat_of
from ..runs import good_run
from ..schedule import rounds_left
from ..survey import goods, survey
from .appraiser import Appraiser
from .style import Plan, Style, best_first

_RUN_BUDGET = 3000
_TRIAL_BUDGET = 30
_IDLE_PROMISE = 10
"""Track that leads only to where the railway already runs promises up to this much."""
_LEAST_STAKE = 0.15
"""A president with no more shares than the others still builds."""
_PRICE_RISE = 1.3
"""Revenue also moves the share price."""


def run(game: Game, style: Style) -> list[Plan]:
    budget = _RUN_BUDGET if style.tiles_tried else _TRIAL_BUDGET
    return [Plan([good_run(game, str(game.operator), budget)], 0)]


def tiles(game: Game, style: Style) -> list[Plan]:
    if isinstance(game.operator, int) or not decision_of(game).may_pass or not style.tiles_tried:
        return [Plan([easy.choose(game, 0)], 0)]
    tried, promising = Counter[str](), []
    for promise, lay in ranked_tiles(game):
        tried[lay.hex] += 1
        if tried[lay.hex] <= style.per_hex:
            promising.append((promise, lay))
    return _Works(game, style).plans(promising[: style.tiles_tried])


def markers(game: Game, style: Style) -> list[Plan]:
    if not style.markers_tried:
        return [Plan([easy.choose(game, 0)], 0)]
    return _Works(game, style).plans(
        ranked_markers(game, -style.marker_slack)[: style.markers_tried]
    )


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
        appraiser = Appraiser(game, style.network, turn_over=False)
        per_round = appraiser.income * _PRICE_RISE
        own = max(_LEAST_STAKE, self._stake(railway))
        patience = min(1, (self.rounds - 1) / 3)
        revenue, reach, plans = self._revenue(game), self._reach(game), [Plan([Pass()], 0)]
        first = not game.round(OperatingRound).tiles_laid
        doubles = [
            (promise, move.hex)
            for promise, move in promising
            if isinstance(move, LayTile) and game.components.tiles[move.tile].double_lay
        ]
        for promise, move in promising:
            built = after(game, move)
            cost = cost_per_round(game, railway.cash - built.cash(railway.id))
            gain = self._revenue(built) - revenue - cost
            others = 0.0
            if isinstance(move, LayTile):
                gain += style.reach * patience * (self._reach(built) - reach)
                others = self._connections(appraiser, built)
                promise -= _IDLE_PROMISE
                if first and gain + promise > 0 and game.components.tiles[move.tile].double_lay:
                    gain += style.pairs * max([promise, *[p for p, h in doubles if h != move.hex]])
            else:
                gain -= style.scarcity * min(2, (self.rounds - 1) / markers_left(game, railway.id))
            foresight = patience * (
                style.foresight if isinstance(move, LayTile) else style.marker_foresight
            )
            gain = (gain + foresight * promise) / (1 + foresight)
            others += per_round * style.spite * self._elsewhere(built, move) if style.spite else 0
            plans.append(Plan([move], per_round * own * gain + others))
        return best_first(plans)

    def _coming_trains(self) -> tuple[Train, ...]:
        """Track is for the trains that the railway will soon have."""
        game, railway = self.game, self.railway
        sizes = sorted([train.size for train in railway.trains])
        if self.style.far_fleet and self.rounds > 3 and sum(sizes) < 8:
            sizes = [
                *sizes[-1:],
                min(game.components.economy.cards[-1].size, game.next_card.size + 1),
            ]
        elif not sizes or railway.cash >= game.next_card.train_price:
            sizes = planned_trains(game, railway.id)[-2:]
        return tuple(map(Train, sizes))

    def _revenue(self, position: Position) -> int:
        equipped = supposing(position, self.railway.id, trains=self.trains)
        return good_run(equipped, self.railway.id, _TRIAL_BUDGET).revenue or 0

    def _reach(self, position: Position) -> float:
        """What lies on its track, whether or not a route can serve it without more markers."""
        name, size = self.railway.id, max([train.size for train in self.trains])
        blocked = blocked_stops(position.track, position.state.markers, name)
        sources = [marker.stop for marker in position.markers_of(name)]
        hexes = {stop.hex for stop in reached_stops(position.track, sources, blocked) - blocked}
        return sum([haul.at(size) for hex_id, haul in goods(position).items() if hex_id in hexes])

    def _stake(self, railway: Railway) -> float:
        """What a mark that it pays out is worth to the player."""
        return float(self.stakes @ railway.holdings) / railway.share_count

    def _elsewhere(self, built: Position, move: LayTile | PlaceMarker) -> float:
        """What the other railways gain or lose in each round, by the player's stakes in them."""
        game, total = self.game, 0.0
        if isinstance(move, PlaceMarker):
            stop = StopId(move.hex, move.stop)
            if sum([m.stop == stop for m in built.state.markers]) < built.track.circles(stop):
                return 0
        elif not game.track.faces[move.hex].stops:
            return 0
        for other in game.state.companies.values():
            if isinstance(other, Railway) and other.trains and other is not self.railway:
                before = survey(game, other.id)
                if move.hex in before.near:
                    trains = planned_trains(game, other.id)
                    change = survey(built, other.id).revenue(trains) - before.revenue(trains)
                    total += self._stake(other) * change
        return total

    def _connections(self, appraiser: Appraiser, built: Position) -> float:
        ended = step_ended(built)
        if ended.state.mines is self.game.state.mines:
            return 0
        as_before = supposing(ended, self.railway.id, cash=self.railway.cash)
        return float(appraiser.gains([as_before])[0] @ self.stakes)

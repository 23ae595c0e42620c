"""Rules of thumb for tiles and markers. Scores are marks of revenue per round."""

from ..engine import Game, LayTile, Move, Pass, PlaceMarker
from ..engine.assets.concessions import terrain_cost
from ..engine.components import RANK, Face
from ..engine.network.reach import blocked_stops, reached_stops
from ..engine.position import Position, markers_left
from ..engine.state import MiningCompany, StopId
from .choices import choices
from .geography import (
    FAR,
    TILE_EFFORT,
    Entry,
    beyond,
    connection_efforts,
    distances,
    effort_to_connect,
    passages,
)
from .schedule import rounds_left
from .survey import fading, goods, survey

_WORTH_CONNECTING = 2 * TILE_EFFORT + 50
"""The most effort that may be left after a mine's tile."""


def mine_tile(game: Game) -> Move:
    """Returns the tile that brings the mine nearest to the state railway, or a pass if too far."""
    efforts, components = connection_efforts(game), game.components
    now = effort_to_connect(game, int(game.operator))
    best: tuple[int, Move] = FAR, Pass()
    for lay in choices(game, LayTile) if now < FAR else ():
        added = _face(game, lay).exits - game.track.faces[lay.hex].exits
        left = min([efforts.get(beyond(components, lay.hex, s), FAR) for s in added], default=FAR)
        effort = left + terrain_cost(game, lay.hex)
        if effort <= now - TILE_EFFORT and left <= _WORTH_CONNECTING and effort < best[0]:
            best = effort, lay
    return best[1]


def _face(position: Position, lay: LayTile) -> Face:
    return position.components.tiles[lay.tile].faces[lay.rotation]


def planned_trains(position: Position, railway: str) -> list[int]:
    """Returns the sizes of the railway's trains, and that of the next card if it is larger."""
    trains = [train.size for train in position.railway(railway).trains]
    size = position.next_card.size
    return [*trains, size] if size > max(trains, default=0) else trains


def spare_cash(position: Position) -> int:
    """Returns the operating railway's treasury, less the price of a first train if it has none."""
    railway = position.railway(position.operator)
    return railway.cash - (0 if railway.trains else position.next_card.train_price)


def cost_per_round(position: Position, price: int) -> float:
    """Spreads a price over the rounds left. It counts less once no train is left to save for."""
    size = max([train.size for train in position.railway(position.operator).trains], default=0)
    saving = size < position.components.economy.cards[-1].size
    return price * (1 if saving else 0.2) / max(1, min(rounds_left(position) + 1, 7))


def ranked_tiles(game: Game) -> list[tuple[float, LayTile]]:
    """Returns the railway's tiles that seem to pay, with their scores, the best first."""
    prospector, cash = _Prospector(game), max(0, spare_cash(game))
    scored = [
        (prospector.score(lay) - cost_per_round(game, cost), lay)
        for lay in choices(game, LayTile)
        if (cost := terrain_cost(game, lay.hex)) <= cash
    ]
    return sorted([each for each in scored if each[0] > 0], key=lambda each: -each[0])


def ranked_markers(game: Game) -> list[tuple[float, PlaceMarker]]:
    """Returns the railway's markers that seem to pay, with their scores, the best first."""
    railway, economy = str(game.operator), game.components.economy
    trains = planned_trains(game, railway)

    def outlook(marker: StopId | None) -> float:
        network = survey(game, railway, marker)
        return network.revenue(trains) + network.prospects.at(max(trains, default=0)) / 4

    now, scored = outlook(None), []
    scarcity = 15 * min(2, rounds_left(game) / markers_left(game, railway))
    for move in choices(game, PlaceMarker):
        price = economy.inactive_marker_price if move.seller else economy.marker_price
        if price <= spare_cash(game):
            gain = outlook(StopId(move.hex, move.stop)) - now
            scored.append((gain - scarcity - cost_per_round(game, price), move))
    return sorted([each for each in scored if each[0] > 0], key=lambda each: -each[0])


class _Prospector:
    """Judges a tile by its stop, and by what lies beyond each of its new exits."""

    def __init__(self, game: Game) -> None:
        self.game, self.track, railway = game, game.track, str(game.operator)
        self.own = {marker.stop.hex for marker in game.markers_of(railway)}
        self.blocked = blocked_stops(self.track, game.state.markers, railway)
        sources = [marker.stop for marker in game.markers_of(railway)]
        self.reached = {stop.hex for stop in reached_stops(self.track, sources, self.blocked)}
        self.served = {
            stop.hex for stop in reached_stops(self.track, sources, self.blocked) - self.blocked
        }
        self.has_marker = markers_left(game, railway) > 0
        self.patience = min(1, rounds_left(game) / 3)
        self.targets = self._targets(max(planned_trains(game, railway), default=1))
        self._beyond: dict[Entry, float] = {}

    def _targets(self, size: int) -> dict[str, float]:
        game = self.game
        targets = {hex_id: income.at(size) for hex_id, income in goods(game).items()}
        for hex_id, face in self.track.faces.items() if self.has_marker else ():
            if face.framed and face.stops and face.stops[0].circles:
                value = face.stops[0].value(game.phase.colour)
                targets[hex_id] = targets.get(hex_id, 0) + 0.6 * value
        for card in game.components.mines.values():
            if card.hex in targets and not game.state.mines[card.id].connected:
                targets[card.hex] += 40 * size * self._stake(card.id)
        for stop in self.blocked:
            targets.pop(stop.hex, None)
        return {hex_id: value for hex_id, value in targets.items() if hex_id not in self.served}

    def _stake(self, number: int) -> float:
        """Returns the part of the mine that the railway's president owns."""
        seat, mine = self.game.controller(self.game.operator), self.game.state.mines[number]
        company = self.game.state.companies.get(mine.company or "")
        if isinstance(company, MiningCompany) and seat is not None:
            return company.holdings[seat] / company.share_count
        return mine.player == seat

    def score(self, lay: LayTile) -> float:
        game, old, new = self.game, self.track.faces[lay.hex], _face(self.game, lay)
        ways = [self._worth(beyond(game.components, lay.hex, s)) for s in new.exits - old.exits]
        ways.sort(reverse=True)
        onward = sum(ways[:1]) + sum(ways[1:]) / 3
        if lay.hex in self.own:
            colour = game.phase.colour
            return onward + new.stops[0].value(colour) - old.stops[0].value(colour)
        if not new.stops:
            return onward
        # Only a marker lets a route go on from a town, or two routes fork in a village.
        if new.framed or (lay.hex in self.served and len(old.exits) > 1):
            onward *= 0.7 if self.has_marker else 0.2
        if lay.hex in self.served:
            return onward
        full = lay.hex in self.reached and new.stops[0].circles <= old.stops[0].circles
        if full:
            return 0
        opened = goods(game).get(lay.hex) if lay.hex in self.reached else None
        here = opened.at(game.next_card.size) if opened else self.targets.get(lay.hex, 0)
        return onward + here + game.components.economy.foreign_stop_value

    def _worth(self, entry: Entry) -> float:
        if entry not in self._beyond:
            self._beyond[entry] = 0  # Track may lead round in a circle.
            self._beyond[entry] = self._follow(*entry) if entry[0] else 0
        return self._beyond[entry]

    def _follow(self, hex_id: str, side: int) -> float:
        components, face = self.game.components, self.track.faces[hex_id]
        if side in face.through:
            return self._worth(beyond(components, hex_id, face.through[side]))
        if side not in face.stop_at:
            return self._prospect(hex_id, side)
        stop = StopId(hex_id, face.stop_at[side])
        if hex_id in self.served or stop in self.blocked:
            return 8 * (hex_id in self.served)
        exits = [each for each in face.stops[stop.number].exits if each != side]
        onward = max([self._worth(beyond(components, hex_id, each)) for each in exits], default=0)
        if face.framed:
            onward *= 0.6 * self.has_marker
        return components.economy.foreign_stop_value + self.targets.get(hex_id, 0) + onward

    def _prospect(self, hex_id: str, side: int) -> float:
        """Estimates what a further tile on this hex could lead to."""
        game, face = self.game, self.track.faces[hex_id]
        latest = RANK[game.phase.colour]
        delay = 0
        if side not in passages(game.components, hex_id, face, latest):
            delay = 2 * TILE_EFFORT
            if side not in passages(game.components, hex_id, face, latest + 1):
                return 0
        effort = TILE_EFFORT + terrain_cost(game, hex_id) // 2 + delay
        efforts = distances(game.components, hex_id)
        values = [v * fading(efforts.get(target, FAR)) for target, v in self.targets.items()]
        return self.patience * fading(effort) * (max(values, default=0) + sum(values)) / 2

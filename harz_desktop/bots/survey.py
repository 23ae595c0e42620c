"""A quick estimate of what a railway's network earns, without the route search."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..engine.components import Components
from ..engine.network.reach import blocked_stops
from ..engine.position import MapKey, Position
from ..engine.state import LastRun, StopId
from ..engine.track import Link
from .geography import FAR, TILE_EFFORT, distances

_TYPICAL_SIZE = 4
_FADING = 0.62
"""What is left of a prospect for each tile that it lies further away."""
_TRUST_IN_A_RUN, _MOST_CORRECTION = 0.85, 1.8
"""A run is not trusted in full, since the map may have changed, or the run was short."""
_SMALL_REVENUE = 50


class StopIncome(NamedTuple):
    """What some stops earn: a fixed sum, and so much per size of the train."""

    fixed: float = 0
    multiplier: float = 0

    def at(self, size: int) -> float:
        return self.fixed + size * self.multiplier


class Survey(NamedTuple):
    routes: tuple[StopIncome, ...]
    """The concession routes, then the others, the best first."""
    diesel: int
    prospects: StopIncome
    """What more track could add."""
    served: frozenset[str]
    """The hexes of those routes."""

    def corrected(self, run: LastRun | None) -> "Survey":
        """Returns the survey scaled towards what a real run has earned."""
        if run is None:
            return self
        expected = self.revenue([train.size for train in run.trains]) + self.diesel * run.diesel
        ratio = (run.revenue + _SMALL_REVENUE) / (expected + _SMALL_REVENUE)
        factor = min(_MOST_CORRECTION, max(1 / _MOST_CORRECTION, ratio**_TRUST_IN_A_RUN))
        routes = [StopIncome(factor * fixed, factor * each) for fixed, each in self.routes]
        return self._replace(routes=tuple(routes))

    def revenue(self, trains: Sequence[int]) -> float:
        sizes = [size for size in sorted(trains, reverse=True) for _ in range(size)]
        return sum([f + size * m for (f, m), size in zip(self.routes, sizes, strict=False)])


@lru_cache(maxsize=64)
def _goods(components: Components, closed: tuple[int, ...]) -> dict[str, StopIncome]:
    goods = {hex.id: StopIncome(hex.factory) for hex in components.board.hexes if hex.factory}
    for card in components.mines.values():
        if card.id not in closed:
            goods[card.hex] = StopIncome(components.hexes[card.hex].factory, card.multiplier)
    return goods


def goods(position: Position) -> dict[str, StopIncome]:
    """Returns what each hex with a factory or an open mine earns."""
    closed = tuple([mine.id for mine in position.state.mines.values() if mine.closed])
    return _goods(position.components, closed)


def fading(effort: int) -> float:
    return float(_FADING ** (effort / TILE_EFFORT))


@lru_cache(maxsize=2048)
def _nearness(components: Components, hexes: tuple[str, ...]) -> dict[str, float]:
    """Returns for each hex with goods how much of them counts, seen from the nearest of these."""
    last = hexes[-1]
    if len(hexes) == 1:
        places = _goods(components, ())
        return {each: fading(distances(components, each).get(last, FAR)) for each in places}
    rest, own = _nearness(components, hexes[:-1]), _nearness(components, (last,))
    return {each: max(share, own[each]) for each, share in rest.items()}


def survey(position: Position, railway: str, new_marker: StopId | None = None) -> Survey:
    """Estimates the railway's routes, even before it is founded or has built its concession."""
    return _survey(position.map_key, railway, new_marker)


@lru_cache(maxsize=64)
def _survey(where: MapKey, railway: str, new_marker: StopId | None) -> Survey:
    return _Surveyor(where.position, railway, new_marker).survey()


class _Surveyor:
    """Gives each track that leaves a marker the best route that one walk finds."""

    def __init__(self, position: Position, railway: str, new_marker: StopId | None) -> None:
        self.components = position.components
        self.charter = position.components.railways[railway]
        self.track, self.colour = position.track, position.phase.colour
        self.goods = goods(position)
        own = [marker.stop for marker in position.markers_of(railway)]
        self.own = own or [StopId(home, 0) for home in self.charter.homes]
        self.blocked = blocked_stops(self.track, position.state.markers, railway)
        if new_marker:
            self.own.append(new_marker)
            self.blocked.discard(new_marker)
        self.served: dict[str, None] = {}
        self.taken_sides = 0

    def survey(self) -> Survey:
        concessions = [self._concession(hexes) for hexes in self.charter.routes]
        others = []
        for start in self.own:
            for link in self.track.links(start):
                gain, stops, sides = self._walk(link, {start.hex})
                if gain > 0:
                    self.taken_sides |= sides
                    others.append(self._serve([start, *stops]))
        others.sort(key=lambda income: -income.at(_TYPICAL_SIZE))
        between_markers = min(len(self.served), 2 * len(self.own))
        diesel = between_markers * self.components.economy.diesel_hex_value
        return Survey((*concessions, *others), diesel, self._prospects(), frozenset(self.served))

    def _concession(self, hexes: tuple[str, ...]) -> StopIncome:
        for step in pairwise(hexes):
            self.taken_sides |= self.components.board.crossings[step][1]
        own = {stop.hex: stop for stop in self.own}
        faces = self.track.faces
        return self._serve([own.get(id, StopId(id, 0)) for id in hexes if faces[id].stops])

    def _serve(self, stops: list[StopId]) -> StopIncome:
        incomes = [self._income(stop) for stop in stops]
        self.served.update(dict.fromkeys([stop.hex for stop in stops]))
        return StopIncome(
            sum([income[0] for income in incomes]), sum([income[1] for income in incomes])
        )

    def _income(self, stop: StopId) -> tuple[float, float]:
        if stop.hex in self.served or stop in self.blocked:
            return 0, 0
        fixed, multiplier = self.goods.get(stop.hex, (0, 0))
        if stop in self.own:
            fixed += self.track.faces[stop.hex].stops[stop.number].value(self.colour)
        else:
            fixed += self.components.economy.foreign_stop_value
        return fixed, multiplier

    def _walk(self, link: Link, seen: set[str]) -> tuple[float, list[StopId], int]:
        """Returns the income, stops and hex sides of the best route that starts with this link.

        The income is that of a train of typical size, and far below 0 if no route can end this way.
        All branches share `seen`, so each hex is tried only once: quick, but not always the best.
        """
        stop = link.end
        if stop is None or link.sides & self.taken_sides or stop.hex in seen:
            return -FAR, [], 0
        if stop in self.blocked:
            return -FAR, [], 0
        seen.add(stop.hex)
        best: tuple[float, list[StopId], int]
        best = (0 if stop.hex in self.goods or stop in self.own else -FAR), [], 0
        if not self.track.faces[stop.hex].framed:
            for onward in self.track.links(stop):
                if (way := self._walk(onward, seen))[0] > best[0]:
                    best = way
        fixed, multiplier = self._income(stop)
        return best[0] + fixed + _TYPICAL_SIZE * multiplier, [stop, *best[1]], best[2] | link.sides

    def _prospects(self) -> StopIncome:
        fixed = multiplier = 0.0
        nearness = _nearness(self.components, tuple([stop.hex for stop in self.own]))
        for hex_id, income in self.goods.items():
            if hex_id not in self.served:
                share = nearness[hex_id]
                fixed += share * income.fixed
                multiplier += share * income.multiplier
        return StopIncome(fixed, multiplier)

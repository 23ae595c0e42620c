"""The trains, or the diesel, with the routes open to them.

A *pair* is one route run by one train. A set of pairs is an integer with a bit for each.
"""

from collections.abc import Iterable, Iterator, Sequence

from ...state import StopId
from ..single_routes import SingleRoute


def members(pairs: int) -> Iterator[int]:
    """The number of each pair of a set."""
    while pairs:
        lowest = pairs & -pairs
        yield lowest.bit_length() - 1
        pairs ^= lowest


class Fleet:
    """Pair number `train * len(routes) + route`. The diesel is one train with routes to spare."""

    def __init__(
        self, sizes: Sequence[int], routes: Sequence[SingleRoute], blocked: set[StopId]
    ) -> None:
        self.sizes = sizes
        self.routes = routes
        self._blocked = blocked
        count = len(routes)
        self.of_train = [(1 << count) - 1 << train * count for train in range(len(sizes))]
        self.all_pairs = sum(self.of_train)
        self._every_train = sum([1 << train * count for train in range(len(sizes))])
        at: dict[StopId, int] = {}
        bit = self._every_train
        for route in routes:
            for stop in route.stops:
                at[stop] = at.get(stop, 0) | bit
            bit <<= 1
        self.at = at
        """For each stop, the pairs that visit it."""
        self._neighbours: dict[int, tuple[int, int]] = {}

    def pair(self, train: int, route: int) -> int:
        return train * len(self.routes) + route

    def train(self, pair: int) -> int:
        return pair // len(self.routes)

    def route(self, pair: int) -> SingleRoute:
        return self.routes[pair % len(self.routes)]

    def on_route(self, route: int) -> int:
        return self._every_train << route

    def visiting(self, stops: Iterable[StopId]) -> int:
        pairs = 0
        for stop in stops:
            pairs |= self.at.get(stop, 0)
        return pairs

    def by_size(self) -> list[tuple[int, int]]:
        """Each size of train with its pairs, largest first."""
        pairs: dict[int, int] = {}
        for size, of_train in zip(self.sizes, self.of_train, strict=True):
            pairs[size] = pairs.get(size, 0) | of_train
        return sorted(pairs.items(), reverse=True)

    def neighbours(self, route: int) -> tuple[int, int]:
        """The pairs that share no track with this route, and those that hang together with it."""
        found = self._neighbours.get(route)
        if found is None:
            _, stops, sides = self.routes[route]
            clear = sum([1 << n for n, other in enumerate(self.routes) if not other.sides & sides])
            linked = self.visiting([stop for stop in stops if stop not in self._blocked])
            found = self._neighbours[route] = clear * self._every_train, linked
        return found

    def hang_together(self, pairs: int) -> bool:
        """Whether these pairs of one train do."""
        linked, reached = 0, pairs & -pairs
        while fresh := reached & ~linked:
            linked = reached
            for pair in members(fresh):
                reached |= self.neighbours(pair % len(self.routes))[1] & pairs
        return linked == pairs

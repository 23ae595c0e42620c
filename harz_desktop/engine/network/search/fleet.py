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
    """Numbers the pairs, as `train * len(routes) + route`, and tells which fit together.

    The diesel counts as one train with routes to spare.
    """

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
        on_link: dict[int, int] = {}
        ends: dict[int, tuple[StopId, ...]] = {}
        bit = self._every_train
        for _, stops, _, links in routes:
            for link in links:
                if link in on_link:
                    on_link[link] |= bit
                else:
                    place = links.index(link)
                    on_link[link], ends[link] = bit, stops[place : place + 2]
            bit <<= 1
        at: dict[StopId, int] = {}
        for link, pairs in on_link.items():
            for stop in ends[link]:
                at[stop] = at.get(stop, 0) | pairs
        self.at = at
        """For each stop, the pairs that visit it."""
        self._on_link = on_link
        self._clear: list[int | None] = [None] * count
        self._linked: list[int | None] = [None] * count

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
        """Returns each size of train with its pairs, the largest first."""
        pairs: dict[int, int] = {}
        for size, of_train in zip(self.sizes, self.of_train, strict=True):
            pairs[size] = pairs.get(size, 0) | of_train
        return sorted(pairs.items(), reverse=True)

    def clear_of(self, route: int) -> int:
        """The pairs that share no track with this route."""
        clear = self._clear[route]
        if clear is None:
            clashing = 0
            for link in self.routes[route].links:
                clashing |= self._on_link[link]
            clear = self._clear[route] = self.all_pairs ^ clashing
        return clear

    def linked_to(self, route: int) -> int:
        """The pairs that hang together with this route."""
        linked = self._linked[route]
        if linked is None:
            linked = 0
            for stop in self.routes[route].stops:
                if stop not in self._blocked:
                    linked |= self.at[stop]
            self._linked[route] = linked
        return linked

    def hang_together(self, pairs: int) -> bool:
        """Whether these routes of one train are linked by shared stops."""
        linked, reached = 0, pairs & -pairs
        while fresh := reached & ~linked:
            linked = reached
            for pair in members(fresh):
                reached |= self.linked_to(pair % len(self.routes)) & pairs
        return linked == pairs

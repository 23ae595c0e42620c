"""Which copy of a tile lies where on 18xx.games."""

from collections import Counter

from ...engine.components import Components
from ...engine.position import Position


class TileCopies:
    def __init__(self, components: Components) -> None:
        self._supply = {
            design.id: [f"{design.id}-{copy}" for copy in range(design.count)]
            for design in components.tiles.values()
            if design.count is not None
        }
        self._lays: Counter[str] = Counter()
        self._on_map: dict[str, str] = {}
        self._reserved: dict[str, str] = {}

    def on(self, hex_id: str) -> str:
        return self._on_map.get(hex_id, f"{hex_id}-0")

    def lay(self, hex_id: str, design: str) -> str:
        if design not in self._supply:
            copy = f"{design}-{self._lays[design]}"
            self._lays[design] += 1
        elif _design_of(self._reserved.get(hex_id, "")) == design:
            copy = self._reserved.pop(hex_id)
        elif self._supply[design]:
            copy = self._supply[design].pop(0)
        else:
            # A recorded move may take a tile that we have reserved and the site has not.
            other = next(h for h, copy in self._reserved.items() if _design_of(copy) == design)
            copy = self._reserved.pop(other)
        self._put_back(self._on_map.get(hex_id, ""))
        self._on_map[hex_id] = copy
        return copy

    def follow_reservations(self, position: Position) -> None:
        """Sets one particular copy aside for each reserved tile, as the site does."""
        reserved = position.state.reserved_tiles
        for hex_id, copy in list(self._reserved.items()):
            if reserved.get(hex_id) != _design_of(copy):
                self._put_back(self._reserved.pop(hex_id))
        for hex_id, design in reserved.items():
            if hex_id not in self._reserved and self._supply.get(design):
                self._reserved[hex_id] = self._supply[design].pop(0)

    def _put_back(self, copy: str) -> None:
        self._supply.get(_design_of(copy), []).append(copy)


def _design_of(copy: str) -> str:
    return copy.partition("-")[0]

"""The printed board."""

from functools import cached_property
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta

from .faces import Amount, Colour, Data, Face, Side, opposite

_OFFSETS = ((1, -1), (0, -2), (-1, -1), (-1, 1), (0, 2), (1, 1))
"""The steps in row and column across each side."""


class Hex(Data, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[A-Z][0-9]+$")]
    face: Face
    name: str | None = None
    cost: Amount = 0
    second_edition_cost: Amount | None = None
    factory: Amount = 0
    """The factory's bonus, or 0 where there is none."""
    opens_in_phase: str | None = None
    borders: tuple[Side, ...] = ()
    """The impassable sides."""
    homes: tuple[str, ...] = ()
    """The railways whose home this is, in the order of their circles."""

    @property
    def row(self) -> int:
        """The hex's row, counted southwards from A = 1."""
        return ord(self.id[0]) - ord("A") + 1

    @property
    def column(self) -> int:
        """The hex's column, counted eastwards in half widths of a hex."""
        return int(self.id[1:])


class Board(Data, frozen=True):
    hexes: tuple[Hex, ...]
    one_village_per_hex: bool = False
    """Whether a house rule blocks the two villages of a hex only together."""

    @cached_property
    def adjacent(self) -> dict[str, tuple[str | None, ...]]:
        """Maps each hex to the hex across each of its sides."""
        ids = {(hex.row, hex.column): hex.id for hex in self.hexes}
        return {
            hex.id: tuple(ids.get((hex.row + down, hex.column + east)) for down, east in _OFFSETS)
            for hex in self.hexes
        }

    @cached_property
    def free_places(self) -> set[str]:
        """The ids of the places beside a hex at which an own map could have another."""
        return {
            f"{ascii_uppercase[hex.row + down - 1]}{hex.column + east}"
            for hex in self.hexes
            for down, east in _OFFSETS
            if 1 <= hex.row + down <= len(ascii_uppercase) and 0 <= hex.column + east <= 99
        } - self.adjacent.keys()

    @cached_property
    def open_sides(self) -> dict[str, frozenset[int]]:
        """Maps each hex to the sides at which a tile may have an exit (rule 7.3)."""
        faces = {hex.id: hex.face for hex in self.hexes}
        return {
            hex.id: frozenset(
                side
                for side, other in enumerate(self.adjacent[hex.id])
                if other is not None
                and side not in hex.borders
                and (faces[other].colour is not Colour.GREY or opposite(side) in faces[other].exits)
            )
            for hex in self.hexes
        }

    @cached_property
    def crossings(self) -> dict[tuple[str, str], tuple[int, int]]:
        """Maps each step from a hex to the next to the side it leaves by, and a bit for that.

        The step back has the same bit.
        """
        crossings: dict[tuple[str, str], tuple[int, int]] = {}
        for hex_id, others in self.adjacent.items():
            for side, other in enumerate(others):
                if other is not None and (hex_id, other) not in crossings:
                    bit = 1 << len(crossings) // 2
                    crossings[hex_id, other] = side, bit
                    crossings[other, hex_id] = opposite(side), bit
        return crossings

    @cached_property
    def state_towns(self) -> list[tuple[str, int]]:
        """The stops on the state railway, as hex and number. No tile adds or removes one."""
        return [
            (hex.id, number)
            for hex in self.hexes
            for number, stop in enumerate(hex.face.stops)
            if stop.state_exits
        ]

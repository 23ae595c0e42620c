"""A part of the board, named by two opposite corners."""

import re
import unicodedata
from typing import NamedTuple

from ..engine.components import Components, Hex

_CORNERS = re.compile(r"([A-Z])([0-9]{1,3}):([A-Z])([0-9]{1,3})")


class BoardPart(NamedTuple):
    """A rectangle of the board's rows and columns, both ends included."""

    top: str
    left: int
    bottom: str
    right: int

    def __str__(self) -> str:
        return f"{self.top}{self.left}:{self.bottom}{self.right}"

    def covers(self, row: str, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right

    def hexes(self, components: Components) -> list[Hex]:
        return [hex for hex in components.board.hexes if self.covers(hex.id[0], hex.column)]


def part_around(hexes: list[Hex]) -> BoardPart:
    rows, columns = [hex.id[0] for hex in hexes], [hex.column for hex in hexes]
    return BoardPart(min(rows), min(columns), max(rows), max(columns))


def whole_board(components: Components) -> BoardPart:
    return part_around(list(components.board.hexes))


def read_part(text: str, components: Components) -> BoardPart:
    """Reads two corners such as "D9:F15", which need not be hexes. Raises `ValueError`."""
    match = _CORNERS.fullmatch("".join(unicodedata.normalize("NFKC", text).upper().split()))
    if not match:
        raise ValueError("Give two opposite corners, such as D9:F15.")
    rows, columns = (match[1], match[3]), (int(match[2]), int(match[4]))
    whole = whole_board(components)
    for row, column in zip(rows, columns, strict=True):
        if not whole.covers(row, column):
            raise ValueError(f"{row}{column} lies outside the board, which is {whole}.")
    part = BoardPart(min(rows), min(columns), max(rows), max(columns))
    if not part.hexes(components):
        raise ValueError(f"There is no hex in {part}.")
    return part

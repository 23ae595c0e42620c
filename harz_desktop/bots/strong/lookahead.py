"""Trying moves on copies of the position, and ranking them."""

from collections.abc import Iterable
from typing import NamedTuple

from ...analysis.previews import after
from ...engine import Move
from ...engine.position import Position
from .valuation import Valuer


class Line(NamedTuple):
    """A move that was tried."""

    move: Move
    merit: float
    after: Position
    done: bool = False
    """Whether the operator is then through with the step."""
    extra: float = 0
    """What it adds to the player's worth that the position's valuation does not show."""


def tried(valuer: Valuer, seat: int, *moves: Move, done: bool = False) -> Line:
    """The first of these moves, judged by where they all lead."""
    position = after(valuer.root, *moves)
    return Line(moves[0], valuer.merit(position, seat, done), position, done)


def ranked(lines: Iterable[Line]) -> list[Line]:
    """The best line of each move, the best first. Of equals the earlier wins."""
    best: dict[Move, Line] = {}
    for line in sorted(lines, key=lambda line: -round(line.merit, 3)):
        best.setdefault(line.move, line)
    return list(best.values())

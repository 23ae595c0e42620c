"""Finds room for upright boxes in what the track and the stops leave of a hex.

Shapely gives the shapes; they are sampled once on a grid of one scene unit, on which trying a box
in every place at once takes microseconds.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from .geometry import APOTHEM, RADIUS, Point, hexagon
from .shapes import CASING_WIDTH, Line, StopShape

Grid = NDArray[np.bool_]

_LEFT, _TOP = -int(APOTHEM), -int(RADIUS)
_XS = np.arange(_LEFT, -_LEFT) + 0.5
_YS = np.arange(_TOP, -_TOP) + 0.5
_SLACK = 0.75
"""More than half a cell's diagonal, so a cell whose middle is clear by this is wholly clear."""
_GAP = 1
_ELBOW_ROOM = 2
_TRIES = 24
"""How many places are tried before a set of boxes is given up."""


class Request(NamedTuple):
    width: int
    height: int
    near: tuple[Point, ...]
    """Where the box would like to be, best first."""

    @classmethod
    def of(cls, size: tuple[float, float], near: tuple[Point, ...]) -> "Request":
        return cls(ceil(size[0]), ceil(size[1]), near)


class FreeSpace:
    def __init__(self, inset: float, obstacles: Iterable[Line | StopShape]) -> None:
        self._free = _inside(inset).copy()
        for obstacle in obstacles:
            self._free &= _clear_of(obstacle)
        self._fits: dict[tuple[int, int], bool] = {}

    def pack(self, requests: Sequence[Request]) -> list[Point] | None:
        """A centre for each box so that none meets another, or None if none was found."""
        if not all(self._fits_alone(request) for request in requests):
            return None
        order = sorted(range(len(requests)), key=lambda i: -requests[i].width * requests[i].height)
        centres = [(0.0, 0.0)] * len(requests)
        tries = iter(range(_TRIES))

        def place(free: Grid, done: int) -> bool:
            if done == len(order):
                return True
            request = requests[order[done]]
            for (column, row), _ in zip(_places(free, request), tries, strict=False):
                rest = free.copy()
                rows = slice(max(row - _GAP, 0), row + request.height + _GAP)
                rest[rows, max(column - _GAP, 0) : column + request.width + _GAP] = False
                if place(rest, done + 1):
                    x, y = _LEFT + column + request.width / 2, _TOP + row + request.height / 2
                    centres[order[done]] = x, y
                    return True
            return False

        return centres if place(self._free, 0) else None

    def _fits_alone(self, request: Request) -> bool:
        size = request.width, request.height
        if size not in self._fits:
            self._fits[size] = bool(_corners(self._free, *size).any())
        return self._fits[size]


def _places(free: Grid, request: Request) -> Iterable[tuple[int, int]]:
    """Top left cells for a box: the best for all its wishes, then the nearest to each of them."""
    corners = _corners(free, request.width, request.height)
    rows, columns = np.divmod(np.flatnonzero(corners), max(corners.shape[1], 1))
    if not len(rows):
        return
    roomy = np.zeros_like(corners)
    edge = _ELBOW_ROOM
    roomy[edge:-edge, edge:-edge] = _corners(corners, 2 * edge + 1, 2 * edge + 1)
    centres = columns + (_LEFT + request.width / 2) + 1j * (rows + (_TOP + request.height / 2))
    costs = abs(centres - _wishes(request.near)) + 4 * ~roomy[rows, columns]
    ranks = costs.min(axis=1) + 6 * np.arange(len(costs))
    found: list[int] = []
    for cell in costs.argmin(axis=1)[ranks.argsort(kind="stable")].tolist():
        if all(abs(centres[cell] - centres[other]) > 6 for other in found):
            found.append(cell)
            yield int(columns[cell]), int(rows[cell])


@lru_cache(maxsize=64)
def _wishes(near: tuple[Point, ...]) -> NDArray[np.complex128]:
    return np.array([[complex(*point)] for point in near])


def _corners(free: Grid, width: int, height: int) -> Grid:
    """The cells at which a box can have its top left corner."""
    for length in (height, width):
        covered = 1
        while covered < length:
            step = min(covered, length - covered)
            free = free[:-step] & free[step:]
            covered += step
        free = free.T
    return free


def _sample(area: shapely.Polygon) -> Grid:
    shapely.prepare(area)
    left, top, right, bottom = area.bounds
    columns, rows = slice(*_XS.searchsorted([left, right])), slice(*_YS.searchsorted([top, bottom]))
    grid = np.zeros((len(_YS), len(_XS)), dtype=bool)
    grid[rows, columns] = shapely.intersects_xy(area, _XS[None, columns], _YS[rows, None])
    return grid


@cache
def _inside(inset: float) -> Grid:
    return _sample(hexagon(inset + _SLACK))


@cache
def _clear_of(obstacle: Line | StopShape) -> Grid:
    if isinstance(obstacle, Line):
        return ~_sample(obstacle.path.buffer(CASING_WIDTH / 2 + _SLACK, quad_segs=4))
    return ~_sample(obstacle.area.buffer(_SLACK, quad_segs=2))

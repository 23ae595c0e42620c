"""Finds room for upright boxes in what the track and the stops leave of a hex.

Shapely gives the shapes; they are sampled once on a grid of one scene unit, on which trying a box
in every place at once takes microseconds.

No track comes near a corner. So a sign that finds no room inside may hang over the top or the
bottom corner, which the neighbours there keep clear.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from math import ceil, floor
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from .geometry import APOTHEM, RADIUS, Box, Point, hexagon, side_ends, towards
from .shapes import TRACK_WIDTH, StopShape, TrackLine

Grid = NDArray[np.bool_]
"""The cells row after row. The first column is never free, so no box runs on into the next row."""
Cells = tuple[int, int, int, int]
"""A box of whole cells."""

MINE_OVERHANG, NAME_OVERHANG = 18, 10
"""The most that they reach past the top and the bottom corner."""
LOWEST_MINE = -15
_LEFT, _TOP = -int(APOTHEM), -int(RADIUS) - MINE_OVERHANG
_XS = np.arange(_LEFT, -_LEFT) + 0.5
_YS = np.arange(_TOP, ceil(RADIUS + NAME_OVERHANG)) + 0.5
_COLUMNS, _ROWS = len(_XS), len(_YS)
_SLACK = 0.75
"""More than half a cell's diagonal, so a cell whose middle is clear by this is wholly clear."""
_FUZZ = 1e-6
_GAP = 1
_ELBOW_ROOM = 2
_POINTS = 256
"""The score that one unit of distance costs."""
_ELBOW_BONUS = np.uint16(4 * _POINTS)
_NEXT_WISH = 6
_PLACES = 5
_APART = 15
_CORNER_ROOM = RADIUS / 2 - TRACK_WIDTH / 2
_BORDER_ROOM = 3.4
_TRIES = 20
"""How many places are tried before a set of boxes is given up."""


class SignRequest(NamedTuple):
    """A sign's need for room, measured in cells of the grid."""

    cells: tuple[Cells, ...]
    """What a sign covers, from the top left corner of its bounds."""
    width: int
    height: int
    near: tuple[Point, ...]
    """Where it would like to be, best first."""
    family: str
    """Signs of one family keep together."""
    overhang: int

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(
        footprint: tuple[Box, ...], near: tuple[Point, ...], family: str, overhang: int
    ) -> "SignRequest":
        """Makes the request for a sign whose footprint is centred on the origin."""
        width, height = (ceil(2 * max(box[end] for box in footprint) - _FUZZ) for end in (2, 3))
        cells = tuple(
            (
                floor(left + width / 2 + _FUZZ),
                floor(top + height / 2 + _FUZZ),
                ceil(right + width / 2 - _FUZZ),
                ceil(bottom + height / 2 - _FUZZ),
            )
            for left, top, right, bottom in footprint
        )
        return SignRequest(cells, width, height, near, family, overhang)


class HexArea(NamedTuple):
    """Where a hex may have signs before track and stops take their share."""

    inset: float
    borders: tuple[int, ...]
    lent_corners: tuple[float, ...]
    """The corners that are kept clear for the neighbours."""
    text_size: int


class FreeSpace:
    """The cells of one hex that its track and stops leave for signs."""

    def __init__(self, ground: HexArea, obstacles: Iterable[TrackLine | StopShape]) -> None:
        self._regions = _regions(ground)
        self._free = np.ones(_COLUMNS * _ROWS, dtype=bool)
        for obstacle in obstacles:
            self._free &= _clear_of(obstacle)
        self._rooms: dict[tuple[tuple[Cells, ...], int], Grid | None] = {}

    def pack(self, requests: Sequence[SignRequest]) -> list[Point] | None:
        """Returns a centre for each sign so that none overlap, or None if it finds no way."""
        # The hardest first: what must be at the top, then the largest.
        order = sorted(
            range(len(requests)),
            key=lambda i: (requests[i].overhang >= 0, -requests[i].width * requests[i].height),
        )
        if any(self._room_alone(requests[index]) is None for index in order):
            return None
        centres = [(0.0, 0.0)] * len(requests)
        tries = iter(range(_TRIES))

        def place(free: Grid, done: int) -> bool:
            if done == len(order):
                return True
            request = requests[order[done]]
            if kin := [centres[i] for i in order[:done] if requests[i].family == request.family]:
                request = request._replace(near=(kin[-1],))
            room = self._room_in(free, request) if done else self._room_alone(request)
            for (x, y), _ in zip(_places(room, request), tries, strict=False):
                rest = free.copy()
                for left, top, right, bottom in request.cells:
                    _erase(rest, (x + left, y + top, x + right, y + bottom), _GAP)
                centres[order[done]] = _LEFT + x + request.width / 2, _TOP + y + request.height / 2
                if place(rest, done + 1):
                    return True
            return False

        return centres if place(self._free, 0) else None

    def _room_alone(self, request: SignRequest) -> Grid | None:
        """Returns where a sign fits while no other sign has been placed."""
        if (key := (request.cells, request.overhang)) not in self._rooms:
            self._rooms[key] = self._room_in(self._free, request)
        return self._rooms[key]

    def _room_in(self, free: Grid, request: SignRequest) -> Grid | None:
        return _room_for(free & self._regions[request.overhang], request)


def _places(room: Grid | None, request: SignRequest) -> Iterable[tuple[int, int]]:
    """Yields places for a sign's top left cell, best first and well apart."""
    if room is None:
        return
    middle = request.height // 2 * _COLUMNS + request.width // 2
    scores = np.zeros(_COLUMNS * _ROWS, dtype=np.uint16)
    scores[: len(room)] = _nearness_scores(request.near)[middle : middle + len(room)] * room
    roomy = _corners(room, 2 * _ELBOW_ROOM + 1, 2 * _ELBOW_ROOM + 1)
    scores[_ELBOW_ROOM * (_COLUMNS + 1) :][: len(roomy)] += roomy * _ELBOW_BONUS
    for _ in range(_PLACES):
        cell = int(scores.argmax())
        if not scores[cell]:
            return
        y, x = divmod(cell, _COLUMNS)
        yield x, y
        _erase(scores, (x, y, x, y), _APART)


def _erase(grid: Grid | NDArray[np.uint16], cells: Cells, margin: int) -> None:
    left, top, right, bottom = cells
    rows = grid.reshape(_ROWS, _COLUMNS)[max(top - margin, 0) : bottom + margin]
    rows[:, max(left - margin, 0) : right + margin] = 0


@lru_cache(maxsize=256)
def _nearness_scores(near: tuple[Point, ...]) -> NDArray[np.uint16]:
    """Scores each cell: the nearer to a wanted place, the higher."""
    costs = [
        np.sqrt((_XS - x - 0.4) ** 2 + (_YS[:, None] - y - 0.4) ** 2) + _NEXT_WISH * rank
        for rank, (x, y) in enumerate(near)
    ]
    scores: NDArray[np.uint16] = (60_000 - _POINTS * reduce(np.minimum, costs)).astype(np.uint16)
    return scores.ravel()


def _room_for(free: Grid, request: SignRequest) -> Grid | None:
    """The cells at which a sign can have its top left corner, if there are any."""
    if request.width > _COLUMNS or request.height > _ROWS:
        return None
    count = (_ROWS - request.height) * _COLUMNS + _COLUMNS - request.width + 1
    parts = (
        _corners(free, right - left, bottom - top)[top * _COLUMNS + left :][:count]
        for left, top, right, bottom in request.cells
    )
    room: Grid = reduce(np.logical_and, parts)
    return room if room[room.argmax()] else None


def _corners(free: Grid, width: int, height: int) -> Grid:
    """The cells at which a box can have its top left corner."""
    for shift in _shifts(width, height):
        free = free[:-shift] & free[shift:]
    return free


@cache
def _shifts(width: int, height: int) -> list[int]:
    """Steps that each double the tested part of a box, until it is covered."""
    return [
        stride * min(1 << power, length - (1 << power))
        for stride, length in ((_COLUMNS, height), (1, width))
        for power in range((length - 1).bit_length())
    ]


def _sample(area: BaseGeometry) -> Grid:
    """Returns the cells whose middles lie in an area."""
    shapely.prepare(area)
    left, top, right, bottom = area.bounds
    columns, rows = slice(*_XS.searchsorted([left, right])), slice(*_YS.searchsorted([top, bottom]))
    grid = np.zeros((_ROWS, _COLUMNS), dtype=bool)
    grid[rows, columns] = shapely.intersects_xy(area, _XS[None, columns], _YS[rows, None])
    return grid.ravel()


@cache
def _regions(ground: HexArea) -> dict[int, Grid]:
    """Returns the cells that a sign may cover, for each value of `Sign.overhang`."""
    inside = _inside(ground.inset).copy()
    for side in ground.borders:
        inside &= ~_along(side)
    for corner in ground.lent_corners:
        # Ours is the top corner of a hex below, or the bottom corner of a hex above.
        below = corner in (0.5, 4.5)
        inside &= ~_over(corner, -1 if below else 1, ground.text_size, _SLACK)
    tops, bottoms = (_over(at, way, ground.text_size, -_SLACK) for at, way in ((2.5, -1), (5.5, 1)))
    # A mine is always in the same part of its hex, which tells whose it is when it overhangs.
    high = np.repeat(_YS < LOWEST_MINE, _COLUMNS)
    return {0: inside, -1: inside & high | tops, 1: inside | bottoms}


@cache
def _inside(inset: float) -> Grid:
    return _sample(hexagon(inset + _SLACK))


@cache
def _along(side: int) -> Grid:
    return _sample(shapely.LineString(side_ends(side)).buffer(_BORDER_ROOM + _SLACK, quad_segs=4))


@cache
def _over(corner: float, way: int, text_size: int, margin: float) -> Grid:
    """Returns the cells for a sign that hangs over a corner, up if `way` is -1, else down."""
    x, y = towards(corner, RADIUS)
    reach = NAME_OVERHANG if way > 0 else min(text_size * 0.55 + 2, MINE_OVERHANG)
    across, beyond = _XS[None, :] - x, (_YS[:, None] - y) * way
    taken: Grid = (np.hypot(across, beyond) < _CORNER_ROOM + margin) & (beyond < reach + margin)
    return taken.ravel()


@cache
def _clear_of(obstacle: TrackLine | StopShape) -> Grid:
    if isinstance(obstacle, TrackLine):
        return ~_sample(obstacle.path.buffer(TRACK_WIDTH / 2 + 0.5 + _SLACK, quad_segs=4))
    return ~_sample(obstacle.area.buffer(_SLACK, quad_segs=2))

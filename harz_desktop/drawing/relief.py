"""The lie of the empty land: terraces that rise with the cost of building, and firs on them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import ceil, dist
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from ..engine.components import Hex
from .geometry import (
    APOTHEM,
    HEX_WIDTH,
    RADIUS,
    Point,
    centre_of,
    hexagon,
    path_of,
    polygon,
    towards,
)
from .style import Style, blend, brush
from .vignettes import FIR

TERRACES = 6
_LEAST_SUMMIT_COST = 150
"""The top terrace stands for this cost, or for the map's highest if that is more."""
_SUMMIT_RADIUS, _TERRACE_WIDTH = 21, 11.5
_ROUNDING = 16
_SHADOW = 1.1, 1.5
"""How far a terrace's shadow falls, with the light in the north-west."""
_WAVES = ((5.0, 0.047, 0.029), (2.6, -0.071, 0.103), (1.1, 0.19, 0.13))
"""The height of each wave that bends the contours, and its radians per unit east and south."""
_FIR_CORNERS = (0.5, 5.5, 4.5)
"""The lower corners of a hex, where signs seldom stand."""


class _Patch(NamedTuple):
    """The land of one hex, about its centre."""

    terraces: list[tuple[QPainterPath, QPainterPath]]
    """The shadow and the top of each, from the lowest that shows."""
    lowest: int
    """The height of the ground below them."""
    firs: QPainterPath


class Relief:
    """The land of one map. Its shapes are worked out when they are first painted."""

    def __init__(self, heights: dict[Point, int]) -> None:
        self._heights = heights
        """For the centre of each hex, the number of terraces below it."""
        self._patches: dict[Point, _Patch] = {}

    def paint(self, painter: QPainter, style: Style, centre: Point) -> None:
        """Paints about the origin the land of the hex that has this centre."""
        assert style.highland
        if centre not in self._patches:
            self._patches[centre] = self._patch(centre)
        terraces, lowest, firs = self._patches[centre]
        tints = [blend(style.tiles[0], style.highland, n / TERRACES) for n in range(TERRACES + 1)]
        if lowest:
            painter.fillPath(path_of(hexagon()), brush(tints[lowest]))
        for tint, (shadow, top) in zip(tints[lowest + 1 :], terraces, strict=False):
            painter.fillPath(shadow, brush(blend(tint, style.forest, 0.26)))
            painter.fillPath(top, brush(tint))
        painter.fillPath(firs, brush(blend(tints[self._heights[centre]], style.forest, 0.42)))

    @cached_property
    def terraces(self) -> list[shapely.Polygon | shapely.MultiPolygon]:
        """The outlines of the terraces in the scene, from the lowest. Each lies within the last."""
        heights = self._heights
        ridges = [
            (shapely.LineString([one, other]), min(heights[one], heights[other]))
            for one in heights
            for other in heights
            if one < other and dist(one, other) < HEX_WIDTH * 1.1
        ]
        summits = [(shapely.Point(centre), height) for centre, height in heights.items()]
        crests, tops = map(np.array, zip(*summits, *ridges, strict=True))
        radii = _SUMMIT_RADIUS + _TERRACE_WIDTH * tops
        # A ridge is narrower than the summits that it joins.
        radii[len(summits) :] -= _TERRACE_WIDTH
        terraces = []
        for level in range(1, TERRACES + 1):
            high = tops >= level
            hills = shapely.buffer(
                crests[high], radii[high] - _TERRACE_WIDTH * level + _ROUNDING, quad_segs=4
            )
            terrace = shapely.union_all(hills).buffer(-_ROUNDING, quad_segs=4).segmentize(7)
            terraces.append(shapely.transform(terrace, _bent).simplify(0.2).buffer(0))
        return terraces

    def _patch(self, centre: Point) -> _Patch:
        x, y = centre
        around = x - APOTHEM - 3, y - RADIUS - 3, x + APOTHEM + 3, y + RADIUS + 3
        near = shapely.transform(
            shapely.clip_by_rect(self.terraces, *around), lambda at: at - centre
        )
        lowest = int(shapely.covers(near, hexagon()).sum())
        near = near[lowest:][~shapely.is_empty(near[lowest:])]
        shadows = shapely.intersection(shapely.transform(near, lambda at: at + _SHADOW), hexagon())
        tops = shapely.intersection(near, hexagon())
        terraces = list(zip(map(path_of, shadows), map(path_of, tops), strict=True))
        return _Patch(terraces, lowest, _firs(centre, self._heights[centre]))


def relief_of(hexes: Iterable[Hex]) -> Relief:
    """Returns the relief of a map. Maps with the same costs share one."""
    return _relief(tuple((centre_of(hex), hex.cost) for hex in hexes))


@lru_cache(maxsize=4)
def _relief(costs: tuple[tuple[Point, int], ...]) -> Relief:
    summit = max(_LEAST_SUMMIT_COST, *(cost for _, cost in costs))
    return Relief({centre: ceil(TERRACES * cost / summit) for centre, cost in costs})


def _bent(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Shifts points by a few waves, so that round hills get spurs and valleys."""
    x, y = points.T
    east = sum(height * np.sin(a * x + b * y) for height, a, b in _WAVES)
    south = sum(height * np.sin(a * y - b * x) for height, a, b in _WAVES)
    return np.column_stack([x + east, y + south])


def _firs(centre: Point, height: int) -> QPainterPath:
    """Returns a pair of firs for each three terraces, which stand the same way every time."""
    chance, firs = Random(f"{centre[0]:.0f} {centre[1]:.0f}"), QPainterPath()
    firs.setFillRule(Qt.FillRule.WindingFill)
    for corner in chance.sample(_FIR_CORNERS, height // 3):
        x, y = towards(corner, RADIUS - chance.uniform(15, 18))
        way = chance.choice((-1, 1))
        for foot, tall in (((x - 3.2 * way, y + 5), 12), ((x + 3.6 * way, y + 4), 9)):
            firs.addPolygon(polygon((foot[0] + a * tall, foot[1] - up * tall) for a, up in FIR))
    return firs

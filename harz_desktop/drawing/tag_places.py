"""Finds the places where tags that lie over the board hide the least of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from .content import HexContent
from .geometry import APOTHEM, RADIUS, Box, Point, moved
from .layout import Placed
from .shapes import shapes_of

_STEP = 2
_INSET = 5
"""A tag's centre is at least so far inside its hex, so that it is plain whose it is."""
_MARGIN = 0.8
_WEIGHTS = {"name": 8.0, "mine": 8.0, "value": 8.0}
_OTHER_SIGN, _MARKER, _STOP, _TAG = 2.0, 4.0, 0.25, 20.0
_PULL = 0.012
"""What the square of the distance from its target costs a tag, against an area that it hides."""

_XS, _YS = (
    grid.ravel()
    for grid in np.meshgrid(np.arange(-APOTHEM, APOTHEM, _STEP), np.arange(-56, RADIUS, _STEP))
)
_INSIDE = np.maximum(abs(_XS), abs(_XS) / 2 + abs(_YS) * APOTHEM / RADIUS) <= APOTHEM - _INSET
_XS, _YS = _XS[_INSIDE], _YS[_INSIDE]


class Wanted(NamedTuple):
    hex_centre: Point
    near: Point
    size: tuple[float, float]


class Obstacle(NamedTuple):
    box: Box
    weight: float


def obstacles_on(content: HexContent, signs: Iterable[Placed], at: Point) -> Iterator[Obstacle]:
    """The signs and the stops of a hex whose centre is `at`. Track may be covered."""
    for placed in signs:
        for box in placed.boxes:
            yield Obstacle(moved(box, at), _WEIGHTS.get(placed.topic, _OTHER_SIGN))
    taken = {(token.stop, token.circle) for token in content.tokens}
    for number, stop in enumerate(shapes_of(content.face).stops):
        # The corners of a circle's square are not its own.
        reach = 0.85 * stop.radius
        for circle, (x, y) in enumerate(stop.circles or [stop.centre]):
            box = moved((x - reach, y - reach, x + reach, y + reach), at)
            yield Obstacle(box, _MARKER if (number, circle) in taken else _STOP)


def tag_places(tags: Sequence[Wanted], obstacles: Iterable[Obstacle]) -> Iterator[Point]:
    """A centre for each. The first has the first choice."""
    rows = np.array([(*box, weight) for box, weight in obstacles]).reshape(-1, 5)
    for (x, y), near, size in tags:
        half_width, half_height = (length / 2 + _MARGIN for length in size)
        reach = np.array([APOTHEM + half_width, RADIUS + half_height])
        in_reach = ((rows[:, :2] - (x, y) < reach) & ((x, y) - rows[:, 2:4] < reach)).all(axis=1)
        left, top, right, bottom, weights = rows[in_reach].T[:, :, None]
        xs, ys = x + _XS, y + _YS
        across = np.minimum(right, xs + half_width) - np.maximum(left, xs - half_width)
        down = np.minimum(bottom, ys + half_height) - np.maximum(top, ys - half_height)
        hidden = (weights * across.clip(0) * down.clip(0)).sum(axis=0)
        best = (hidden + _PULL * ((xs - near[0]) ** 2 + (ys - near[1]) ** 2)).argmin()
        yield (place := (float(xs[best]), float(ys[best])))
        own = moved((-half_width, -half_height, half_width, half_height), place)
        rows = np.vstack([rows, (*own, _TAG)])

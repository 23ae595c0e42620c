"""Finds the places where tags that lie over the board hide the least of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .content import HexContent
from .geometry import APOTHEM, RADIUS, Box, Point, moved
from .layout import FIGURES, PlacedSign
from .shapes import shapes_of

_STEP = 2
_INSET = 5
"""A tag's centre is at least so far inside its hex, so that it is plain whose it is."""
_MARGIN = 0.8
_WEIGHTS = dict.fromkeys(FIGURES, 16.0) | {"name": 8.0}
_OTHER_SIGN, _MARKER, _STOP = 2.0, 4.0, 0.25
TAG_WEIGHT = 20.0
_PULL = 0.012
"""What the square of the distance from its target costs a tag, against an area that it hides."""

_XS, _YS = (
    grid.ravel()
    for grid in np.meshgrid(np.arange(-APOTHEM, APOTHEM, _STEP), np.arange(-56, RADIUS, _STEP))
)
_INSIDE = np.maximum(abs(_XS), abs(_XS) / 2 + abs(_YS) * APOTHEM / RADIUS) <= APOTHEM - _INSET
_XS, _YS = _XS[_INSIDE], _YS[_INSIDE]


class TagRequest(NamedTuple):
    """A tag that needs a place in a hex, as close to `near` as may be."""

    hex_centre: Point
    near: Point
    size: tuple[float, float]


class Obstacle(NamedTuple):
    """A part of the board that a tag or a mark should not hide."""

    box: Box
    weight: float
    """What it costs to hide one square unit of it."""
    topic: str = ""
    """The topic of its sign, or "marker" for a marker."""

    @property
    def is_figure(self) -> bool:
        """Whether a run's revenue or a cost is read from it, as from a value or a marker."""
        return self.topic in FIGURES or self.topic == "marker"


def obstacles_on(content: HexContent, signs: Iterable[PlacedSign], at: Point) -> Iterator[Obstacle]:
    """Yields the signs and the stops of a hex whose centre is `at`."""
    for placed in signs:
        weight = _WEIGHTS.get(placed.topic, _OTHER_SIGN)
        for box in placed.boxes:
            yield Obstacle(moved(box, at), weight, placed.topic)
    taken = {(token.stop, token.circle) for token in content.tokens}
    for number, stop in enumerate(shapes_of(content.face).stops):
        # The corners of a circle's square are not its own.
        reach = 0.85 * stop.radius
        for circle, (x, y) in enumerate(stop.circles or [stop.centre]):
            box = moved((x - reach, y - reach, x + reach, y + reach), at)
            yield (
                Obstacle(box, _MARKER, "marker")
                if (number, circle) in taken
                else Obstacle(box, _STOP)
            )


def hiding_costs(
    xs: NDArray[np.float64],
    ys: NDArray[np.float64],
    size: tuple[float, float],
    obstacles: Iterable[Obstacle],
) -> NDArray[np.float64]:
    """Returns, for each centre, the weighted area that a plate of this size would hide there."""
    half = np.array(size) / 2 + _MARGIN
    rows = np.array([(*each.box, each.weight) for each in obstacles]).reshape(-1, 5)
    first, last = np.array([xs.min(), ys.min()]) - half, np.array([xs.max(), ys.max()]) + half
    in_reach = ((rows[:, :2] < last) & (rows[:, 2:4] > first)).all(axis=1)
    left, top, right, bottom, weights = rows[in_reach].T[:, :, None]
    across = np.minimum(right, xs + half[0]) - np.maximum(left, xs - half[0])
    down = np.minimum(bottom, ys + half[1]) - np.maximum(top, ys - half[1])
    costs: NDArray[np.float64] = (weights * across.clip(0) * down.clip(0)).sum(axis=0)
    return costs


def box_about(centre: Point, size: tuple[float, float]) -> Box:
    return moved((-size[0] / 2, -size[1] / 2, size[0] / 2, size[1] / 2), centre)


def tag_places(tags: Sequence[TagRequest], obstacles: Iterable[Obstacle]) -> Iterator[Point]:
    """Yields a centre for each tag. The first has the first choice."""
    taken = list(obstacles)
    for (x, y), near, size in tags:
        xs, ys = x + _XS, y + _YS
        distances = (xs - near[0]) ** 2 + (ys - near[1]) ** 2
        best = (hiding_costs(xs, ys, size, taken) + _PULL * distances).argmin()
        yield (place := (float(xs[best]), float(ys[best])))
        taken.append(
            Obstacle(box_about(place, (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN)), TAG_WEIGHT)
        )

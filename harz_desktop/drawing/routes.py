"""The routes of a run as lines that lie side by side on shared track."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, pairwise, repeat
from math import dist

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from shapely import LineString, get_coordinates, line_interpolate_point, remove_repeated_points

from ..engine.components import Components, Face, opposite
from ..engine.moves import Route
from .geometry import Point, centre_of, polygon
from .shapes import shapes_of
from .style import Style, pen
from .tag_places import Obstacle, hiding_costs

_WIDEST_LANE = 7.0
_BUNDLE_WIDTH = 15.0
_NARROWEST_LANE = 3.2
_CASING = 1
_SIGN_IN_SIZES = 2.6, 1.3
"""About the width and the height of a train's sign, in sizes of its text."""

Hexes = tuple[str, ...]
_Piece = tuple[Point, Face, int]
"""The centre of a hex, its face, and the side from which a piece of its track starts."""


@dataclass(frozen=True, eq=False)
class Leg:
    """Track from one stop to the next, with the trains that use it."""

    path: LineString
    trains: tuple[int | None, ...]

    @property
    def lane_width(self) -> float:
        return max(min(_WIDEST_LANE, _BUNDLE_WIDTH / len(self.trains)), _NARROWEST_LANE)

    @property
    def width(self) -> float:
        return self.lane_width * len(self.trains) + 2 * _CASING

    def lane(self, train: int | None) -> LineString:
        offset = (self.trains.index(train) - (len(self.trains) - 1) / 2) * self.lane_width
        points, sideways = self._course
        return LineString((points + offset * sideways).view(float).reshape(-1, 2))

    @cached_property
    def _course(self) -> tuple[NDArray[np.complexfloating], NDArray[np.complexfloating]]:
        """The points of the path, and for each a unit vector at right angles to it."""
        points = get_coordinates(self.path) @ (1, 1j)
        heading = np.gradient(points)
        return points, 1j * heading / abs(heading)

    @cached_property
    def bounds(self) -> QRectF:
        left, top, right, bottom = self.path.bounds
        margin = self.width / 2 + 1
        return QRectF(left, top, right - left, bottom - top).adjusted(
            -margin, -margin, margin, margin
        )

    @cached_property
    def ends(self) -> list[Point]:
        return [(end.real, end.imag) for end in self._course[0][[0, -1]].tolist()]

    @cached_property
    def places(self) -> dict[int | None, list[Point]]:
        """Where on its lane each train's sign could stand."""
        lanes = [[self.lane(train)] for train in self.trains]
        points = line_interpolate_point(
            lanes, [4 / 8, 3 / 8, 5 / 8, 7 / 16, 9 / 16], normalized=True
        )
        places = get_coordinates(points).reshape(len(lanes), -1, 2).tolist()
        return {
            train: [(x, y) for x, y in own] for train, own in zip(self.trains, places, strict=True)
        }


def legs_of(
    components: Components, faces: Mapping[str, Face], routes: Iterable[Route]
) -> list[Leg]:
    """Splits routes into legs. A leg for which the faces have no track is left out."""
    users: dict[Hexes, set[int | None]] = {}
    for route in routes:
        for hexes in _split(route.hexes, faces):
            users.setdefault(min(hexes, hexes[::-1]), set()).add(route.train)
    return [
        _leg(pieces, tuple(sorted(trains, key=lambda train: (train is None, train))))
        for hexes, trains in sorted(users.items())
        if (pieces := _pieces(components, faces, hexes))
    ]


def sign_places(
    legs: list[Leg], obstacles: Iterable[Obstacle], text_size: int
) -> Iterator[tuple[int | None, Point]]:
    """Yields places on its own line for each train's sign, off figures, stops and each other."""
    figures = [obstacle for obstacle in obstacles if obstacle.is_figure]
    size = train_sign_size(text_size)
    taken = [end for leg in legs for end in leg.ends]
    for train in dict.fromkeys(train for leg in legs for train in leg.trains):
        lanes = [leg.places[train] for leg in legs if train in leg.trains]
        places = [place for lane in lanes for place in lane]
        xs, ys = np.array(places).T
        hidden = hiding_costs(xs, ys, size, figures)
        places = list(compress(places, hidden == hidden.min()))
        room = [min(map(dist, repeat(place), taken)) for place in places]
        for _ in range(1 + len(lanes) // 5):
            best = places[room.index(max(room))]
            taken.append(best)
            room = [
                min(old, dist(place, best) / 4) for old, place in zip(room, places, strict=True)
            ]
            yield train, best


def train_sign_size(text_size: int) -> tuple[float, float]:
    return _SIGN_IN_SIZES[0] * text_size, _SIGN_IN_SIZES[1] * text_size


def train_sign(sizes: Sequence[int], train: int | None) -> str:
    """Returns a train's label, such as "3T", or "3Ta" and "3Tb" for two of one size."""
    if train is None:
        return QCoreApplication.translate("Board", "D")
    size = sizes[train]
    letter = chr(ord("a") + sizes[:train].count(size)) if sizes.count(size) > 1 else ""
    return QCoreApplication.translate("Runs", "{size}T").format(size=size) + letter


def paint_leg(painter: QPainter, style: Style, leg: Leg) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(style.plate, leg.width))
    painter.drawPolyline(polygon(leg.path.coords))
    for train in leg.trains:
        paint_lane(painter, style, train, polygon(leg.lane(train).coords), leg.lane_width - 0.5)


def paint_lane(
    painter: QPainter, style: Style, train: int | None, points: QPolygonF, width: float
) -> None:
    line = style.route(train)
    painter.setPen(pen(line.colour, width))
    painter.drawPolyline(points)
    if line.dashes:
        painter.setPen(pen(style.plate, width * 0.32, line.dashes))
        painter.drawPolyline(points)


def _split(hexes: Hexes, faces: Mapping[str, Face]) -> Iterator[Hexes]:
    """Cuts a route's hexes at each stop."""
    inner = [index for index in range(1, len(hexes) - 1) if faces[hexes[index]].stops]
    if len(hexes) > 1:
        for first, last in pairwise([0, *inner, len(hexes) - 1]):
            yield hexes[first : last + 1]


def _pieces(components: Components, faces: Mapping[str, Face], hexes: Hexes) -> tuple[_Piece, ...]:
    def piece(hex_id: str, side: int) -> _Piece:
        return centre_of(components.hexes[hex_id]), faces[hex_id], side

    pieces: list[_Piece] = []
    for here, ahead in pairwise(hexes):
        side, _ = components.board.crossings.get((here, ahead), (-1, 0))
        if side not in faces[here].exits or opposite(side) not in faces[ahead].exits:
            return ()
        pieces = pieces or [piece(here, side)]
        pieces.append(piece(ahead, opposite(side)))
    return tuple(pieces)


@lru_cache(maxsize=1024)
def _leg(pieces: tuple[_Piece, ...], trains: tuple[int | None, ...]) -> Leg:
    """Builds a leg. It is cached, so that the same track keeps its shapes and its picture."""
    first, *others = (
        [(x + dx, y + dy) for dx, dy in shapes_of(face).path_from(side).coords]
        for (x, y), face, side in pieces
    )
    points = first[::-1] + [point for other in others for point in other[1:]]
    return Leg(remove_repeated_points(LineString(points), 0.1), trains)

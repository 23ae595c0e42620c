"""The routes of a run as lines that lie side by side on shared track."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import dist
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QPainter, QPolygonF
from shapely import LineString, remove_repeated_points

from ..engine.components import Components, Face, opposite
from ..engine.moves import Route
from .geometry import Point, centre_of, polygon
from .shapes import shapes_of
from .style import Style, pen

_WIDEST_LANE = 7.0
_BUNDLE_WIDTH = 15.0
_NARROWEST_LANE = 3.2
BUNDLE_MARGIN = 24

Hexes = tuple[str, ...]


class Leg(NamedTuple):
    """Track from one stop to the next, with the trains that use it."""

    path: LineString
    trains: tuple[int | None, ...]

    @property
    def lane_width(self) -> float:
        return max(min(_WIDEST_LANE, _BUNDLE_WIDTH / len(self.trains)), _NARROWEST_LANE)

    def lane(self, train: int | None) -> LineString:
        offset = (self.trains.index(train) - (len(self.trains) - 1) / 2) * self.lane_width
        points = np.array(self.path.coords) @ (1, 1j)
        heading = np.gradient(points)
        points += 1j * offset * heading / abs(heading)
        return LineString(np.column_stack([points.real, points.imag]))


def legs_of(
    components: Components, faces: Mapping[str, Face], routes: Iterable[Route]
) -> list[Leg]:
    """The legs of some routes. Those for which the faces have no track are left out."""
    users: dict[Hexes, set[int | None]] = {}
    for route in routes:
        for hexes in _split(route.hexes, faces):
            users.setdefault(min(hexes, hexes[::-1]), set()).add(route.train)
    return [
        Leg(path, tuple(sorted(trains, key=lambda train: (train is None, train))))
        for hexes, trains in sorted(users.items())
        if (path := _path(components, faces, hexes))
    ]


def sign_places(legs: list[Leg], stops: list[Point]) -> Iterator[tuple[int | None, Point]]:
    """Places on its own line for each train's sign, clear of the stops and of each other."""
    taken = list(stops)
    for train in dict.fromkeys(train for leg in legs for train in leg.trains):
        lanes = [leg.lane(train) for leg in legs if train in leg.trains]
        points = [lane.interpolate(n / 8, normalized=True) for lane in lanes for n in (4, 3, 5)]
        places = [(point.x, point.y) for point in points]
        room = [min(dist(place, other) for other in taken) for place in places]
        for _ in range(1 + len(lanes) // 5):
            best = places[room.index(max(room))]
            taken.append(best)
            room = [
                min(old, dist(place, best) / 4) for old, place in zip(room, places, strict=True)
            ]
            yield train, best


def train_label(train: int | None) -> str:
    return QCoreApplication.translate("Board", "D") if train is None else str(train + 1)


def paint_leg(painter: QPainter, style: Style, leg: Leg) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(style.plate, leg.lane_width * len(leg.trains) + 2))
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
    inner = [index for index in range(1, len(hexes) - 1) if faces[hexes[index]].stops]
    if len(hexes) > 1:
        for first, last in pairwise([0, *inner, len(hexes) - 1]):
            yield hexes[first : last + 1]


def _path(components: Components, faces: Mapping[str, Face], hexes: Hexes) -> LineString | None:
    def piece(hex_id: str, side: int) -> list[Point]:
        x, y = centre_of(components.hexes[hex_id])
        return [(x + dx, y + dy) for dx, dy in shapes_of(faces[hex_id]).path_from(side).coords]

    points: list[Point] = []
    for here, ahead in pairwise(hexes):
        side, _ = components.board.crossings.get((here, ahead), (-1, 0))
        if side not in faces[here].exits or opposite(side) not in faces[ahead].exits:
            return None
        points = points or piece(here, side)[::-1]
        points += piece(ahead, opposite(side))[1:]
    return remove_repeated_points(LineString(points), 0.1)

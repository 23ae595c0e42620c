"""The board's margin, with the rows' letters and the columns' numbers, and the map's holes."""

from collections.abc import Iterable
from functools import lru_cache

import shapely
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter
from shapely.affinity import translate

from ..engine.components import Hex
from .geometry import APOTHEM, RADIUS, Point, centre_of, hexagon
from .style import Style, pen

_MARGIN = 19
_HATCHING_PITCH = 7


def board_bounds(hexes: Iterable[Hex]) -> QRectF:
    xs, ys = zip(*map(centre_of, hexes), strict=True)
    centres = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    across, down = APOTHEM + _MARGIN, RADIUS + _MARGIN
    return centres.adjusted(-across, -down, across, down)


def rim_labels(
    hexes: Iterable[Hex], bounds: QRectF, inset: float = _MARGIN / 2
) -> set[tuple[str, Point]]:
    inner = bounds.adjusted(inset, inset, -inset, -inset)
    labels = set()
    for hex in hexes:
        x, y = centre_of(hex)
        labels |= {(hex.id[0], (edge, y)) for edge in (inner.left(), inner.right())}
        labels |= {(hex.id[1:], (x, edge)) for edge in (inner.top(), inner.bottom())}
    return labels


def paint_holes(painter: QPainter, style: Style, centres: tuple[Point, ...]) -> None:
    """Hatches what the hexes with these centres enclose, if the style asks for that."""
    if style.hole_hatching:
        for hole in _holes(centres):
            paint_hatching(painter, style.hole_hatching, hole)


def paint_hatching(painter: QPainter, colour: str, area: shapely.Polygon) -> None:
    """Draws single lines, since a brush with a pattern would be a bitmap in a PDF."""
    left, top, right, bottom = map(round, area.bounds)
    height = bottom - top
    starts = range(left - height, right, _HATCHING_PITCH)
    slants = shapely.MultiLineString([[(x, bottom), (x + height, top)] for x in starts])
    painter.setPen(pen(colour, 0.7, flat=True))
    for line in shapely.get_parts(slants & area):
        painter.drawLine(QLineF(*line.coords[0], *line.coords[-1]))


@lru_cache(maxsize=8)
def _holes(centres: tuple[Point, ...]) -> list[shapely.Polygon]:
    # The hexes overlap a little, so that rounding leaves no crack between them.
    land = shapely.union_all([translate(hexagon(-0.1), *centre) for centre in centres])
    return [shapely.Polygon(ring) for part in shapely.get_parts(land) for ring in part.interiors]

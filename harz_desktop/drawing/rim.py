"""The margin of the map, with the letters of the rows and the numbers of the columns."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from ..engine.components import Hex
from .geometry import APOTHEM, RADIUS, Point, centre_of

_MARGIN = 19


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

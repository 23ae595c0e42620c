"""Tags on the lit hexes and stops that say what building there brings at best."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...analysis.gains import Gain, place_of
from ...drawing import BoardScene, Style
from ...drawing.geometry import RADIUS
from ...drawing.items import DrawnItem, Layer
from ...drawing.signs.places import Tag
from ...drawing.text import Text
from ...engine.state import StopId
from ...wording.gains import tag_texts

# Below, where a hex has its name; its mine and its value are above.
_BELOW_CENTRE = QPointF(0, 0.3 * RADIUS)
_BELOW_STOP = QPointF(0, 16)
_PIXELS, _SMALL_PIXELS = 12, 10


def tag_gains(board: BoardScene, best: Sequence[Gain]) -> list[DrawnItem]:
    """Adds items that keep their size at any zoom, and returns them."""
    by_place: dict[str | StopId, list[Gain]] = {}
    for gain in best:
        if gain.pays or gain.turns_inactive:
            by_place.setdefault(place_of(gain.move), []).append(gain)
    items = []
    for place, gains in by_place.items():
        tags = _tags(board.board_style, gains)
        width, height = max(tag.size[0] for tag in tags), sum(tag.size[1] for tag in tags)
        bounds = QRectF(-width / 2 - 1, -1, width + 2, height + 2)
        item = DrawnItem(bounds, partial(_paint, board.board_style, tags), cached=False)
        item.setFlag(DrawnItem.GraphicsItemFlag.ItemIgnoresTransformations)
        item.setZValue(Layer.TAGS + 0.5 * gains[0].pays)
        if isinstance(place, StopId):
            item.setPos(board.stop_centre(place) + _BELOW_STOP)
        else:
            item.setPos(board.hex_centre(place) + _BELOW_CENTRE)
        board.addItem(item)
        items.append(item)
    return items


def _tags(style: Style, gains: Sequence[Gain]) -> list[Tag]:
    run, mines, warning = tag_texts(gains)
    plates = (
        (Text(run, _PIXELS), style.gain),
        (Text(mines, _PIXELS), style.lit),
        (Text(warning, _SMALL_PIXELS), style.loss),
    )
    return [Tag(text, colour) for text, colour in plates if text.words]


def _paint(style: Style, tags: Sequence[Tag], painter: QPainter) -> None:
    top = 0.0
    for tag in tags:
        tag.paint_at(painter, style, 0, top + tag.size[1] / 2)
        top += tag.size[1]

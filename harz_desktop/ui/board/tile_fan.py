"""The tiles that a hex can take, spread out in an arc beside it."""

from cmath import phase, rect
from collections.abc import Sequence
from itertools import count
from math import pi, remainder
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...drawing import HEX_WIDTH, paint_tile
from ...drawing.items import DrawnItem, Layer
from ...drawing.signs.base import set_colours
from ...drawing.signs.places import Tag
from ...drawing.style import pen
from ...drawing.text import Text
from ...engine.components import TileDesign
from ..theme import THEME
from .view import BoardView

_TILE_PIXELS = 58
_PLATE_RADIUS = 66
"""This and the bounds are in the units of a tile."""
_BOUNDS = QRectF(-74, -74, 148, 158)
_FARTHEST_PIXELS = 150
_MOST_RINGS = 6


class Offer(NamedTuple):
    design: TileDesign
    rotations: Sequence[int]
    """The legal rotations, or one that merely fits if the tile is not `available`."""
    left: int | None
    available: bool = True


class FanTile(DrawnItem):
    def __init__(self, offer: Offer) -> None:
        super().__init__(_BOUNDS, self._paint_offer, cached=True)
        self.offer = offer
        self.tile_rotation = offer.rotations[0]
        self.chosen = False
        self.setZValue(Layer.TAGS + 1)

    def choose(self, chosen: bool) -> None:
        self.chosen = chosen
        self.update()

    def turn(self, steps: int) -> None:
        rotations = self.offer.rotations
        place = rotations.index(self.tile_rotation) + steps
        self.tile_rotation = rotations[place % len(rotations)]
        self.update()

    def _paint_offer(self, painter: QPainter) -> None:
        style, offer = THEME.board, self.offer
        set_colours(painter, style.plate)
        painter.setPen(pen(style.selected, 8) if self.chosen else pen(style.ink, 2))
        painter.drawEllipse(QPointF(), _PLATE_RADIUS, _PLATE_RADIUS)
        painter.setOpacity(1 if offer.available else 0.35)
        paint_tile(painter, offer.design, self.tile_rotation, style)
        painter.setOpacity(1)
        caption = offer.design.id if offer.left is None else f"{offer.design.id} ×{offer.left}"
        tag = Tag(Text(caption, 19), style.ink if offer.available else style.loss)
        tag.paint_at(painter, style, 0, _PLATE_RADIUS)


class TileFan:
    """Keeps its size on the screen at any zoom, and leaves the hex's neighbours in sight."""

    def __init__(self, view: BoardView, hex_id: str, offers: Sequence[Offer]) -> None:
        self.hex = hex_id
        self.tiles = [FanTile(offer) for offer in offers]
        self._view = view
        for tile in self.tiles:
            view.board.addItem(tile)
        self.arrange()

    def arrange(self) -> None:
        scale = _TILE_PIXELS / HEX_WIDTH / self._view.zoom
        for tile, place in zip(self.tiles, self._places(_PLATE_RADIUS * scale), strict=True):
            tile.setScale(scale)
            tile.setPos(place)

    def tile_at(self, point: QPointF) -> FanTile | None:
        for tile in self.tiles:
            local = tile.mapFromScene(point)
            if QPointF.dotProduct(local, local) <= (_PLATE_RADIUS + 4) ** 2:
                return tile
        return None

    def remove(self) -> None:
        for tile in self.tiles:
            self._view.board.removeItem(tile)

    def _places(self, plate: float) -> list[QPointF]:
        """Returns the tiles' places: those in view nearest to the hex's top, ring by ring."""
        view, pitch = self._view, 2.16 * plate
        centre = view.board.hex_centre(self.hex)
        room = view.mapToScene(view.viewport().rect()).boundingRect()
        room.adjust(plate, plate, -plate, -1.2 * plate)
        clear = max(0.6 * HEX_WIDTH, min(1.25 * HEX_WIDTH, _FARTHEST_PIXELS / view.zoom))
        places: list[QPointF] = []
        for ring in count():
            if not (wanted := len(self.tiles) - len(places)):
                break
            radius = clear + plate + ring * pitch
            slots = int(2 * pi * radius / pitch)
            first = -pi / 2 + (0 if wanted % 2 else pi / slots)
            offsets = [rect(radius, first + 2 * pi * slot / slots) for slot in range(slots)]
            if ring < _MOST_RINGS:
                offsets = [z for z in offsets if room.contains(centre + QPointF(z.real, z.imag))]
            nearest = sorted(offsets, key=lambda z: abs(_from_the_top(z)))[:wanted]
            places += [centre + QPointF(z.real, z.imag) for z in sorted(nearest, key=_from_the_top)]
        return places


def _from_the_top(offset: complex) -> float:
    return remainder(phase(offset) + pi / 2, 2 * pi)

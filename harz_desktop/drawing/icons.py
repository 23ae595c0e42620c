"""Tiles, markers and route lines away from the board: for fans, lists and legends."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from ..engine.components import Charter, TileDesign
from .content import HexContent, MarkerLook
from .geometry import HEX_WIDTH, RADIUS, polygon
from .hex_painting import paint_features, paint_ground
from .items import Drawing
from .markers import LONE_RADIUS, paint_lone_marker
from .routes import paint_lane
from .style import LIGHT, Style
from .text import SMALLEST_PIXELS, text_size_at

_ICON_RATIOS = (1, 2, 3)


def paint_tile(painter: QPainter, design: TileDesign, rotation: int, style: Style = LIGHT) -> None:
    """Paints a tile `HEX_WIDTH` wide about the origin, with detail to suit the painter's scale."""
    zoom = abs(painter.worldTransform().determinant()) ** 0.5
    size = text_size_at(zoom)
    if size:
        # A loose tile has room to spare.
        size = max(size, 13)
    elif zoom >= SMALLEST_PIXELS / 24:
        size = ceil(SMALLEST_PIXELS / zoom)
    content = HexContent(design.faces[rotation])
    paint_ground(painter, style, content)
    paint_features(painter, style, content, size)


def tile_pixmap(
    design: TileDesign, rotation: int, width: int, ratio: float = 1, style: Style = LIGHT
) -> QPixmap:
    """Draws a tile `width` logical pixels wide, for a screen of this device pixel ratio."""
    zoom = width / (HEX_WIDTH + 2)
    height = ceil((2 * RADIUS + 2) * zoom)
    return _pixmap(width, height, zoom, ratio, lambda p: paint_tile(p, design, rotation, style))


def marker_icon(
    company: Charter, diameter: int = 24, style: Style = LIGHT, *, active: bool = True
) -> QIcon:
    """A company's round marker, sharp at this size on any screen."""
    zoom = diameter / (2 * LONE_RADIUS + 0.5)

    def drawing(painter: QPainter) -> None:
        look = MarkerLook.ACTIVE if active else MarkerLook.INACTIVE
        paint_lone_marker(painter, style, company, look, text_size_at(zoom))

    return _icon(diameter, diameter, zoom, drawing)


def route_icon(train: int | None, style: Style = LIGHT) -> QIcon:
    """A sample of a train's line, 32 × 12 pixels, for the legend of a run."""
    line = polygon([(-12, 0), (12, 0)])
    return _icon(32, 12, 1, lambda painter: paint_lane(painter, style, train, line, 6.5))


def _icon(width: int, height: int, zoom: float, drawing: Drawing) -> QIcon:
    icon = QIcon()
    for ratio in _ICON_RATIOS:
        icon.addPixmap(_pixmap(width, height, zoom, ratio, drawing))
    return icon


def _pixmap(width: int, height: int, zoom: float, ratio: float, drawing: Drawing) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(width / 2, height / 2)
        painter.scale(zoom, zoom)
        drawing(painter)
    return pixmap

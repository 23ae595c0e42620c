"""The one renderer of the board, for screen and paper."""

from .geometry import HEX_WIDTH
from .icons import marker_icon, paint_tile, route_icon, tile_pixmap
from .scene import BoardScene
from .style import LIGHT, Style
from .text import load_fonts, window_font

__all__ = [
    "HEX_WIDTH",
    "LIGHT",
    "BoardScene",
    "Style",
    "load_fonts",
    "marker_icon",
    "paint_tile",
    "route_icon",
    "tile_pixmap",
    "window_font",
]

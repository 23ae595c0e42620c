"""A page, and the two styles in which one is drawn."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ..drawing.items import Drawing
from ..drawing.style import LIGHT, Pattern, RouteLine, Style
from ..engine.game import DEFAULT_RULES
from ..engine.house_rules.overriding import components_for
from .options import MM, PrintOptions

MARGIN = 8 * MM
"""This keeps clear of the edge that printers leave blank."""

_WHITE, _BLACK, _DARK, _GREY = "#ffffff", "#000000", "#404040", "#808080"

_COMPONENTS = components_for(DEFAULT_RULES)

COLOUR = Style(paper=_WHITE, selected="#d6006e")
INK_SAVING = Style(
    paper=_WHITE,
    ink=_BLACK,
    faint_ink=_DARK,
    grid=_GREY,
    coast=_DARK,
    tiles=(_WHITE,) * len(LIGHT.tiles),
    highland=None,
    frame="#707070",
    border=_BLACK,
    mountain=_GREY,
    cost=_BLACK,
    factory=_DARK,
    mine=_BLACK,
    vor_harz=_BLACK,
    closed="#606060",
    company_colours=tuple((id, _DARK) for id in _COMPONENTS.charters),
    players=(_WHITE,) * len(LIGHT.players),
    company_patterns=tuple(zip(_COMPONENTS.railways, Pattern, strict=True)),
    hole_hatching=_GREY,
    # A whole number of strokes to a side, so that those of both hexes coincide.
    border_dashes=(0.2286, 0.3442),
    pips=True,
    selected=_BLACK,
    mark=_WHITE,
    on_mark=_BLACK,
    loss=_BLACK,
    trains=tuple(RouteLine(_GREY, line.dashes) for line in LIGHT.trains),
    diesel=RouteLine(_GREY, LIGHT.diesel.dashes),
)


class Page(NamedTuple):
    """A page's size in points, and the function that paints it from its top left corner."""

    width: float
    height: float
    paint: Drawing


def style_of(options: PrintOptions) -> Style:
    return INK_SAVING if options.save_ink else COLOUR


def inside(width: float, height: float, margin: float = MARGIN) -> QRectF:
    """Returns the area of a page within its margins."""
    return QRectF(margin, margin, width - 2 * margin, height - 2 * margin)

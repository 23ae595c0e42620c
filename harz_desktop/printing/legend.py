"""What the signs of the board mean, for paper and for the screen."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, Qt
from PySide6.QtGui import QPainter
from shapely import LineString, box

from ..drawing.content import Guide, MarkerLook, MineFacts
from ..drawing.geometry import polygon, towards
from ..drawing.hex_painting import border_pen, paint_guide, paint_state_railway
from ..drawing.items import Drawing
from ..drawing.layout import FRAME_WIDTH
from ..drawing.markers import paint_lone_marker
from ..drawing.rim import paint_hatching
from ..drawing.routes import paint_lane
from ..drawing.shapes import TRACK_WIDTH, TrackLine
from ..drawing.signs.base import Group, Sign
from ..drawing.signs.mines import Equipment, MineSign, Multiplier
from ..drawing.signs.places import (
    EllipsisSign,
    Factory,
    Mountain,
    Padlock,
    PhaseValue,
    Pips,
    ReservedTile,
    TextSign,
    TileNumber,
    Value,
)
from ..drawing.style import Style, pen
from ..drawing.text import FINEST, Text
from ..engine.components import RANK, Colour, Components
from .typeset import Block, beside, grid, paragraph, placed, stack

translate = QCoreApplication.translate

PICTURE_WIDTH = 40
"""The width of a sign's picture, in scene units."""
_INDENT = PICTURE_WIDTH + 4


class LegendEntry(NamedTuple):
    """A line of the legend: a sign and what it means."""

    meaning: str
    picture: Drawing
    """Drawn about the origin, in scene units."""
    height: float = 18


def figure_entries(components: Components, style: Style, size: int) -> Iterator[LegendEntry]:
    """Yields the signs that hold a figure. `size` is that of the text in the pictures."""
    sign = partial(_sign_entry, style)
    names = {
        Colour.YELLOW: translate("Legend", "Yellow: phase {phases}"),
        Colour.GREEN: translate("Legend", "Green: phase {phases}"),
        Colour.BROWN: translate("Legend", "Brown: phase {phases}"),
        Colour.GREY: translate("Legend", "Grey: phase {phases}"),
    }
    yield sign(translate("Legend", "Value of a stop"), Value(Text("40", size)))
    for colour, words in names.items():
        phases = ", ".join(
            phase.id for phase in components.economy.phases if phase.colour is colour
        )
        example = Text(str(20 * RANK[colour]), size, bold=False)
        yield sign(words.format(phases=phases), PhaseValue(example, colour))
    now = PhaseValue(Text("20", size), Colour.YELLOW, counts_now=True)
    yield sign(translate("Legend", "Counts now"), now)
    yield sign(translate("Legend", "Factory with its bonus"), Factory(Text("+50", size)))
    yield sign(translate("Legend", "Multiplier of a mine"), Multiplier(20, size))
    cost = TextSign(Text("100", size), "cost")
    yield sign(translate("Legend", "Cost of building"), Mountain(8.5), cost)


def legend_entries(
    components: Components, style: Style, size: int = FINEST, tile_numbers: bool = False
) -> Iterator[LegendEntry]:
    """Yields all signs, those with figures first. `size` is that of the text in the pictures."""
    sign = partial(_sign_entry, style)
    railway = next(iter(components.railways.values()))
    company = next(each for each in components.mining_companies.values() if not each.vor_harz_only)
    line = (TrackLine(LineString([(-16.7, 0), (16.7, 0)]), ()),)

    def marker(meaning: str, look: MarkerLook) -> LegendEntry:
        return LegendEntry(meaning, lambda p: paint_lone_marker(p, style, railway, look, size), 30)

    def mine(meaning: str, **facts: object) -> LegendEntry:
        plain = MineFacts(7, vor_harz=False, connected=False)
        return sign(meaning, MineSign(plain._replace(**facts), size))  # type: ignore[arg-type]

    yield from figure_entries(components, style, size)
    if tile_numbers:
        meaning = translate("Legend", "Tile / sixths of a turn clockwise")
        yield sign(meaning, TileNumber(Text("78/3", size)))
    yield LegendEntry(
        translate("Legend", "Narrow gauge"), partial(_bar, style.ink, TRACK_WIDTH), 10
    )
    yield LegendEntry(
        translate("Legend", "State railway"), lambda p: paint_state_railway(p, style, line), 10
    )
    yield LegendEntry(
        translate("Legend", "Concession route, not yet built"),
        lambda p: paint_guide(p, style, Guide(railway, (1, 4)), line),
        10,
    )
    yield LegendEntry(translate("Legend", "Impassable"), partial(_border, style), 16)
    yield LegendEntry(
        translate("Legend", "Town (a village has no frame)"), partial(_small_hex, style.frame), 26
    )
    if style.pips:
        yield sign(translate("Legend", "Yellow, green"), Pips(Colour.YELLOW), Pips(Colour.GREEN))
        yield sign(translate("Legend", "Brown, grey"), Pips(Colour.BROWN), Pips(Colour.GREY))
    if style.hole_hatching:
        yield LegendEntry(translate("Legend", "No hex"), partial(_hole, style.hole_hatching), 16)
    yield marker(translate("Legend", "Active marker"), MarkerLook.ACTIVE)
    yield marker(translate("Legend", "Inactive marker"), MarkerLook.INACTIVE)
    yield marker(translate("Legend", "Reserved home"), MarkerLook.RESERVED)
    yield mine(translate("Legend", "Mine, not connected"))
    yield mine(translate("Legend", "Mine, connected"), connected=True)
    yield mine(translate("Legend", "Vor-Harz mine"), vor_harz=True)
    yield mine(translate("Legend", "Closed mine"), closed=True)
    yield mine(translate("Legend", "Mine and owner, atop their hex"), connected=True, owner=company)
    yield sign(translate("Legend", "Its machine, from size 2"), Equipment(Text("3", size), False))
    yield sign(translate("Legend", "Its switcher"), Equipment(Text("2", size), True))
    yield sign(translate("Legend", "No building until this phase"), Padlock(Text("3", size)))
    yield sign(translate("Legend", "A tile is reserved"), ReservedTile(Colour.GREEN))


def screen_entries(components: Components, style: Style) -> Iterator[LegendEntry]:
    """Yields the signs of the board on the screen, which may leave out figures when it is small."""
    yield from legend_entries(components, style, tile_numbers=True)
    yield _sign_entry(
        style, translate("Legend", "More figures: zoom in, or point at the hex"), EllipsisSign()
    )


def review_entries(components: Components, style: Style, size: int) -> Iterator[LegendEntry]:
    """Yields the signs of a review's small boards, with the outlines and routes on them."""
    outline = partial(_small_hex, style.selected)
    yield LegendEntry(translate("Legend", "Where the two pictures differ"), outline, 26)
    route = partial(
        paint_lane, style=style, train=0, points=polygon([(-14, 0), (14, 0)]), width=6.5
    )
    yield LegendEntry(translate("Legend", "Route of a train"), route, 10)
    yield from legend_entries(components, style, size)
    yield _sign_entry(
        style, translate("Legend", "More figures than there is room for"), EllipsisSign()
    )


def figure_key(
    components: Components, style: Style, scale: float, size: int, width: float
) -> Block:
    """Returns the signs that hold a figure, side by side in as many rows as it takes."""
    entries = list(figure_entries(components, style, round(size / scale)))
    cell = max(entry_width(entry.meaning, scale, size) for entry in entries) + size / 2
    return stack(grid([entry_block(e, scale, size, cell) for e in entries], cell, width, align=0.5))


def entry_width(meaning: str, scale: float, size: int) -> float:
    """Returns the width that `entry_block` needs to keep the words on one line."""
    return _INDENT * scale + Text(meaning, size, bold=False, prose=True).width


def entry_block(entry: LegendEntry, scale: float, size: int, width: float) -> Block:
    def picture(painter: QPainter) -> None:
        with placed(painter, PICTURE_WIDTH * scale / 2, entry.height * scale / 2, scale):
            entry.picture(painter)

    indent = _INDENT * scale
    words = paragraph(entry.meaning, size, width - indent)
    return beside([Block(entry.height * scale, picture), words], [0, indent], align=0.5)


def _sign_entry(style: Style, meaning: str, *parts: Sign) -> LegendEntry:
    group = Group(parts)
    return LegendEntry(meaning, partial(group.paint, style=style), group.size[1] + 2)


def _hole(colour: str, painter: QPainter) -> None:
    paint_hatching(painter, colour, box(-14, -7, 14, 7))


def _bar(colour: str, width: float, painter: QPainter) -> None:
    painter.setPen(pen(colour, width, flat=True))
    painter.drawLine(QLineF(-16.7, 0, 16.7, 0))


def _border(style: Style, painter: QPainter) -> None:
    painter.setPen(border_pen(style))
    painter.drawPolyline(polygon([(-14, 4), (0, -4), (14, 4)]))


def _small_hex(colour: str, painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(colour, FRAME_WIDTH - 1))
    painter.drawPolygon(polygon(towards(side + 0.5, 11.5) for side in range(6)))

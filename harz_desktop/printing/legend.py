"""What the signs of the board mean, for paper and for the screen."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, Qt
from PySide6.QtGui import QPainter
from shapely import LineString

from ..drawing.content import Guide, Look, MineFacts
from ..drawing.geometry import polygon, towards
from ..drawing.hex_painting import border_pen, paint_guide, paint_state_railway
from ..drawing.items import Drawing
from ..drawing.layout import FRAME_WIDTH
from ..drawing.markers import paint_lone_marker
from ..drawing.shapes import TRACK_WIDTH, Line
from ..drawing.signs.base import Group, Sign
from ..drawing.signs.mines import Equipment, Tub
from ..drawing.signs.places import Factory, Mountain, Padlock, Pips, ReservedTile, Value, Words
from ..drawing.style import Style, pen
from ..drawing.text import FINEST, Text
from ..engine.components import Colour, Components
from .typeset import Block, beside, paragraph, placed

translate = QCoreApplication.translate

PICTURE_WIDTH = 40
"""In scene units."""
_INDENT = PICTURE_WIDTH + 4


class Entry(NamedTuple):
    meaning: str
    picture: Drawing
    """Drawn about the origin, in scene units."""
    height: float = 18


def legend_entries(components: Components, style: Style, size: int = FINEST) -> Iterator[Entry]:
    """`size` is that of the text in the pictures."""
    railway = next(iter(components.railways.values()))
    company = next(each for each in components.mining_companies.values() if not each.vor_harz_only)
    line = (Line(LineString([(-16.7, 0), (16.7, 0)]), ()),)

    def sign(meaning: str, *parts: Sign, gap: float = 0.6) -> Entry:
        group = Group(parts, gap=gap)
        return Entry(meaning, partial(group.paint, style=style), group.size[1] + 2)

    def marker(meaning: str, look: Look) -> Entry:
        return Entry(meaning, lambda p: paint_lone_marker(p, style, railway, look, size), 30)

    def mine(meaning: str, **facts: object) -> Entry:
        plain = MineFacts(7, vor_harz=False, connected=False)
        return sign(meaning, Tub(plain._replace(**facts), size))  # type: ignore[arg-type]

    yield Entry(translate("Legend", "Narrow gauge"), partial(_bar, style.ink, TRACK_WIDTH), 10)
    yield Entry(
        translate("Legend", "State railway"), lambda p: paint_state_railway(p, style, line), 10
    )
    yield Entry(
        translate("Legend", "Concession route, not yet built"),
        lambda p: paint_guide(p, style, Guide(railway, (1, 4)), line),
        10,
    )
    yield Entry(translate("Legend", "Impassable"), partial(_border, style), 16)
    yield Entry(translate("Legend", "Town (a village has no frame)"), partial(_town, style), 26)
    if style.pips:
        yield sign(translate("Legend", "Yellow, green"), Pips(Colour.YELLOW), Pips(Colour.GREEN))
        yield sign(translate("Legend", "Brown, grey"), Pips(Colour.BROWN), Pips(Colour.GREY))
    yield sign(translate("Legend", "Value of a stop"), Value(Text("40", size)))
    yield sign(
        translate("Legend", "Values from yellow to grey; the framed one counts"),
        Value(Text("30", size), Colour.YELLOW),
        Value(Text("50", size, False), Colour.GREEN, current=False),
        gap=-0.4,
    )
    yield marker(translate("Legend", "Active marker"), Look.ACTIVE)
    yield marker(translate("Legend", "Inactive marker"), Look.INACTIVE)
    yield marker(translate("Legend", "Reserved home"), Look.RESERVED)
    yield mine(translate("Legend", "Mine, not connected"))
    yield mine(translate("Legend", "Mine, connected"), connected=True)
    yield mine(translate("Legend", "Vor-Harz mine"), vor_harz=True)
    yield mine(translate("Legend", "Closed mine"), closed=True)
    yield mine(translate("Legend", "Mine and owner, atop their hex"), connected=True, owner=company)
    yield sign(translate("Legend", "Its machine, from size 2"), Equipment(Text("3", size), False))
    yield sign(translate("Legend", "Its switcher"), Equipment(Text("2", size), True))
    yield sign(translate("Legend", "Factory with its bonus"), Factory(Text("+50", size)))
    cost = Words(Text("100", size), "cost")
    yield sign(translate("Legend", "Cost of building"), Mountain(8.5), cost)
    yield sign(translate("Legend", "No building until this phase"), Padlock(Text("3", size)))
    yield sign(translate("Legend", "A tile is reserved"), ReservedTile(Colour.GREEN))


def entry_width(meaning: str, scale: float, size: int) -> float:
    """What `entry_block` needs to keep the words on one line."""
    return _INDENT * scale + Text(meaning, size, bold=False, prose=True).width


def entry_block(entry: Entry, scale: float, size: int, width: float) -> Block:
    def picture(painter: QPainter) -> None:
        with placed(painter, PICTURE_WIDTH * scale / 2, entry.height * scale / 2, scale):
            entry.picture(painter)

    indent = _INDENT * scale
    words = paragraph(entry.meaning, size, width - indent)
    return beside([Block(entry.height * scale, picture), words], [0, indent], align=0.5)


def _bar(colour: str, width: float, painter: QPainter) -> None:
    painter.setPen(pen(colour, width, flat=True))
    painter.drawLine(QLineF(-16.7, 0, 16.7, 0))


def _border(style: Style, painter: QPainter) -> None:
    painter.setPen(border_pen(style))
    painter.drawPolyline(polygon([(-14, 4), (0, -4), (14, 4)]))


def _town(style: Style, painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(style.frame, FRAME_WIDTH - 1))
    painter.drawPolygon(polygon(towards(side + 0.5, 11.5) for side in range(6)))

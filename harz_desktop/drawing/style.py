"""Every colour and line style of the board. A theme is another `Style`."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPen

from ..engine.components import RANK, Charter, Colour

Dashes = tuple[float, ...]
"""Lengths of dash and gap in turn, in widths of the line; empty for a solid line."""


class Pattern(Enum):
    SOLID = auto()
    BARS = auto()
    DOTS = auto()
    CHECKS = auto()
    HALVES = auto()
    STRIPES = auto()
    SLANTS = auto()


class RouteLine(NamedTuple):
    colour: str
    dashes: Dashes
    """The pattern of light marks on the line, which tells trains apart without colour."""


@dataclass(frozen=True)
class Style:
    paper: str = "#fbfaf6"
    ink: str = "#22262b"
    faint_ink: str = "#66614f"
    plate: str = "#ffffff"
    """Behind values, in empty circles and between the rails."""
    grid: str = "#9a927c"
    coast: str = "#6f6856"
    tiles: tuple[str, ...] = ("#f0ebd8", "#f8dc6c", "#94ca8e", "#d2a273", "#c8ccce")
    """The fill of each colour of tile, from an empty hex to grey."""
    highland: str | None = "#cdd2ac"
    """The empty land shades towards this as its cost rises. With None it has no relief."""
    forest: str = "#6c7d5c"
    """The relief's shadows and firs shade towards this."""
    frame: str = "#6b4a99"
    border: str = "#b3262e"
    mountain: str = "#a37b4a"
    cost: str = "#68451c"
    factory: str = "#245c8f"
    mine: str = "#22262b"
    vor_harz: str = "#d9560b"
    closed: str = "#84878a"
    company_colours: tuple[tuple[str, str], ...] = ()
    """Company ids with colours that replace those of their charters."""
    players: tuple[str, ...] = ("#1f6fb2", "#c2571a", "#6f4aa8", "#2b8547", "#b03570")
    """The colours that players choose from, in the order of `records.seats.COLOURS`."""
    company_patterns: tuple[tuple[str, Pattern], ...] = ()
    """Company ids with the patterns that tell their markers apart without colour."""
    hole_hatching: str | None = None
    """The colour of the lines across the map's holes, where hexes have no colour of their own."""
    guide_dashes: Dashes = (0.01, 1.9)
    border_dashes: Dashes = ()
    pips: bool = False
    """Whether dots tell a tile's colour, from one for yellow to four for grey."""

    veil: str = "#3a343a48"
    lit: str = "#1673e6"
    selected: str = "#ff7a00"
    mark: str = "#6418d8"
    on_mark: str = "#ffffff"
    """A mark's outline, and a label's words."""
    gain: str = "#12713a"
    loss: str = "#c2231d"
    trains: tuple[RouteLine, ...] = (
        RouteLine("#e3242b", ()),
        RouteLine("#1668e3", (2.5, 4)),
        RouteLine("#b428c9", (0.01, 3)),
        RouteLine("#e86f00", (3, 2.5, 0.01, 2.5)),
        RouteLine("#0a8a3c", (0.01, 2, 0.01, 6)),
        RouteLine("#7a4a1e", (7, 4)),
    )
    diesel: RouteLine = RouteLine("#00939c", (100, 0.01))  # noqa: RUF009 (a tuple never changes)

    def tile(self, colour: Colour) -> str:
        return self.tiles[RANK[colour]]

    def company(self, charter: Charter) -> str:
        return dict(self.company_colours).get(charter.id, charter.colour)

    def route(self, train: int | None) -> RouteLine:
        """Returns the line for a train's index among its railway's trains; None is the diesel."""
        return self.diesel if train is None else self.trains[train % len(self.trains)]

    def ink_on(self, ground: str) -> str:
        """Returns `ink` or `plate`, whichever stands out more on a colour."""
        dark, light = sorted((self.ink, self.plate), key=_brightness)
        return dark if _brightness(ground) > 0.52 else light


LIGHT = Style()


@lru_cache(maxsize=1024)
def _brightness(colour: str) -> float:
    rgb = QColor(colour)
    return 0.299 * rgb.redF() + 0.587 * rgb.greenF() + 0.114 * rgb.blueF()


@lru_cache(maxsize=1024)
def blend(first: str, second: str, share: float) -> str:
    """The colour that lies a share of the way from the first to the second."""
    start, end = (QColor(colour).rgb().to_bytes(4)[1:] for colour in (first, second))
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)).hex()


@lru_cache(maxsize=1024)
def pen(
    colour: str, width: float, dashes: Dashes = (), offset: float = 0, *, flat: bool = False
) -> QPen:
    """A shared pen, which must not be changed. `offset` is where its dashes start."""
    line = QPen(QColor(colour), width)
    line.setCapStyle(Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap)
    # A round join close to a flat end would bulge past it.
    line.setJoinStyle(Qt.PenJoinStyle.BevelJoin if flat else Qt.PenJoinStyle.RoundJoin)
    if dashes:
        line.setDashPattern(list(dashes))
        line.setDashOffset(offset)
    return line


@lru_cache(maxsize=1024)
def brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))

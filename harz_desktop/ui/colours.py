"""The colours of the window and of its board: light or dark, and for colour-blind eyes."""

from dataclasses import replace
from functools import cache
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject, Signal

from ..drawing import LIGHT, Style
from ..engine import Game
from ..engine.components import Charter, Colour

# The board stays a printed board, on a dark table and in softer light.
_DARK = replace(
    LIGHT,
    paper="#16191c",
    plate="#f1efe9",
    tiles=("#c9c3ae", "#dcc05a", "#7fb37a", "#b98c60", "#a5abaf"),
    highland="#a9ae8e",
    forest="#515f45",
    grid="#77705c",
    faint_ink="#4f4a3b",
    veil="#5510141c",
)
_DARK_PLAYERS = "#6cb2f0", "#f59a5c", "#b99af0", "#6fcf8d", "#f088b8"

# From the palettes of Okabe and Ito and of Paul Tol. Tiles also differ in lightness.
_SAFE_TILES = ("#f5e356", "#6fc3d6", "#c4803f", "#c2c2c8")
_SAFE_LINES = ("#d55e00", "#0050b0", "#aa3377", "#000000", "#009e73", "#8a6d00")
_SAFE_PLAYERS = "#0072b2", "#c25200", "#332288", "#00805d", "#882255"
_SAFE_DARK_PLAYERS = "#56b4e9", "#e69f00", "#e4dcff", "#2fc99f", "#cc79a7"
# These differ in hue or lightness for each kind of colour blindness, which a test measures.
_SAFE_COMPANIES = (
    ("HBE", "#c74a00"),
    ("GHE", "#0e32a9"),
    ("NWE", "#01876e"),
    ("SHE", "#f0fd3e"),
    ("KEZ", "#160a14"),
    ("WBE", "#b474c6"),
    ("QLB", "#9de4ff"),
    ("HW", "#512600"),
    ("U", "#8420f4"),
    ("CO", "#34b477"),
    ("SN", "#ffca97"),
    ("MO", "#8a005a"),
    ("MHE", "#a6b2d3"),
)


def _for_colour_blind(board: Style) -> Style:
    lines = zip(board.trains, _SAFE_LINES, strict=True)
    return replace(
        board,
        tiles=(board.tiles[0], *_SAFE_TILES),
        players=_SAFE_PLAYERS,
        company_colours=_SAFE_COMPANIES,
        trains=tuple(line._replace(colour=colour) for line, colour in lines),
        diesel=board.diesel._replace(colour="#5544cc"),
        gain="#0062a3",
        loss="#b84a00",
    )


_BOARDS = LIGHT, _DARK, _for_colour_blind(LIGHT), _for_colour_blind(_DARK)
"""The board's style in each of the four themes."""


class ThemeColour(NamedTuple):
    """A colour in all four themes. Keep it as it is, and take `str` of it only when you paint."""

    light: str
    dark: str
    light_for_colour_blind: str = ""
    dark_for_colour_blind: str = ""

    def __str__(self) -> str:
        """Returns its shade in the present theme, such as "#f3f1ea"."""
        return self[Theme.index] or self[Theme.index % 2]


Ink = ThemeColour | str
"""A colour of the theme, a fixed one such as "#ff0000", or "" for none."""


class Theme(QObject):
    changed = Signal()
    """The colours or the size of the text have changed."""

    window = ThemeColour("#f3f1ea", "#1f2327")
    card = ThemeColour("#ffffff", "#2a2f34")
    line = ThemeColour("#d6d1c2", "#4a5158")
    ink = ThemeColour("#22262b", "#e9e7e1")
    muted = ThemeColour("#6b685e", "#a9ada9")
    accent = ThemeColour("#1d5c4d", "#6fcdb1")
    accent_hover = ThemeColour("#27735f", "#8bdcc4")
    accent_tint = ThemeColour("#e2efe9", "#27443d")
    on_accent = ThemeColour("#ffffff", "#0e201b")
    gain = ThemeColour("#12713a", "#7ad698", "#0062a3", "#7cc6f2")
    loss = ThemeColour("#b3261e", "#ff968c", "#a84300", "#ffab5e")
    loss_tint = ThemeColour("#fcebe8", "#45302f")
    warning_tint = ThemeColour("#fdf0d5", "#4b3c1a")
    link = ThemeColour("#1560bd", "#8bbcff")
    seats = tuple(map(ThemeColour, LIGHT.players, _DARK_PLAYERS, _SAFE_PLAYERS, _SAFE_DARK_PLAYERS))
    """The colours that players choose from. `player` gives the one that a seat has."""
    index: ClassVar[int] = 0
    """Which of the four themes is in use, in the order of a `ThemeColour`."""

    @property
    def board(self) -> Style:
        """Returns the board's style in the present theme, so read it when you paint."""
        return _BOARDS[self.index]

    def player(self, game: Game, seat: int) -> ThemeColour:
        return self.seats[game.colours[seat]]

    def company(self, charter: Charter) -> ThemeColour:
        return ThemeColour(*[board.company(charter) for board in _BOARDS])

    def tile(self, colour: Colour) -> ThemeColour:
        return ThemeColour(*[board.tile(colour) for board in _BOARDS])

    @staticmethod
    @cache
    def ink_on(ground: ThemeColour) -> ThemeColour:
        """Returns the colour for text on that of a company or a tile."""
        return ThemeColour(*map(Style.ink_on, _BOARDS, ground))

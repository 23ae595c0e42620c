"""What can be chosen for a printout. The command line reads this without loading Qt."""

import os
from dataclasses import dataclass
from enum import StrEnum

MM = 72 / 25.4
"""Pages are measured in points."""

PAPERS = {"a4": (210 * MM, 297 * MM), "a3": (297 * MM, 420 * MM), "letter": (612.0, 792.0)}
SUFFIXES = (".pdf", ".svg", ".png")
LONGEST_TITLE = 120
HEX_MILLIMETRES = (20, 80)
COPIES = (0, 50)
DPI = (50, 600)
"""The least and the most. An A3 page at 600 dpi takes 280 MB while it is drawn."""

_TILE_PLAY_MILLIMETRES = 1
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class PrintoutKind(StrEnum):
    BOARD = "board"
    REPORT = "report"
    POSTER = "poster"
    TILES = "tiles"
    AIDS = "aids"
    ALBUM = "album"
    REVIEW = "review"

    @property
    def needs_game(self) -> bool:
        return self in (PrintoutKind.REPORT, PrintoutKind.ALBUM, PrintoutKind.REVIEW)


@dataclass(frozen=True)
class PrintOptions:
    kinds: tuple[PrintoutKind, ...] = (PrintoutKind.BOARD,)
    paper: tuple[float, float] = PAPERS["a4"]
    """The short side and the long side."""
    save_ink: bool = False
    routes: bool = False
    hex_millimetres: float = 38
    """A hex's width across the flats, for the poster and the tiles."""
    copies: int = 10
    """How many copies are printed of each tile whose supply is unlimited."""
    dpi: int = 200
    trim: bool = False
    """Whether a part of the board gets a page of its own size, as suits a picture."""
    tile_numbers: bool = False
    """Whether each laid tile shows its number and rotation."""

    @property
    def tile_millimetres(self) -> float:
        """A tile's width across the flats. It is a little less than a poster's hex."""
        return self.hex_millimetres - _TILE_PLAY_MILLIMETRES * (PrintoutKind.POSTER in self.kinds)


def local_paper() -> str:
    """Returns the name of the paper that is usual in the user's country."""
    from PySide6.QtCore import QLocale

    # Qt does not look at LC_PAPER.
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    locale = QLocale(chosen) if chosen else QLocale.system()
    country = QLocale.territoryToCode(locale.territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"

"""The board's font, and how large its text is at each zoom."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter

from .style import pen

SMALLEST_PIXELS = 9
TEXT_SIZES = {9: 1.25, 10: 1.0, 11: 0.9} | {
    size: SMALLEST_PIXELS / size for size in (13, 15, 16, 18, 20, 23, 28)
}
"""Each size of text in scene units, with the least zoom at which it is used."""
FINEST = min(TEXT_SIZES)
CAP_HEIGHT = 0.72
"""The height of Lato's capitals and digits, as a share of the text's size."""
_PROSE_SPACE = 0.1
_SINGLE_LETTERS = re.compile("[\0-\u02ff\u2010-\u2027\u2212]*")
"""Latin letters and punctuation, none of which combines with its neighbour."""
_FAMILY = "Lota"
"""Lato's name in this program, so that no installed Lato, whose widths differ, takes its place.
Swapping these two letters keeps the file's checksums right, and spares the start fontTools."""


def text_size_at(zoom: float) -> int:
    """The size of text at so many pixels per scene unit; 0 where no text could be read."""
    return next((size for size, least in TEXT_SIZES.items() if zoom >= least), 0)


def letters_of(words: str) -> list[str]:
    """Splits a text into whole letters, each with its accents. A joined emoji is one."""
    if _SINGLE_LETTERS.fullmatch(words):
        return list(words)
    from wcwidth import iter_graphemes  # Slow to import, and the printed board does without.

    return list(iter_graphemes(words))


def font_file(weight: str) -> bytes:
    return (files("font_lato") / "files" / f"Lato-{weight}.ttf").read_bytes()


@cache
def load_fonts() -> str:
    """Makes Lato known to the running application and returns the family's name."""
    old, new = (name.encode("utf-16-be") for name in ("Lato", _FAMILY))
    for weight in ("Regular", "Bold", "Italic", "BoldItalic"):
        QFontDatabase.addApplicationFontFromData(font_file(weight).replace(old, new))
    return _FAMILY


def window_font(pixels: int) -> QFont:
    font = QFont(load_fonts())
    font.setPixelSize(pixels)
    # Many systems would round each letter's width to whole pixels, which spaces them unevenly.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def _font(size: int, bold: bool, prose: bool) -> QFont:
    font = window_font(size)
    font.setBold(bold)
    # Unhinted text has the same width at every zoom and on paper.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # A search in a PDF would not find a word with a ligature.
    font.setFeature(QFont.Tag("liga"), 0)
    # Lato's space is so narrow that PDF readers would join some words.
    font.setWordSpacing(_PROSE_SPACE * size * prose)
    return font


@lru_cache(maxsize=4096)
def _advance(words: str, size: int, bold: bool, prose: bool) -> float:
    return QFontMetricsF(_font(size, bold, prose)).horizontalAdvance(words)


class Text(NamedTuple):
    """One line of text."""

    words: str
    size: int
    bold: bool = True
    prose: bool = False
    """Whether its spaces are wide enough for sentences on paper."""
    squeeze: float = 1
    """Its width as a share of what it would be."""

    @property
    def width(self) -> float:
        return _advance(self.words, self.size, self.bold, self.prose) * self.squeeze

    @property
    def height(self) -> float:
        return self.size * CAP_HEIGHT

    def cut_to(self, width: float) -> "Text":
        """Returns as many of the first letters as fit a width, and at least one."""
        starts = [self._replace(words=w) for w in accumulate(letters_of(self.words) or [""])]
        return starts[bisect_right(starts, width, lo=1, key=lambda start: start.width) - 1]

    def squeezed_to(self, width: float) -> "Text":
        """Returns the text with its letters narrowed, if need be, to fit a width."""
        return self._replace(squeeze=self.squeeze * width / max(self.width, width))

    def paint(self, painter: QPainter, colour: str, x: float = 0, y: float = 0) -> None:
        """Draws it centred on a point."""
        painter.setFont(_font(self.size, self.bold, self.prose))
        painter.setPen(pen(colour, 1))
        upright = painter.worldTransform()
        painter.scale(self.squeeze, 1)
        painter.drawText(
            QPointF((x - self.width / 2) / self.squeeze, y + self.height / 2), self.words
        )
        painter.setWorldTransform(upright)

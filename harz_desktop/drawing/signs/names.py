"""The ways to write the name of a place where room is short."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.components import Colour
from ..geometry import Box
from ..style import Style
from ..text import Text, letters_of
from .base import Group, Sign, set_colours
from .places import TextSign

_JOINTS = re.compile(
    r" |(?<=\w-)|(?<=\w{3})(?=bachs|(?:rode|stein|burg|berge?|hütte|mühle|hausen|leben|stadt"
    r"|sumpf|felde|brunn|holz|land|ried|kater|bad)$)"
)
"""Where the compound names of the Harz are best broken."""
_SYLLABLES = re.compile(r"\w{2,}?(?=(?<!c)(?:ch|ck|[^\Waeiouäöü])[aeiouäöü])")
_SQUEEZES = (1, 0.88, 0.76)
_NEVER_SQUEEZED = 12
"""Text up to this size has room enough, and on paper it is as small as it may be."""
_SHORTEST_STEM, _LONGEST_STEM = 6, 10
_CUT_WIDTHS = 80, 66, 54, 44, 36
_GERMAN = re.compile("[A-Za-zÄÖÜäöüß ]*")
_LONGEST_UNBROKEN = 18


@dataclass(frozen=True)
class OverhangingSign(Sign):
    """Words that hang over the lower corner of their hex, on the hex's colour."""

    lines: Group
    ground: Colour
    overhang = 1

    @property
    def size(self) -> tuple[float, float]:
        return self.lines.size

    @property
    def footprint(self) -> tuple[Box, ...]:
        return self.lines.footprint

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.tile(self.ground))
        for left, top, right, bottom in self.footprint:
            board = QRectF(QPointF(left - 1, top - 1), QPointF(right + 1, bottom + 1.5))
            painter.drawRoundedRect(board, 3, 3)
        self.lines.paint(painter, style)


@lru_cache(maxsize=1024)
def name_forms(name: str, size: int, bold: bool, ground: Colour) -> list[Sign]:
    """Returns the ways to write a name, best first: wrapped, overhanging, abbreviated."""
    squeezes = _SQUEEZES if size > _NEVER_SQUEEZED else _SQUEEZES[:1]

    def block(lines: list[str], squeeze: float = squeezes[-1], align: int = 0) -> Group:
        words = tuple(TextSign(Text(line, size, bold, squeeze=squeeze)) for line in lines)
        return Group(words, True, size * 0.1, align)

    wrappings, short = _wrappings(name), _stems(name)
    if min(map(len, short), default=len(name)) > _LONGEST_STEM or not _GERMAN.fullmatch(name):
        short += _cuts(name, size)
    stems = [block([stem]) for stem in short]
    ranked = [
        (flaws + 0.8 * step, block(lines, squeeze, align))
        for flaws, lines in wrappings
        for step, squeeze in enumerate(squeezes)
        for align in ((0, -1, 1) if lines[1:] else (0,))
    ]
    return [
        *(form for _, form in sorted(ranked, key=lambda each: each[0])),
        *(OverhangingSign(block(lines), ground) for _, lines in wrappings),
        *(form for stem in stems for form in (stem, OverhangingSign(stem, ground))),
    ]


def _wrappings(name: str) -> list[tuple[int, list[str]]]:
    """Returns the ways to break a name into up to three lines, each with a penalty."""
    joints = [joint.start() for joint in _JOINTS.finditer(name)]
    parts = pairwise((0, *joints, len(name)))
    syllables = [found.end() for part in parts for found in _SYLLABLES.finditer(name, *part)]
    syllables.sort(key=lambda at: abs(at - len(name) / 2))
    best_first = sorted(joints, key=lambda joint: (name[joint] != " ", -joint))
    ways = [
        (0, ()),
        *((1, breaks) for breaks in combinations(best_first, 1)),
        *((2, breaks) for breaks in combinations(joints, 2)),
        *((3, (at,)) for at in syllables if 3 <= at <= len(name) - 3 and " " not in name),
    ]
    letters = letters_of(name)
    if len(letters) > (_LONGEST_UNBROKEN if _GERMAN.fullmatch(name) else _SHORTEST_STEM):
        # For a name in any script, whose joints and syllables are unknown or lie badly.
        ends = list(accumulate(map(len, letters)))
        for lines in (2, 3):
            ways.append((2 + lines, tuple(ends[len(ends) * n // lines] for n in range(1, lines))))
    return [
        (
            flaws,
            [
                name[start:end].strip() + "-" * _is_hyphenated(name, end)
                for start, end in pairwise((0, *breaks, len(name)))
            ],
        )
        for flaws, breaks in ways
    ]


def _is_hyphenated(name: str, at: int) -> bool:
    """Whether a line that ends here breaks a word, in a script that then wants a hyphen."""
    around = name[at - 1 : at + 1]
    return len(around) == 2 and around.isalpha() and around.upper() != around.lower()


def _stems(name: str) -> list[str]:
    """Returns a name's abbreviations, longest first.

    A German abbreviation ends on a consonant, and not inside "sch" or "ck".
    """
    stems = []
    for end in range(len(name) - 2, _SHORTEST_STEM - 1, -1):
        last, following = name[end - 1], name[end]
        if following == " ":
            stems.append(name[:end])
        elif last not in "aeiouäöüc " and last.islower() and last + following != "sc":
            stems.append(name[:end] + ".")
    return stems


def _cuts(name: str, size: int) -> list[str]:
    """Returns the starts of a name, longest first, for one that has no German abbreviation."""
    text = Text(name, size)
    widths = [width for width in _CUT_WIDTHS if width < text.width]
    return [text.cut_to(width - size).words.rstrip() + "…" for width in widths]

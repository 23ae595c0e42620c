"""The names that people give, which may be in any script and hold emoji."""

import re
import unicodedata
from collections.abc import Sequence

INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
"""Some of them join emoji or shape letters, so a name keeps them."""

_CONTROLS = "\0-\x1f\x7f-\x9f\u2028\u2029"
_NO_LETTER = re.compile("\x1b\\[[0-9;]*m|[\u200b\ufeff]")
"""A terminal's colour code, or a space of no width."""
_ODD_SPACE = re.compile(f"[{_CONTROLS}\xa0\u202f]")
_STEERING = re.compile(f"[{_CONTROLS}\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο’\u2010",  # noqa: RUF001
    "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo'-",
)
"""Cyrillic and Greek letters, and signs, that most fonts draw like these."""


def clean(name: str) -> str:
    """Returns the name on one line, or an empty text if nothing of it would show."""
    name = _ODD_SPACE.sub(" ", _NO_LETTER.sub("", unicodedata.normalize("NFC", name))).strip()
    return name if look_alike_key(name) else ""


def look_alike_key(name: str) -> str:
    """Returns a key that is equal for names that a reader cannot tell apart."""
    visible = INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return " ".join(visible.translate(_AS_LATIN).split())


def distinct(names: Sequence[str]) -> list[str]:
    """Makes names differ: a second Ada becomes "Ada (2)", and an empty name "#1"."""
    names = [name or f"#{seat}" for seat, name in enumerate(names, start=1)]
    taken = set(map(look_alike_key, names))
    counts: dict[str, int] = {}
    for seat, name in enumerate(names):
        while (like := look_alike_key(name)) in counts and look_alike_key(names[seat]) in taken:
            counts[like] += 1
            names[seat] = f"{' '.join(name.split())} ({counts[like]})"
        counts.setdefault(like, 1)
        taken.add(look_alike_key(names[seat]))
    return names


def printable(text: str) -> str:
    """Puts spaces for whatever would break a line, turn it round or steer a terminal."""
    return _STEERING.sub(" ", text)

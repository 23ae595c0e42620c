"""How a player is known on the board, in tables and on paper: by a tag and a colour."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.game import Game
from ..engine.position import Position
from ..records.names import look_alike_key
from .text import letters_of

_ACCENTS = re.compile("[\u0300-\u036f]")
_SAME_STROKES = str.maketrans("l1|0", "IIIO")


class Badge(NamedTuple):
    tag: str
    colour: int
    """Its place in `Style.players`."""


def badges(position: Position, names: Sequence[str]) -> list[Badge]:
    """Returns a badge for each seat. Where no game has chosen the colours, they go by seat."""
    colours = position.colours if isinstance(position, Game) else range(len(names))
    return list(map(Badge, tags_of(tuple(names)), colours))


@lru_cache(maxsize=32)
def tags_of(names: tuple[str, ...]) -> tuple[str, ...]:
    """Returns two letters of each name, and no two tags that look alike.

    They are the first two, unless another name begins in the same way. Then the second is the
    first letter that sets the name apart: Maria, Martin and Markus are Mi, Mt and Mk.
    """
    spelt = [[letter for letter in letters_of(name) if look_alike_key(letter)] for name in names]
    shapes = [[_shape(letter) for letter in letters] for letters in spelt]
    rivals = [
        [other for other in shapes if other is not own and other[:2] == own[:2]] for own in shapes
    ]
    tags: dict[int, str] = {}
    # Those without a rival choose first, so that they keep their first two letters.
    for seat in sorted(range(len(names)), key=lambda seat: bool(rivals[seat])):
        initial, *rest = spelt[seat] or [""]
        telling = [
            letter
            for place, letter in enumerate(rest, start=1)
            if all(other[place : place + 1] != [shapes[seat][place]] for other in rivals[seat])
        ]
        taken = set(map(_shape, tags.values()))
        seconds = *telling, *(rest or [""]), str(seat + 1), *"23456"
        tags[seat] = next(
            tag for second in seconds if (tag := initial + second) and _shape(tag) not in taken
        )
    return tuple(tags[seat] for seat in range(len(names)))


def _shape(letters: str) -> str:
    """Returns a key that is equal for letters that look alike in small print."""
    return look_alike_key(
        _ACCENTS.sub("", look_alike_key(letters)).translate(_SAME_STROKES).upper()
    )

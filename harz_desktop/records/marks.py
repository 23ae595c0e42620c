"""What people draw on the board at a move. Saved games hold these types as they are."""

from collections.abc import Container, Sequence

from msgspec import Struct

MOST_MARKS = 100
LONGEST_LABEL = 30


class Ring(Struct, frozen=True, forbid_unknown_fields=True, tag="ring"):
    hex: str


class Arrow(Struct, frozen=True, forbid_unknown_fields=True, tag="arrow"):
    hex: str
    to: str


class Label(Struct, frozen=True, forbid_unknown_fields=True, tag="label"):
    hex: str
    text: str


Mark = Ring | Arrow | Label
Marks = tuple[Mark, ...]


def hexes_of(mark: Mark) -> tuple[str, ...]:
    return (mark.hex, mark.to) if isinstance(mark, Arrow) else (mark.hex,)


def without(marks: Sequence[Mark], mark: Mark) -> Marks:
    """Returns the marks without this one. A label removes its hex's label of any text."""
    place = type(mark), hexes_of(mark)
    return tuple(each for each in marks if (type(each), hexes_of(each)) != place)


def toggled(marks: Sequence[Mark], mark: Mark) -> Marks:
    """Returns the marks with this one added, or removed if it was there."""
    return without(marks, mark) if mark in marks else (*marks, mark)


def valid_marks(marks: Sequence[Mark], hexes: Container[str]) -> tuple[Marks, list[str]]:
    """Returns a file's marks that can be shown, and what is wrong with the others."""
    valid: Marks = ()
    faults: list[str] = []
    for mark in dict.fromkeys(marks):
        if len(valid) == MOST_MARKS:
            return valid, [*faults, f"has more than {MOST_MARKS} entries"]
        if unknown := [each for each in hexes_of(mark) if each not in hexes]:
            faults.append(f"names no hex of the board: {unknown[0][:20]}")
        elif isinstance(mark, Arrow) and mark.to == mark.hex:
            faults.append(f"has an arrow from {mark.hex} to itself")
        elif isinstance(mark, Label) and not 0 < len(mark.text) <= LONGEST_LABEL:
            faults.append(f"needs 1 to {LONGEST_LABEL} characters for the label on {mark.hex}")
        elif without(valid, mark) != valid:
            faults.append(f"has two labels on {mark.hex}")
        else:
            valid += (mark,)
    return valid, faults

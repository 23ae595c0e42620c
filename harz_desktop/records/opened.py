"""A game as it was read from a file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.game import Game
from ..engine.house_rules.rules import HouseRules
from .problems import Cause, Problem, bad_record
from .record import Record


class Opened(NamedTuple):
    """Move numbers are the file's own: a node's id, or an action's on 18xx.games."""

    record: Record
    game: Game
    """At the file's current move, with every move up to there checked."""
    warnings: list[Problem]
    before: Callable[[int], Game | None]
    """The game just before the move with this number; None if it is unknown or undone."""
    number_of: Callable[[int], int]
    """The number of the move that a node of the record came from."""
    imported: bool
    """Whether the file is an export of 18xx.games, which is never saved over."""


def new_record(names: Sequence[str], house_rules: HouseRules) -> Record:
    """An empty record for a file's players. A second Ada becomes "Ada (2)", and no name "#1"."""
    names = [name or f"#{seat + 1}" for seat, name in enumerate(names)]
    taken = set(names)
    counts: dict[str, int] = {}
    distinct = []
    for name in names:
        own = name
        while name in counts and own in taken:
            counts[name] += 1
            own = f"{name} ({counts[name]})"
        counts.setdefault(name, 1)
        taken.add(own)
        distinct.append(own)
    try:
        return Record(distinct, house_rules)
    except ValueError as error:
        raise bad_record(Cause.BAD_PLAYERS, count=len(names)) from error

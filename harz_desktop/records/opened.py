"""A game as it was read from a file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.game import Game
from ..engine.house_rules.rules import HouseRules
from .names import distinct
from .problems import Cause, Problem, bad_record
from .record import Record


class Opened(NamedTuple):
    """A game read from a file. Its move numbers are node ids, or action ids of 18xx.games."""

    record: Record
    game: Game
    """The game at the file's current move, with every move up to there checked."""
    warnings: list[Problem]
    """A warning about the file as a whole has no move."""
    before: Callable[[int], Game | None]
    """The game just before the move with this number; None if it is unknown or undone."""
    imported: bool
    """Whether the file is an export of 18xx.games, which is never saved over."""


def new_record(names: Sequence[str], house_rules: HouseRules) -> Record:
    """Returns an empty record for a file's players. Raises `BadRecord` for a bad number."""
    try:
        return Record(distinct(names), house_rules)
    except ValueError as error:
        raise bad_record(Cause.BAD_PLAYERS, count=len(names)) from error

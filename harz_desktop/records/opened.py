"""A game as it was read from a file."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.game import Game
from .problems import Problem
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

"""What `strong` would do, with its reasons as figures."""

from typing import NamedTuple

from ..engine import Game, Move
from .levels import choose


class Worth(NamedTuple):
    """What a player can expect to end the game with, in marks, by where it comes from."""

    cash: int
    """In hand after the move."""
    shares: int
    """The player's shares at their expected final prices."""
    mines: int
    """The player's independent mines."""
    income: int
    """Dividends and mines' profits still to come."""

    @property
    def total(self) -> int:
        return sum(self)


class Option(NamedTuple):
    move: Move
    worth: Worth
    """Of the deciding player, after this move."""
    lead: int
    """That worth less the mean of the other players'."""


class Advice(NamedTuple):
    move: Move
    options: tuple[Option, ...]
    """The advised move first, then the next best; empty for a receiver's run."""


def advise(game: Game, seed: int = 0) -> Advice:
    """The move is always that of `choose(game, "strong", seed)`."""
    return Advice(choose(game, "strong", seed), ())

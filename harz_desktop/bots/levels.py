"""The levels, and the one way to ask any of them for a move."""

from collections.abc import Callable

from ..engine import Game, Move
from . import easy, random_play, strong

_PLAYERS: dict[str, Callable[[Game, int], Move]] = {
    "random": random_play.choose,
    "easy": easy.choose,
    "strong": strong.choose,
}

LEVELS = tuple(_PLAYERS)


def choose(game: Game, level: str, seed: int = 0) -> Move:
    """The move that a bot of this level makes. It depends on nothing but the three arguments.

    A railway in receivership gets its best run, whatever the level. The game is not changed.
    """
    if level not in _PLAYERS:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    decision = game.decision
    if decision is None:
        raise ValueError("The game is over.")
    if decision.player is None:
        return decision.choices[0]
    return _PLAYERS[level](game, seed)

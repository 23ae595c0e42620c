"""The levels, and the one way to ask any of them for a move."""

from importlib import import_module

from ..engine import Game, Move
from ..records.seats import LEVELS


def choose(game: Game, level: str, seed: int = 0) -> Move:
    """Returns the move of a bot of this level. It depends on nothing but the three arguments.

    A railway in receivership gets its best run, whatever the level. The game is not changed.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    decision = game.decision
    if decision is None:
        raise ValueError("The game is over.")
    if decision.player is None:
        return decision.choices[0]
    # The bots are imported at their first move, so that the window starts sooner.
    if level in ("random", "easy"):
        move: Move = import_module(f".{level}", __package__).choose(game, seed)
        return move
    from .judgement import depths

    return depths.choose(game, level, seed)

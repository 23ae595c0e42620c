"""The levels from `medium` up, which are one player with more or less noise and budget."""

from typing import NamedTuple

from ...engine import Game, Move, Step
from .comparison import Estimate, compare
from .opening import is_opening
from .player import WHIM, Player, candidates, quick_move

_TURNS_COMPARED = 6


class Depth(NamedTuple):
    noise: float
    """As in `Player`."""
    budget: int = 0
    """As in `compare`. With none, the level is the quick player."""


DEPTHS = {
    "medium": Depth(noise=90),
    "strong": Depth(noise=40),
    "veteran": Depth(noise=WHIM),
    "expert": Depth(noise=WHIM, budget=1),
}


def weigh(game: Game, budget: int, seed: int) -> list[Estimate]:
    """Compares the most promising candidates that begin with different moves."""
    turns = candidates(game)
    by_first_move = {turn[0]: turn for turn in reversed(turns)}
    turns = [turn for turn in turns if by_first_move[turn[0]] is turn]
    return compare(game, turns[:_TURNS_COMPARED], budget, seed)


def choose(game: Game, level: str, seed: int) -> Move:
    noise, budget = DEPTHS[level]
    # An opening's worth is learned from whole games, and consent must not hang on luck.
    if budget and not is_opening(game) and game.state.step is not Step.CONSENT:
        return weigh(game, budget, seed)[0].moves[0]
    return quick_move(game, Player(seed, noise))

"""The level `veteran`: `expert`, but with lapses in which it plays like `strong`."""

from ..engine import Game, Move
from . import expert, strong
from .chance import dice

_ATTENTION = 0.5
"""The part of its decisions that it makes like `expert`."""


def choose(game: Game, seed: int) -> Move:
    attentive = dice(game, seed).random() < _ATTENTION
    return expert.choose(game, seed) if attentive else strong.choose(game, seed)

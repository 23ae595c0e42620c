"""The level `medium`: `strong`, but with lapses in which it plays like `easy`."""

from ..engine import Game, Move
from . import easy, strong
from .chance import dice

_ATTENTION = 0.4
"""The part of its decisions that it makes like `strong`. Those about shares matter most."""


def choose(game: Game, seed: int) -> Move:
    attentive = dice(game, seed).random() < _ATTENTION
    return strong.choose(game, seed) if attentive else easy.choose(game, seed)

"""The level `medium`: it runs its companies like `strong`, and invests like `easy`."""

from ..engine import Game, Move
from . import easy, strong


def choose(game: Game, seed: int) -> Move:
    if game.decision and game.decision.operator is None:
        return easy.choose(game, seed)
    return strong.choose(game, seed)

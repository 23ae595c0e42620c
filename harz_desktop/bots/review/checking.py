"""How far an estimated loss can be trusted: the value's error, and playouts as a second opinion."""

from functools import partial
from statistics import mean

from ...analysis.review.branch import Stop, is_past, next_operating_round
from ...analysis.review.turns import Turn
from ...engine import Game
from ...engine.state import OperatingRound
from ..schedule import rounds_left
from .playing import played_out

_OPERATING_ERROR, _TRADING_ERROR = (80, 35), (120, 50)
"""For four players: marks at the end, and for each operating round left. See docs/review.md."""
# Play it out counts its seeds upwards, and so is independent of these.
_NEAR_SEEDS, _FAR_SEEDS = (-1, -2), (-3, -4, -5, -6)
_BEYOND_DOUBT = 4
"""A loss of so many errors needs no far playouts."""


def error_of(game: Game) -> int:
    operating = isinstance(game.state.round, OperatingRound)
    at_the_end, per_round = _OPERATING_ERROR if operating else _TRADING_ERROR
    # The fewer the players, the more each one owns.
    return (at_the_end + per_round * rounds_left(game)) * 4 // len(game.names)


def borne_out(turn: Turn, played: Game, better: Game, gain: float) -> int:
    """What is left of the value's gain when both ends are played on: 0, or more than the error.

    Alone, the value errs most where it disagrees most with a good player.
    """
    error, coming = error_of(turn.game), next_operating_round(turn.game)
    if gain <= error:
        return 0

    def playouts(seeds: tuple[int, ...], stop: Stop) -> list[float]:
        return [played_out(played, better, turn.seat, seed, stop) for seed in seeds]

    near = playouts(_NEAR_SEEDS, partial(is_past, coming))
    if mean(near) <= error / 2:
        return 0
    if (least := min(gain, mean(near))) > _BEYOND_DOUBT * error:
        return round(least)
    far = playouts(_FAR_SEEDS, lambda position: position.state.turn > coming[0] + 1)
    loss = round(min(gain, mean([gain, *near, *far])))
    return loss if min(loss, mean(far)) > error else 0

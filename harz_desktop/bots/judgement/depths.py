"""The levels from `medium` up, which are one player with more or less noise and budget."""

from typing import NamedTuple

from ...engine import Game, Move, Step
from ..schedule import rounds_left
from . import spending, track
from .comparison import compare
from .player import WHIM, Player, best_by_first_move, candidates, quick_move

_BY_VALUE_ALONE = Step.PREMIUM_BID, Step.DUTCH_BUY, Step.CONCESSION_BID, Step.CONSENT
"""A playout would count on being outbid, which a person need not do. Consent must not be luck."""
_TURNS_COMPARED = 6
_PLAIN_ROUNDS = 6
"""With so few rounds left, playouts seldom correct the value of a company's spending."""


class Depth(NamedTuple):
    noise: float
    """The most marks, for each round left, by which the level misjudges a move."""
    budget: int = 0
    """How many moves its playouts may take. With 0, the level is the quick player."""


DEPTHS = {
    "medium": Depth(noise=116),
    "strong": Depth(noise=60),
    "veteran": Depth(noise=WHIM),
    "expert": Depth(noise=WHIM, budget=1),
}


def choose(game: Game, level: str, seed: int) -> Move:
    noise, budget = DEPTHS[level]
    step = game.state.step
    if step is Step.RUN:
        # The short search that serves a playout can miss most of a dense network's revenue.
        return candidates(game)[0][0]
    if not budget or step in _BY_VALUE_ALONE or spending.is_last_payout(game):
        return quick_move(game, Player(seed, noise))
    turns = list(best_by_first_move(game).values())[:_TURNS_COMPARED]
    if len(turns) == 1:
        return turns[0][0]
    if step in track.STEPS:
        # The value does not see where track points, so of equally good turns the prior decides.
        equals = [each.moves for each in compare(game, turns) if each.loss <= each.error]
        return min(equals, key=turns.index)[0]
    is_plain = step in spending.STEPS and rounds_left(game) <= _PLAIN_ROUNDS
    return compare(game, turns, 0 if is_plain else budget, seed)[0].moves[0]

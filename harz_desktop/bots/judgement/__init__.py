"""The one judgement behind the levels, the hint and the review. docs/bots.md explains it."""

from .comparison import Estimate, compare, error_of, look
from .player import Player, after_the_bidding, candidates, play_out
from .value import Evaluation, evaluate

__all__ = [
    "Estimate",
    "Evaluation",
    "Player",
    "after_the_bidding",
    "candidates",
    "compare",
    "error_of",
    "evaluate",
    "look",
    "play_out",
]

"""The one judgement behind the levels, the hint and the review. docs/bots.md explains it."""

from .comparison import Estimate, compare, error_of
from .player import candidates, play_out
from .value import Evaluation, evaluate

__all__ = ["Estimate", "Evaluation", "candidates", "compare", "error_of", "evaluate", "play_out"]

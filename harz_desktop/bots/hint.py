"""What `expert` would do, and how the other moves compare."""

from typing import NamedTuple

from ..engine import Game, Move
from .choices import Moves, decision_of
from .judgement import error_of
from .judgement.player import best_by_first_move
from .levels import choose
from .review.judging import FIRST_PLAYOUTS, Gap, estimates, gap_between, whole_turn

_OPTIONS = 3


class Option(NamedTuple):
    moves: Moves
    """The move, and those that the computer would add in this turn."""
    gap: Gap
    """By how much it is ahead of the advised turn, which is seldom above 0."""


class Advice(NamedTuple):
    move: Move
    options: tuple[Option, ...] = ()
    """The advised turn and then the next best. A receiver's run has none."""
    chance: float = 0
    lead: int = 0
    """Like `chance`, this is expected after the advised turn."""
    error: int = 0
    """How far off the lead may be. The luck of the rest of the game comes on top."""


def advise(game: Game, seed: int = 0, playouts: int = 0) -> Advice:
    """Advises the move of `expert` with this seed.

    With more than the first few playouts, a move that they show to be clearly better replaces it.
    """
    move = choose(game, "expert", seed)
    if decision_of(game).player is None:
        return Advice(move)
    by_first_move = best_by_first_move(game)
    turns = [by_first_move.pop(move, (move,)), *by_first_move.values()][:_OPTIONS]
    found = estimates(game, [whole_turn(game, turn) for turn in turns], playouts)
    advised, best = found[0], max(found, key=lambda each: each.lead)
    if playouts > FIRST_PLAYOUTS and gap_between(best, advised).is_clear:
        advised = best
    found.sort(key=lambda each: (each is not advised, -each.lead))
    options = tuple(Option(each.moves, gap_between(each, advised)) for each in found)
    error = round(error_of(game, [0]))
    return Advice(advised.moves[0], options, advised.chance, round(advised.lead), error)

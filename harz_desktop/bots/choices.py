"""Small questions about the decision at hand."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import astuple

from ..analysis.choices import counterpart
from ..engine import Decision, Game, Move, Run, Step
from ..engine.network.railway_map import operating_map
from ..engine.network.search import best_run

Moves = tuple[Move, ...]
"""A turn, or the start of one."""
_Kind = TypeVar("_Kind")


def decision_of(game: Game) -> Decision:
    decision = game.decision
    assert decision is not None
    return decision


def seat_of(game: Game) -> int:
    seat = decision_of(game).player
    assert seat is not None
    return seat


def all_choices(game: Game) -> Sequence[Move]:
    """In the same order in every process, which the engine does not promise of tiles."""
    moves = decision_of(game).choices
    return sorted(moves, key=astuple) if game.state.step is Step.TRACK else moves


def choices(game: Game, kind: type[_Kind]) -> list[_Kind]:
    return [move for move in all_choices(game) if isinstance(move, kind)]


def may_propose(game: Game, move: Move) -> bool:
    """Bots take no for an answer: after a refusal they ask nobody for a while."""
    return not getattr(game.state.round, "declined", 0) or counterpart(game, move) is None


def good_run(game: Game, budget: int) -> Run:
    """Returns the operating railway's best run that so many steps of the search find."""
    return best_run(operating_map(game), budget=budget).run

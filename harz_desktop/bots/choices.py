"""What every bot needs to choose a move: the decision at hand, a run, and chance."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

from msgspec.structs import astuple

from ..analysis.choices import counterpart
from ..engine import Decision, Game, Move, Run, Step
from ..engine.network.railway_map import operating_map
from ..engine.network.search import best_run
from ..engine.position import Position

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
    """Returns the legal moves in an order that is the same in every process, even for tiles."""
    moves = decision_of(game).choices
    return sorted(moves, key=astuple) if game.state.step is Step.TRACK else moves


def choices(game: Game, kind: type[_Kind]) -> list[_Kind]:
    return [move for move in all_choices(game) if isinstance(move, kind)]


def may_propose(game: Game, move: Move) -> bool:
    """Tells whether a bot may make the move. After a refusal, bots ask nobody for a while."""
    return not getattr(game.state.round, "declined", 0) or counterpart(game, move) is None


def good_run(game: Game, budget: int) -> Run:
    """Returns the operating railway's best run that so many steps of the search find."""
    return best_run(operating_map(game), budget=budget).run


def dice(position: Position, seed: int) -> Random:
    """Returns random numbers that depend on the position and the seed alone, in every process."""
    state = position.state
    money = [player.cash for player in state.players]
    money += [position.cash(name) for name in state.companies]
    money += [mine.cash for mine in state.mines.values()]
    moment = state.turn, state.step.value, state.actor, getattr(state.round, "passes", 0)
    return Random(f"{seed} {moment} {money} {state.cards_gone} {len(state.tiles)}")


def taste(seed: int, seat: int, thing: int | str, spread: float) -> float:
    """Returns a factor near 1 by which this seat likes the thing, the same all game long."""
    digest = blake2b(f"{seed} {seat} {thing}".encode(), digest_size=4).digest()
    return 1 + spread * (int.from_bytes(digest) / 2**31 - 1)

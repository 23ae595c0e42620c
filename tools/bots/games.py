"""Whole games between bots."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from harz_desktop.bots import choose, strong
from harz_desktop.bots.strong.weights import Weights
from harz_desktop.engine import Game, Move

Bot = Callable[[Game, int], Move]
_Seat = TypeVar("_Seat")

STALLED = 10_000
"""Moves; a game takes about 1,300."""


class Played(NamedTuple):
    moves: list[Move]
    scores: list[int]
    styles: list[dict[str, float]]
    """For each seat, the figures drawn for its style. Only a training round's `expert` has any."""

    @property
    def learned(self) -> list[bool]:
        return [bool(figures) for figures in self.styles]


def level(name: str) -> Bot:
    return lambda game, seed: choose(game, name, seed)


def strong_with(weights: Weights) -> Bot:
    return partial(strong.choose, weights=weights)


def rotated(seats: Sequence[_Seat], seed: int) -> list[_Seat]:
    turn = seed % len(seats)
    return [*seats[turn:], *seats[:turn]]


def new_game(players: int) -> Game:
    return Game([f"Seat {seat + 1}" for seat in range(players)])


def moves(game: Game, bots: Sequence[Bot], seed: int) -> Iterator[Move]:
    """Each next move, which the caller is to play."""
    for _ in range(STALLED):
        if game.decision is None:
            return
        seat = game.decision.player
        yield choose(game, "easy") if seat is None else bots[seat](game, seed)
    raise RuntimeError(f"The game with seed {seed} has stalled.")


def played(bots: Sequence[Bot], seed: int) -> Game:
    game = new_game(len(bots))
    for move in moves(game, bots, seed):
        game.play(move)
    return game

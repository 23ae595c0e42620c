"""Whole games between bots."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from harz_desktop.bots import choose
from harz_desktop.bots.judgement.player import Player, quick_turn
from harz_desktop.engine import Game, Move
from harz_desktop.system.background import Service

from .releases import release

Bot = Callable[[Game, Sequence[Move], int], Sequence[Move]]
"""Returns its next moves, given the game, the moves so far and the seed."""
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_STALLED = 10_000
"""A game takes about 1,300 moves."""


class Played(NamedTuple):
    moves: list[Move]
    scores: list[int]
    strategies: list[dict[str, float]]
    """For each seat of a training game, the traits that it drew by lot."""


def level(name: str) -> Bot:
    """Returns one of our levels, or for COMMIT:LEVEL one of an old release."""
    commit, _, old_level = name.rpartition(":")
    if commit:
        return lambda game, history, seed: [release(commit).choose(game, history, old_level, seed)]
    return lambda game, _, seed: [choose(game, name, seed)]


def quick(player: Player) -> Bot:
    """Returns the quick player, who saves time by keeping to each turn as it has planned it."""
    return lambda game, _, seed: quick_turn(game, player._replace(seed=seed))


def following(known: list[Move], bot: Bot) -> Bot:
    """Returns the bot, which saves its thinking for as long as the game goes like a known one."""

    def quicker(game: Game, history: Sequence[Move], seed: int) -> Sequence[Move]:
        is_known = history == known[: len(history)]
        return [known[len(history)]] if is_known else bot(game, history, seed)

    return quicker


def rotated(seats: Sequence[_Item], seed: int) -> list[_Item]:
    """Returns the seats moved on by the seed, so that the first sits at -seed."""
    turn = seed % len(seats)
    return [*seats[turn:], *seats[:turn]]


def new_game(players: int) -> Game:
    return Game([f"Seat {seat + 1}" for seat in range(players)])


def play(bots: Sequence[Bot], seed: int) -> Played:
    """Plays a game with a bot in each seat. A refused move or a stall raises an error."""
    game, history = new_game(len(bots)), list[Move]()
    play_on(game, history, bots, seed, until=lambda _: False)
    return Played(history, list(game.scores.values()), [])


def play_on(
    game: Game, history: list[Move], bots: Sequence[Bot], seed: int, until: Callable[[Game], bool]
) -> None:
    """Plays until the game is over or `until` holds, and adds the moves to its history."""
    while (decision := game.decision) and not until(game):
        bot = quick(Player()) if decision.player is None else bots[decision.player]
        for move in bot(game, history, seed):
            game.play(move)
            history.append(move)
        if len(history) > _STALLED:
            raise RuntimeError(f"The game with seed {seed} has stalled.")


def in_parallel(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int | None
) -> Iterator[_Result]:
    """Yields the result for each item, in any order. One job runs in this process."""
    if jobs == 1:
        yield from map(work, items)
        return
    with Service(jobs) as service:
        yield from service.answers([partial(work, item) for item in items])

"""Chance that depends on the seed and the position alone."""

from hashlib import blake2b
from random import Random

from ..engine.position import Position


def dice(position: Position, seed: int) -> Random:
    """Seeded with text, which is hashed the same way in every process."""
    state = position.state
    money = [player.cash for player in state.players]
    money += [position.cash(name) for name in state.companies]
    money += [mine.cash for mine in state.mines.values()]
    moment = state.turn, state.step.value, state.actor, getattr(state.round, "passes", 0)
    return Random(f"{seed} {moment} {money} {state.cards_gone} {len(state.tiles)}")


def taste(seed: int, seat: int, thing: int | str, spread: float) -> float:
    """A factor near 1 by which this seat likes the thing, the same all game long."""
    digest = blake2b(f"{seed} {seat} {thing}".encode(), digest_size=4).digest()
    return 1 + spread * (int.from_bytes(digest) / 2**31 - 1)

"""Chance that depends on the seed and the position alone."""

from random import Random

from ..engine.position import Position


def dice(position: Position, seed: int) -> Random:
    """Seeded with text, which is hashed the same way in every process."""
    state = position.state
    money = [holder.cash for holder in (*state.players, *state.companies.values())]
    moment = state.turn, state.step.value, state.actor, getattr(state.round, "passes", 0)
    return Random(f"{seed} {moment} {money} {state.cards_gone} {len(state.tiles)}")

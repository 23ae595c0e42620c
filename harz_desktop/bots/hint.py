"""What `expert` would do, and what the other moves would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Game, Move
from .expert import think
from .expert.value import outlook
from .levels import choose

_OPTIONS_SHOWN = 4


class Option(NamedTuple):
    moves: Sequence[Move]
    """The move, and those that are to follow it in this turn."""
    loss: int
    """In marks of final lead, against the advised move."""


class Advice(NamedTuple):
    move: Move
    options: tuple[Option, ...] = ()
    """The advised move first, then the next best; empty for a receiver's run."""
    chance: float = 0
    lead: int = 0


def advise(game: Game, seed: int = 0) -> Advice:
    """The move is always that of `choose(game, "expert", seed)`."""
    seat = game.decision.player if game.decision else None
    if seat is None:
        return Advice(choose(game, "expert", seed))
    plans, view = think(game, seed)[:_OPTIONS_SHOWN], outlook(game)
    options = tuple(Option(plan.moves, round(plans[0].merit - plan.merit)) for plan in plans)
    return Advice(plans[0].moves[0], options, view.chances[seat], round(view.leads[seat]))

"""What `expert` would do, and what the other moves would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Game, Move
from .expert import think
from .expert.value import kept_part, outlook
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
    move, most = plans[0].moves[0], plans[0].merit
    options = tuple(
        Option(plan.moves, round((most - plan.merit) * kept_part(game, move))) for plan in plans
    )
    return Advice(move, options, view.chances[seat], round(view.leads[seat]))

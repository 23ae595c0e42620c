"""What `strong` would do, with its reasons as figures."""

from statistics import fmean
from typing import NamedTuple

from ..engine import Game, Move
from .levels import choose
from .strong import think
from .strong.valuation import Valuer, Worth
from .strong.weights import TUNED

__all__ = ["Advice", "Option", "Worth", "advise"]

_OPTIONS_SHOWN = 4


class Option(NamedTuple):
    move: Move
    worth: Worth
    """Of the deciding player, after this move and any that it prepares."""
    lead: int
    """That worth less the mean of the other players'."""


class Advice(NamedTuple):
    move: Move
    options: tuple[Option, ...]
    """The advised move first, then the next best; empty for a receiver's run."""


def advise(game: Game, seed: int = 0) -> Advice:
    """The move is always that of `choose(game, "strong", seed)`."""
    seat = game.decision.player if game.decision else None
    if seat is None:
        return Advice(choose(game, "strong", seed), ())
    valuer, options = Valuer(game, TUNED), []
    for line in think(game, valuer, seed)[:_OPTIONS_SHOWN]:
        worths = valuer.worths(line.after, line.done)
        own = worths.pop(seat)
        own = own._replace(income=own.income + round(line.extra))
        options.append(Option(line.move, own, own.total - round(fmean(w.total for w in worths))))
    return Advice(options[0].move, tuple(options))

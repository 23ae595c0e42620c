"""The level `strong`: tries the promising moves on copies and values what they lead to."""

from collections.abc import Callable

from ...engine import Game, Move, Step
from . import auctions, operating, stock, track
from .lookahead import Line
from .valuation import Valuer
from .weights import TUNED, Weights

_THINKERS: dict[Step, Callable[[Game, Valuer, int], list[Line]]] = {
    Step.PREMIUM_BID: auctions.premium,
    Step.DUTCH_BUY: auctions.dutch,
    Step.CONCESSION_BID: auctions.concession,
    Step.STOCK: stock.turn,
    Step.CONSENT: operating.consent,
    Step.TRACK: track.tile,
    Step.STATION: track.marker,
    Step.SWITCHERS: operating.switchers,
    Step.RUN: track.run,
    Step.PAYOUT: operating.payout,
    Step.BUY_MINE: operating.buy_mine,
    Step.EQUIPMENT: operating.equipment,
    Step.CLOSE: operating.close,
    Step.GROW: operating.grow,
}


def think(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    """The moves that were weighed, the best first."""
    return _THINKERS[game.state.step](game, valuer, seed)


def choose(game: Game, seed: int, weights: Weights = TUNED) -> Move:
    return think(game, Valuer(game, weights), seed)[0].move

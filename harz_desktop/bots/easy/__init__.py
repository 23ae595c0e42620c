"""The level `easy`: rules of thumb, and no look at the positions that a move leads to."""

from collections.abc import Callable

from ...engine import Game, Move, Step
from . import auctions, consent, equipment, operating, stock

_RULES: dict[Step, Callable[[Game, int], Move]] = {
    Step.PREMIUM_BID: auctions.premium,
    Step.DUTCH_BUY: auctions.dutch,
    Step.CONCESSION_BID: auctions.concession,
    Step.STOCK: stock.turn,
    Step.CONSENT: consent.answer,
    Step.TRACK: operating.track,
    Step.STATION: operating.station,
    Step.SWITCHERS: operating.switchers,
    Step.RUN: operating.run,
    Step.PAYOUT: equipment.payout,
    Step.BUY_MINE: operating.buy_mine,
    Step.EQUIPMENT: equipment.buy,
    Step.CLOSE: operating.close,
    Step.GROW: operating.grow,
}


def choose(game: Game, seed: int) -> Move:
    return _RULES[game.state.step](game, seed)

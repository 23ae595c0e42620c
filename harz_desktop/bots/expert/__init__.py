"""The level `expert`: searches whole turns, and judges them by a value learned from self-play."""

from ...engine import Game, Move, Step
from .. import easy
from . import opening, stock, track, turn
from .style import BEST, Plan, Style


def think(game: Game, seed: int, style: Style = BEST) -> list[Plan]:
    """The plans that were weighed, the best first."""
    match game.state.step:
        case Step.PREMIUM_BID:
            return opening.premium(game, style, seed)
        case Step.DUTCH_BUY:
            return opening.dutch(game, style, seed)
        case Step.CONCESSION_BID:
            return stock.concession(game, style)
        case Step.STOCK:
            return stock.turn(game, style)
        case Step.CONSENT:
            return turn.consent(game, style)
        case Step.TRACK:
            return track.tiles(game, style)
        case Step.STATION:
            return track.markers(game, style)
        case Step.RUN:
            return track.run(game, style)
        case Step.SWITCHERS:
            return [Plan([easy.choose(game, seed)], 0)]
    return turn.plans(game, style)


def choose(game: Game, seed: int, style: Style = BEST) -> Move:
    return think(game, seed, style)[0].moves[0]

"""The level `expert`: searches whole turns, and judges them by a value learned from self-play."""

from ...engine import Game, Move, Step
from .. import easy
from ..chance import taste
from ..choices import seat_of
from ..schedule import rounds_left
from . import opening, stock, track, turn
from .style import BEST, Plan, Style, best_first

_WHIMSICAL = (
    Step.CONCESSION_BID,
    Step.STOCK,
    Step.PAYOUT,
    Step.BUY_MINE,
    Step.EQUIPMENT,
    Step.GROW,
)


def think(game: Game, seed: int, style: Style = BEST) -> list[Plan]:
    """The plans that were weighed, the best first. Seed 0 has no whims."""
    plans = _plans(game, seed, style)
    if not seed or len(plans) == 1 or game.state.step not in _WHIMSICAL:
        return plans
    # Not the position, so that two lines have the same whims where they meet the same choice.
    now, seat, most = game.state.round, seat_of(game), style.whim * rounds_left(game)
    when = game.state.turn, getattr(now, "number", 0), now.actor
    return best_first(
        Plan(moves, merit + taste(seed, seat, f"{when} {moves[0]}", most) - 1)
        for moves, merit in plans
    )


def _plans(game: Game, seed: int, style: Style) -> list[Plan]:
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

"""`expert` as it plays on from a reviewed decision."""

from functools import partial

from ...analysis.review.branch import Branch, Stop
from ...engine import Game, Move
from ..expert import choose
from ..expert.style import BEST, Style
from ..expert.value import leads_of, outlook, worths_in
from ..runs import good_run

_QUICK = Style(hasty=True, whim=20)
_RECEIVERS_BUDGET = 100


def quick_move(game: Game, seed: int = 0) -> Move:
    """With track and markers by rule of thumb. Any seed but 0 may pick the second best."""
    assert game.decision
    if game.decision.player is None:
        return good_run(game, str(game.operator), _RECEIVERS_BUDGET)
    return choose(game, seed, _QUICK)


def lead_of(game: Game, seat: int) -> float:
    """By the worths that `expert` compares. Exact once the game is over."""
    if game.finished:
        return outlook(game).leads[seat]
    return float(leads_of(worths_in(game, BEST))[seat])


def played_out(
    played: Game, better: Game, seat: int, seed: int, stop: Stop = lambda _: False
) -> float:
    """By how much the seat's lead is greater after the better move, with one seed for both."""
    player = partial(quick_move, seed=seed)
    ends = [Branch(game).play_on(player, stop).game for game in (played, better)]
    return lead_of(ends[1], seat) - lead_of(ends[0], seat)

"""`expert` as it plays on from a reviewed decision."""

from functools import partial

from ...analysis.review.branch import Branch, Stop
from ...engine import Game, Move
from ..chance import taste
from ..expert import think
from ..expert.style import BEST, Plan, Style
from ..expert.value import leads_of, outlook, worths_in
from ..runs import good_run
from ..schedule import rounds_left

_QUICK = Style(hasty=True)
_RECEIVERS_BUDGET = 100
_WHIM = 20
"""For each round left, up to so many marks go on or off a plan's merit, so that playouts differ."""


def quick_move(game: Game, seed: int = 0) -> Move:
    """With track and markers by rule of thumb. Any seed but 0 may pick the second best."""
    assert game.decision
    if (seat := game.decision.player) is None:
        return good_run(game, str(game.operator), _RECEIVERS_BUDGET)
    plans, now = think(game, seed, _QUICK), game.state.round
    if not seed or len(plans) == 1:
        return plans[0].moves[0]
    # Not the position, so that two lines have the same whims where they meet the same choice.
    when = game.state.turn, getattr(now, "number", 0), now.actor
    whim = _WHIM * (1 + rounds_left(game))

    def liking(plan: Plan) -> float:
        return plan.merit + taste(seed, seat, f"{when} {plan.moves[0]}", whim)

    return max(plans, key=liking).moves[0]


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

"""`expert` as it plays on from a reviewed decision."""

from functools import partial

from ...analysis.review.branch import Branch
from ...engine import Game, Move
from ..chance import taste
from ..expert import think
from ..expert.style import Plan, Style
from ..expert.value import outlook
from ..runs import good_run

_QUICK = Style(hasty=True)
_RECEIVERS_BUDGET = 100
_WHIM = 40
"""Up to so many marks are added to a plan's merit or taken from it, so that playouts differ."""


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

    def liking(plan: Plan) -> float:
        return plan.merit + taste(seed, seat, f"{when} {plan.moves[0]}", _WHIM)

    return max(plans, key=liking).moves[0]


def played_out(played: Game, better: Game, seat: int, seed: int) -> float:
    """By how much the seat's final lead is greater after the better move, with one seed."""
    player = partial(quick_move, seed=seed)
    ends = [Branch(game).play_on(player, lambda _: False).game for game in (played, better)]
    return outlook(ends[1]).leads[seat] - outlook(ends[0]).leads[seat]

"""The level `random`: any legal choice, short of those that could go round in circles."""

from msgspec.structs import replace

from ..engine import BidPremium, CloseMine, Game, Move, Pass, Scrap, SellShares, Step, SwapSwitchers
from ..engine.assets.mines import swap_gain
from ..engine.moves import PricedMove
from .choices import all_choices, decision_of, dice, good_run, may_propose

_ODDS: dict[type, float] = {BidPremium: 0.2, CloseMine: 0.02, Scrap: 0.1, SellShares: 0.2}
"""Ruinous moves are rare, or nobody would have the means to reach the later parts of the game."""


def choose(game: Game, seed: int) -> Move:
    """Draws a kind of move first, so that the kinds with many variants don't crowd out the rest."""
    decision = decision_of(game)
    if decision.step is Step.RUN:
        return good_run(game, budget=0)
    kinds: dict[type, list[Move]] = {Pass: [Pass()]} if decision.may_pass else {}
    for choice in all_choices(game):
        if not _pointless(game, choice) and may_propose(game, choice):
            kinds.setdefault(type(choice), []).append(choice)
    rng = dice(game, seed)
    [kind] = rng.choices(list(kinds), [_ODDS.get(kind, 1) for kind in kinds])
    move = rng.choice(kinds[kind])
    if isinstance(move, PricedMove):
        prices = decision.prices(move)
        return replace(move, price=prices[int(len(prices) * rng.random() ** 6)])
    return move


def _pointless(game: Game, move: Move) -> bool:
    """Tells whether the move gains nothing. With no memory, a bot could repeat it for ever."""
    return isinstance(move, SwapSwitchers) and swap_gain(game, move) <= 0

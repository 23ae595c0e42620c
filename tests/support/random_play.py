"""Seeded games whose moves come from `Game.decision` alone."""

import random
from collections import defaultdict

from msgspec.structs import replace

from harz_desktop.engine import BidPremium, CloseMine, Game, Pass, Scrap, SellShares

_NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil"]
# Moves that undo a game's progress are rare, so that the games get to the late rules.
_WEIGHTS = {Pass: 0.5, BidPremium: 0.3, SellShares: 0.1, Scrap: 0.05, CloseMine: 0.01}


def random_move(decision, rng):
    """First a kind of move, then one of that kind, mostly at a low price."""
    by_kind = defaultdict(list)
    for move in (*decision.choices, *[Pass()] * decision.may_pass):
        by_kind[type(move)].append(move)
    (kind,) = rng.choices(list(by_kind), [_WEIGHTS.get(kind, 1) for kind in by_kind])
    move = rng.choice(by_kind[kind])
    if prices := decision.prices(move):
        return replace(move, price=prices[int(len(prices) * rng.random() ** 6)])
    return move


def random_game(players, seed):
    """Yields the game with its next move, which is then played. It is the same `Game` each time."""
    game, rng = Game(_NAMES[:players]), random.Random(seed)
    while decision := game.decision:
        move = random_move(decision, rng)
        yield game, move
        game.play(move)

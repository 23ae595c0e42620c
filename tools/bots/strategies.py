"""Whole strategies, dealt by lot. A table of equals would never leave its own habits."""

from collections.abc import Iterable
from functools import cache
from random import Random

import numpy as np

from harz_desktop.bots.judgement.player import WHIM, Player
from harz_desktop.bots.judgement.value import leads_of
from harz_desktop.bots.judgement.weights import Weights
from harz_desktop.bots.schedule import rounds_left
from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    BuyMachines,
    BuyMine,
    BuyShare,
    BuySwitcher,
    BuyTrain,
    BuyUsed,
    FormMiningCompany,
    FoundRailway,
    Game,
    Grow,
    Move,
    PayOut,
    SellShares,
)

from .games import Played

Strategy = dict[str, float]
"""For each trait, by how many steps the seat leans towards it or away from it."""

_STEPS = {
    "premium": 25,
    "mines": 12,
    "opening concession": 40,
    "concession": 35,
    "found": 15,
    "found dear": 15,
    "form": 25,
    "buy share": 10,
    "sell": 12,
    "pay out": 8,
    "buy mine": 20,
    "machines": 12,
    "switcher": 8,
    "train": 15,
    "used piece": 15,
    "grow": 20,
}
"""The marks of one step in each trait, for each operating round left."""
_TRAITS: dict[type, str] = {
    BidPremium: "premium",
    BidConcession: "concession",
    FormMiningCompany: "form",
    BuyShare: "buy share",
    SellShares: "sell",
    BuyMine: "buy mine",
    BuyMachines: "machines",
    BuySwitcher: "switcher",
    BuyTrain: "train",
    BuyUsed: "used piece",
    Grow: "grow",
}
_ITEM_STEP = 25
"""The same for each mine of the start auction. For a concession it is twice as much."""
_FAD = 6
"""A fitful seat shuns or craves a trait by so many steps for a turn."""


def _traits_of(move: Move) -> list[tuple[str, float]]:
    """Returns the traits that the move shows, each with how strongly."""
    match move:
        case BuyItem(item):
            kind, size = ("mines", 1) if isinstance(item, int) else ("opening concession", 2)
            return [(kind, 1), (f"item {item}", size)]
        case FoundRailway(_, price):
            return [("found", 1), ("found dear", (price - 200) / 50)]
        case PayOut(kind):
            return [("pay out", {"all": 1, "half": 0.5, "nothing": 0}[kind])]
    return [(_TRAITS[type(move)], 1)] if type(move) in _TRAITS else []


def liking(strategy: Strategy, game: Game, move: Move) -> float:
    """Returns the marks by which a seat with this strategy overrates the move."""
    marks = sum([strategy.get(t, 0) * _STEPS.get(t, _ITEM_STEP) * n for t, n in _traits_of(move)])
    return marks and marks * rounds_left(game)


def drawn(rng: Random, weights: Weights, items: Iterable[int | str]) -> tuple[Player, Strategy]:
    """Returns a player with a strategy, and a price of its own for each item at the start."""
    traits = [*_STEPS, *[f"item {item}" for item in items]]
    strategy: Strategy = {trait: rng.choice((-1, 1)) for trait in traits}
    is_fitful, lot = rng.random() < 0.2, rng.random()

    @cache
    def in_turn(turn: int) -> Strategy:
        dice = Random(f"{lot} {turn}")
        fads = [trait for trait in _STEPS if is_fitful and turn > 1 and dice.random() < 0.12]
        return strategy | {trait: dice.choice((-_FAD, _FAD)) for trait in fads}

    def own_liking(game: Game, move: Move) -> float:
        return liking(in_turn(game.turn), game, move)

    return Player(noise=WHIM, liking=own_liking, weights=weights), strategy


def effects(games: Iterable[Played]) -> list[str]:
    """Returns a line for each trait, with what a step towards it does to the final lead.

    A trait with a clear effect is a habit that would beat the value.
    """
    played = list(games)
    names = sorted({trait for game in played for each in game.strategies for trait in each})
    steps, leads = list[list[float]](), list[float]()
    for game in played:
        own = [[each.get(trait, 0) for trait in names] for each in game.strategies]
        steps += np.transpose([leads_of(column) for column in np.transpose(own)]).tolist()
        leads += leads_of(game.scores)
    gains = np.linalg.lstsq(steps, leads, rcond=None)[0]
    errors = 2 * np.std(leads) / np.sqrt(np.square(steps).sum(axis=0) * 3 / 4 + 1)
    return [
        f"{trait:32}{gain:6.0f} ± {error:.0f}"
        for trait, gain, error in zip(names, gains, errors, strict=True)
    ]

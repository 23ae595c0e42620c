"""Trains the start auction: what the things bought are worth, and how long to wait for them."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from harz_desktop.bots.judgement import evaluate
from harz_desktop.bots.judgement.opening import is_opening, prices
from harz_desktop.bots.judgement.player import WHIM, Player
from harz_desktop.bots.judgement.portfolio import portfolios, seat_figures
from harz_desktop.bots.judgement.value import leads_of
from harz_desktop.bots.judgement.weights import Array, Weights
from harz_desktop.engine import Game, Move
from harz_desktop.engine.rounds.dutch_auction import unsold_items

from .calibration import against_others, ridge
from .games import Bot, Played, in_parallel, new_game, play_on, quick
from .habits import seated
from .strategies import liking

_JUDGED_TURNS = 6, 7
"""The value at the start of these turns foretells the result without a bias, and has less luck."""
_SPREADS = 0.3, 1, 2
"""In each game the seats' prices scatter by one of these numbers of a strategy's steps."""
_GUEST_TABLES = 0.2
"""The part of all auctions in which one seat bids against guests in all others."""
_PULL_TO_OLD, _PULL_TO_SHARED = 3e4, 3e6
_TRIALS = 32
_STRIDE = 0.4
"""How far a step of the search goes. A trial changes each weight by about 1."""


def _bidders(
    rng: Random, own: Sequence[Bot], guests: Sequence[str], kept_seat: int
) -> Sequence[Bot]:
    """Returns these bots, of which guests at times replace all but one."""
    if rng.random() >= _GUEST_TABLES:
        return own
    guest = seated(rng.choice(guests))
    return [bot if seat == kept_seat else guest for seat, bot in enumerate(own)]


def _auction(bots: Sequence[Bot], seed: int) -> tuple[Game, list[Move]]:
    game, history = new_game(len(bots)), list[Move]()
    play_on(game, history, bots, seed, until=lambda now: not is_opening(now))
    return game, history


def short_game(weights: Weights, guests: Sequence[str], players: int, seed: int) -> Played:
    """Plays an auction at prices dealt by lot, and the first turns after it.

    Returns the auction's moves. The scores are estimates, and right only in their differences.
    """
    rng, plain = Random(seed), Player(noise=WHIM, weights=weights)
    traits = ["premium", *[f"item {item}" for item in unsold_items(new_game(players))]]
    spread = rng.choice(_SPREADS)
    strategies = [{trait: rng.gauss(0, spread) for trait in traits} for _ in range(players)]
    dealt = [quick(plain._replace(liking=partial(liking, each))) for each in strategies]
    bots = _bidders(rng, dealt, guests, rng.randrange(players))
    game, auction = _auction(bots, seed)
    history, leads = [*auction], []
    for turn in _JUDGED_TURNS:
        play_on(game, history, [quick(plain)] * players, seed, partial(_has_reached, turn))
        leads.append(evaluate(game, weights).leads)
    scores = np.mean(leads, axis=0) * (players - 1) / players
    followed = [each if bot in dealt else {} for each, bot in zip(strategies, bots, strict=True)]
    return Played(auction, [round(score) for score in scores], followed)


def _has_reached(turn: int, game: Game) -> bool:
    return game.turn >= turn


def with_prices(weights: Weights, games: Sequence[Played]) -> Weights:
    """Fits the `opening` weights to all games, and then those of each number of players."""
    old = weights.arrays["opening"]
    rows = np.concatenate([_figures(game) for game in games])
    leads = np.concatenate([leads_of(game.scores) for game in games])
    players = np.concatenate([[len(game.scores)] * len(game.scores) for game in games])
    shared = ridge(rows * players[:, None] / 4, leads * players / 4, old.mean(axis=0), _PULL_TO_OLD)
    own = [(rows[players == count], leads[players == count]) for count in range(len(old))]
    table = np.array([ridge(*each, shared, _PULL_TO_SHARED) for each in own])
    return Weights(weights.arrays | {"opening": table})


def _figures(played: Played) -> Array:
    game = new_game(len(played.scores))
    for move in played.moves:
        game.play(move)
    return against_others(np.array([seat_figures(game, own) for own in portfolios(game)]))


def with_prospects(
    weights: Weights, guests: Sequence[str], seeds: range, jobs: int | None
) -> Weights:
    """Moves the `prospects` weights towards those that do best against themselves.

    This is an evolution strategy on auctions alone, each judged by the `opening` weights.
    """
    old = weights.arrays["prospects"]
    searched = dict(in_parallel(partial(_search, weights, guests, seeds), (5, 4, 3, 2), jobs))
    table = np.array([searched.get(players, row) for players, row in enumerate(old)])
    return Weights(weights.arrays | {"prospects": table})


def _search(
    weights: Weights, guests: Sequence[str], seeds: range, players: int
) -> tuple[int, Array]:
    """Returns the number of players, and the mean of their weights in the search's later half."""
    path = [weights.arrays["prospects"][players]]
    with threadpool_limits(1):
        for first in seeds[::_TRIALS]:
            trials = range(first, min(first + _TRIALS, seeds.stop))
            current = _with_row(weights, path[-1])
            slope = np.sum([_slope(current, guests, players, seed) for seed in trials], axis=0)
            path.append(path[-1] + _STRIDE * slope / (np.linalg.norm(slope) or 1))
    return players, np.mean(path[len(path) // 2 :], axis=0)


def _with_row(weights: Weights, row: Array) -> Weights:
    table = np.tile(row, (len(weights.arrays["prospects"]), 1))
    return Weights(weights.arrays | {"prospects": table})


def _slope(weights: Weights, guests: Sequence[str], players: int, seed: int) -> Array:
    """Returns a random change of one seat's weights, times what it gains over the opposite one."""
    row, seat, leads = weights.arrays["prospects"][players], seed % players, []
    change = np.random.default_rng(seed).normal(size=len(row))
    for tried in row + change, row - change:
        own = [weights] * players
        own[seat] = _with_row(weights, tried)
        bots = [quick(Player(noise=WHIM, weights=each)) for each in own]
        game, _ = _auction(_bidders(Random(seed), bots, guests, seat), seed)
        leads.append(leads_of([*map(prices(game, weights).worth, portfolios(game))])[seat])
    return change * (leads[0] - leads[1])

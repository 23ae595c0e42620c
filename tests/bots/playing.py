"""Bots' games, and positions out of them."""

from functools import cache

from harz_desktop.bots import choose
from harz_desktop.engine import Game, HouseRules
from harz_desktop.engine.table import Table

NAMES = ["Ada", "Ben", "Cleo", "Dan", "Eva"]


def play_on(game, levels, seed=0):
    """Each position with its move and events. A refused move or a stall fails the test."""
    history = []
    while not game.finished:
        before, move = game.copy(), choose(game, levels[game.decision.player or 0], seed)
        history.append((before, move, game.play(move)))
        assert len(history) < 20_000
    return history


@cache
def whole_game(*levels, seed=0):
    """The finished game and its history, shared between tests."""
    game = Game(NAMES[: len(levels)])
    return game, play_on(game, levels, seed)


def veteran_game():
    return whole_game(*["veteran"] * 4)


def easy_game():
    return whole_game(*["easy"] * 4)


def edited(game, change):
    """A copy of the game, with what `change` does to a table."""
    table = Table(game)
    change(table)
    return game.at(table.state)


def under(game, **rules):
    """The same position under other house rules."""
    return Game(game.names, HouseRules(**rules)).at(game.state)

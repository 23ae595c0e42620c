"""Short batches, and bots that go wrong. Worker processes import this module."""

import os
import time
from functools import cache

from harz_desktop.analysis.profits import events_with_profits
from harz_desktop.bots import choose
from harz_desktop.bots.simulation.measuring import measure
from harz_desktop.bots.simulation.plan import BatchPlan, history_of
from harz_desktop.engine import BidPremium, EndGame, Game, Pass, Step
from harz_desktop.engine.replay import Cue
from harz_desktop.records import load
from tests.support.games import OWN_PATHS

CRASHES, REFUSED, DIES, HANGS = 2, 3, 5, 6


def new_plan(games, levels=("random", "easy"), **more):
    start = Game([f"P{seat}" for seat in range(len(levels))])
    return BatchPlan(levels, range(1, games + 1), (start,), **more)


@cache
def late_record(moves_left=25):
    """A game of three, shortly before its end."""
    record = load(OWN_PATHS["sim_05"])
    record.go_to(record.path(record.current)[-moves_left].id)
    return record


def late_plan(games, levels=("random", "easy", "random"), **more):
    record = late_record()
    history = history_of(record, record.current)
    return BatchPlan(levels, range(1, games + 1), (record.game,), history, **more)


def events_of(record):
    moves = [(Cue(node.step, node.actor), node.move) for node in record.path(record.current)]
    return events_with_profits(Game(record.names, record.house_rules), moves)


def measured(record, levels):
    """The figures and the course of a recorded game."""
    moves = len(record.path(record.current))
    return measure(record.game, events_of(record), moves, new_plan(1, levels), levels)


def quitting_bot(game, level, seed):
    return EndGame()


def faulty_bot(game, level, seed):
    if game.state.step is Step.PREMIUM_BID:
        return choose(game, level, seed)
    if seed == CRASHES:
        raise KeyError("no such mine")
    if seed == REFUSED:
        return BidPremium(-5)
    if seed == DIES:
        os._exit(7)
    if seed == HANGS:
        time.sleep(600)
    return EndGame()


def sore_loser(game, level, seed):
    if level != "own":
        return choose(game, level, seed)
    return Pass() if game.state.step is Step.PREMIUM_BID else faulty_bot(game, level, seed)


def bot_that_hangs_first(game, level, seed):
    if seed == 1:
        time.sleep(600)
    return EndGame()

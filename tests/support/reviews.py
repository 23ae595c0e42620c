"""A short game with a mistake that no set of weights can miss: a run short of the best."""

from functools import cache

from msgspec.structs import replace

from harz_desktop.analysis.turn_ahead import steps_ahead
from harz_desktop.bots.review.judging import Gap
from harz_desktop.bots.review.review import Review
from harz_desktop.engine import PayOut, Run, Step
from tests.support.sessions import played_up_to, record_before


def before_short_run():
    """The record just before the run, and that run with too few routes."""
    record = played_up_to(record_before("sim_17", lambda node: isinstance(node.move, Run), 1))
    game = record.game
    best = game.best_run(game.operator)
    runs = (Run(routes) for routes in [(), *((route,) for route in best.routes)])
    return record, next(run for run in runs if game.check(run) is None)


def finish_turn(play, game):
    """`game()` is the position of the moment."""
    if game().state.step is Step.PAYOUT:
        play(PayOut("all"))
    for move in steps_ahead(game())[1]:
        play(move)


def short_run_game():
    record, run = before_short_run()
    record.play(run)
    finish_turn(record.play, lambda: record.game)
    return record


def reviewed(record, last=None):
    """With `last`, only so many turns are judged, and those before pass for right."""
    review = Review(record, record.current)
    review.found |= {turn.key: () for turn in review.turns[: -last if last else 0]}
    for part in review.parts():
        review.found |= part()
    return review


def refuted(turn, mistake):
    """Stands in for playouts that find nothing wrong with the played turn."""
    return replace(mistake, gap=Gap(10, 100, 12))


@cache
def short_run_review():
    """Only the short run is listed, whatever the weights think of the rest of its turn."""
    review = reviewed(short_run_game(), last=1)
    key = review.turns[-1].key
    review.found[key] = tuple(mistake for mistake in review.found[key] if mistake.missed)
    return review

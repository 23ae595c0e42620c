"""Positions in which the `expert` of release 0.1.0 played weakly, from a game that it lost."""

from functools import cache
from pathlib import Path

from harz_desktop.analysis.previews import supposing
from harz_desktop.bots import choose
from harz_desktop.bots.review.judging import estimates, gap_between
from harz_desktop.engine import BidConcession, BuyShare, Pass, PayOut, Step
from harz_desktop.records import load


@cache
def lost_game():
    return load(Path(__file__).with_name("expert-loses.harz"))


def before(number):
    record = lost_game()
    return record.game_before(record.path(record.current)[number - 1].id).copy()


def test_no_share_is_bought_that_a_rival_is_about_to_dump():
    assert choose(before(160), "expert") == Pass()


def test_a_concession_is_not_let_go_for_its_least_price():
    assert choose(before(411), "expert") == BidConcession("SHE", 110)


def test_no_marker_is_placed_that_turns_inactive_at_once():
    assert choose(before(628), "expert") == Pass()


def test_the_last_stock_round_takes_the_scarce_share_that_returns_more():
    move = choose(before(793), "expert")
    assert isinstance(move, BuyShare) and move.company == "SN"


def test_track_that_points_at_a_town_is_finished_with_a_marker():
    game = before(737)
    revenue = game.best_run("NWE").revenue
    while game.state.step is not Step.RUN:
        game.play(choose(game, "expert"))
    assert game.best_run("NWE").revenue >= revenue + 180


def test_playouts_see_the_track_that_a_kept_profit_pays_for():
    game = before(836)
    assert (game.state.step, game.cash("NWE")) == (Step.PAYOUT, 60)
    game = game.at(supposing(game, "NWE", holdings=(0, 0, 5, 0)).state)
    turns = [(PayOut("all"),), (PayOut("half"),)]
    by_value, played_out = (estimates(game, turns, playouts) for playouts in (0, 2))
    assert gap_between(*played_out).marks < gap_between(*by_value).marks / 2

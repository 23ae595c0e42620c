"""The tools that train and measure the bots."""

import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from click.testing import CliRunner

from harz_desktop.bots.judgement import evaluate
from harz_desktop.bots.judgement.weights import Weights, shipped
from harz_desktop.engine.state import ConcessionAuction
from tests.bots.playing import easy_game
from tools.bots import measure, training
from tools.bots.experience import Experience, experience
from tools.bots.games import Played, level, play
from tools.bots.habits import HABITS, seated
from tools.bots.learning import Lessons
from tools.bots.releases import Release


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_makes_legal_moves(habit):
    for before, _, _ in easy_game()[1][::61]:
        if before.decision.player is not None:
            (move,) = seated(f"easy+{habit}")(before, [], 0)
            assert before.check(move) is None


def test_a_last_share_is_credited_with_its_last_dividend_and_price():
    game, history = easy_game()
    learned = experience(Played([move for _, move, _ in history], [0] * 4, []), seed=0)
    ends = learned.paid[(learned.following < 0) & (learned.stock_rounds == 0)]
    assert game.state_railway.price + 10 * game.state_railway.train.size in ends
    followed = learned.following >= 0
    assert (learned.following[followed] > np.flatnonzero(followed)).all()


def test_the_fits_see_no_position_with_a_standing_bid():
    played = Played([move for _, move, _ in easy_game()[1]], [0] * 4, [])
    with patch("tools.bots.experience._MOVES_APART", 1):
        rounds = [state.round for state in experience(played, seed=0).states]
    auctions = [each for each in rounds if isinstance(each, ConcessionAuction)]
    assert auctions and not any(each.lot for each in auctions)


def test_targets_weigh_early_money_and_blend_in_the_next_estimate():
    columns = np.zeros((2, 1)), np.array([1, -1]), np.array([100, 1000]), np.array([2, 0])
    lessons = Lessons([Experience(*columns, [], 0, [])] * 2, money=np.array([1, 2, 3]))
    assert lessons.targets(np.array([0, 2, 0, 1])) == pytest.approx([1.5, 1, 1.3, 1])


@pytest.mark.parametrize(
    ("options", "fitted", "kept"),
    [
        ([], ("weights0", "lead", "money", "doubt"), "opening"),
        (["--opening"], ("opening", "prospects"), "lead"),
    ],
)
def test_training_changes_the_arrays_that_it_fits_and_resumes(tmp_path, options, fitted, kept):
    arguments = [str(tmp_path), "--rounds", "1", "--games", "2", "--jobs", "1", *options]
    first = CliRunner().invoke(training.main, arguments, catch_exceptions=False)
    again = CliRunner().invoke(training.main, arguments, catch_exceptions=False)
    assert "round-1.npz" in first.output
    assert not again.output
    learned = Weights.read(next(tmp_path.rglob("round-1.npz")))
    for name in fitted:
        assert (learned.arrays[name] != shipped().arrays[name]).any()
    assert (learned.arrays[kept] == shipped().arrays[kept]).all()
    assert sum(evaluate(easy_game()[1][400][0], learned).chances) == pytest.approx(1)


def test_a_release_plays_through_its_pipe_as_it_would_here():
    installed = Release(Path(sys.executable))

    def piped(game, history, seed):
        return [installed.choose(game, history, "random", seed)]

    for seed in (1, 2):
        assert play([piped, level("random")], seed) == play([level("random")] * 2, seed)
    installed.close()


def test_a_match_counts_the_first_seat_wherever_it_sits_and_resumes(tmp_path):
    arguments = ["match", "easy", "random", "--players", "2", "--games", "2", "--jobs", "1"]
    first, again = (
        CliRunner().invoke(measure.main, [*arguments, "--keep", str(tmp_path)]) for _ in range(2)
    )
    assert "wins 2 of 2" in first.output
    assert again.output == first.output
    assert len(list(tmp_path.glob("*.harz"))) == 2


def test_the_openings_show_each_item_with_its_buyers_lead():
    arguments = ["openings", "easy", "--players", "2", "--games", "2", "--jobs", "1"]
    assert "12  sold 2 times, premium " in CliRunner().invoke(measure.main, arguments).output

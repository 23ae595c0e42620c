"""What holds for every level: legal moves, no stall, and the same move for the same question."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from harz_desktop.analysis.accounts import sale_proceeds
from harz_desktop.bots import LEVELS, choose
from harz_desktop.engine import EndGame, Game, HouseRules, IllegalMove, Step, events
from harz_desktop.engine.network.railway_map import operating_map
from harz_desktop.engine.network.search import best_run
from tests.bots.playing import (
    NAMES,
    easy_game,
    edited,
    play_on,
    veteran_game,
    whole_game,
)
from tests.support.edits import random_edit
from tests.support.games import opened
from tests.support.random_rules import random_rules


@pytest.mark.parametrize(
    "levels",
    [
        ("random", "random"),
        ("strong", "random"),
        ("random", "easy", "random"),
        ("random", "strong", "easy", "random", "easy"),
    ],
)
def test_any_mix_of_levels_plays_to_the_end(levels):
    game, _ = whole_game(*levels, seed=7)
    assert game.state.round.ending != "early"


def test_random_comes_to_every_kind_of_decision():
    games = [whole_game(*["random"] * 3, seed=seed) for seed in range(5)]
    steps = {before.decision.step for _, history in games for before, _, _ in history}
    assert steps == set(Step) - {Step.EARN, Step.GAME_OVER}


@pytest.mark.parametrize(
    ("level", "every"), [("random", 7), ("easy", 7), ("medium", 7), ("expert", 97)]
)
@pytest.mark.parametrize("name", ["sim_05", "sim_17", "sim_28"])
def test_a_bot_can_take_over_anywhere_in_a_recorded_game(name, level, every):
    record = opened(name).record
    for node in list(record.nodes)[:-1:every]:
        game = record.game_at(node)
        state = game.state
        assert game.check(choose(game, level)) is None
        assert game.state is state


@pytest.mark.parametrize(("level", "played"), [("easy", easy_game), ("veteran", veteran_game)])
def test_a_pickled_position_gets_the_same_move_in_any_order(level, played):
    for before, move, _ in played()[1][::-11]:
        assert choose(pickle.loads(pickle.dumps(before)), level) == move


def test_experts_move_does_not_depend_on_what_it_was_asked_before():
    games = [before for before, _, _ in veteran_game()[1][150::131]]
    forwards = [choose(game, "expert", 1) for game in games]
    backwards = [choose(pickle.loads(pickle.dumps(game)), "expert", 1) for game in games[::-1]]
    assert forwards == backwards[::-1]


def test_another_process_with_other_hashes_plays_the_same_game():
    levels = ("strong", "easy", "random", "veteran", "medium")
    program = (
        "from tests.bots.playing import whole_game\n"
        f"print([move for _, move, _ in whole_game(*{levels}, seed=3)[1]])"
    )
    other = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == str([move for _, move, _ in whole_game(*levels, seed=3)[1]])


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_give_different_openings(level):
    def opening(seed):
        game = Game(NAMES[:4])
        while game.decision.step in (Step.PREMIUM_BID, Step.DUTCH_BUY):
            game.play(choose(game, level, seed))
        return tuple(mine.player for mine in game.state.mines.values())

    assert len({opening(seed) for seed in range(4)}) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_receiver_gets_the_proven_best_run(level):
    late = [before for before, _, _ in easy_game()[1] if before.decision.step is Step.RUN][-3]
    game = edited(late, lambda t: t.set_company(t.operator, president=None, receivership=True))
    best = best_run(operating_map(game))
    assert game.decision.player is None
    assert best.proven
    assert choose(game, level).revenue == best.run.revenue


@pytest.mark.parametrize("seed", [1, 2])
def test_games_under_wild_house_rules_reach_their_end(seed):
    game = Game(NAMES[:3], random_rules(Random(seed)))
    play_on(game, (*LEVELS[2 * seed - 2 :][:2], "veteran"), seed)
    assert game.finished


def test_edited_positions_get_legal_moves():
    rng, tried = Random(0), 0
    for before, _, _ in easy_game()[1][100::6]:
        game = before.copy()
        for _ in range(6):
            with suppress(IllegalMove):
                game.play(random_edit(game, rng))
        if game.state != before.state and not game.finished:
            for level in ("random", "easy", "veteran" if tried % 12 else "expert"):
                assert game.check(choose(game, level)) is None
            tried += 1
    assert tried > 50


def test_an_unknown_level_and_a_finished_game_are_errors():
    game = Game(NAMES[:2])
    with pytest.raises(ValueError, match="no level 'hard'"):
        choose(game, "hard")
    game.play(EndGame())
    with pytest.raises(ValueError, match="over"):
        choose(game, "easy")


@pytest.mark.parametrize("level", [level for level in LEVELS if level != "random"])
@pytest.mark.parametrize(
    "figures",
    [
        {"mine.12.revenue.machine_1": 250},
        {"mine.15.revenue.machine_1": 900},
        {"starting_cash.5": 300},
        {"company.HW.bonus": 500},
    ],
    ids=lambda figures: next(iter(figures)),
)
def test_a_premium_bid_leaves_the_price_of_a_mine(level, figures):
    game = Game(NAMES, HouseRules(figures=figures))
    while game.decision.step is Step.PREMIUM_BID:
        game.play(choose(game, level, 1))
    assert any(move.item in game.mines for move in game.decision.choices)
    # A level with noise may still prefer a concession that it rates nearly as high.
    assert level in ("medium", "strong") or choose(game, level, 1).item in game.mines


def test_a_bid_for_a_concession_leaves_the_price_of_a_share():
    game = Game(NAMES, HouseRules(figures={"mine.12.revenue.machine_1": 250}))
    means = []
    while len(means) < 3:
        for event in game.play(choose(game, "veteran", 1)):
            if isinstance(event, events.ConcessionWon):
                means.append(game.players[event.player].cash + sale_proceeds(game, event.player))
    assert min(means) >= 120

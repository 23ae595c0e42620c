"""The engine's speed. Run with `python3 packaging/start.py test tests/benchmarks/test_engine.py`.

The clock is the process's CPU time, so other work on the machine disturbs it little.
"""

import time

import pytest

from harz_desktop.engine import LayTile, Step
from harz_desktop.records.files import open_game
from tests.support.games import PATHS, needs_shared, opened
from tests.support.random_play import random_game

pytestmark = pytest.mark.benchmark(timer=time.process_time)

GAMES = [pytest.param("real_4p", marks=needs_shared), "sim_05"]


def late_track_steps(name):
    """The last ten positions in which a railway laid a tile."""
    record = opened(name).record
    lays = [n for n in record.nodes.values() if type(n.move) is LayTile and type(n.actor) is str]
    return [record.game_before(node.id) for node in lays[-10:]]


def unindexed(game):
    """The game without its index of the track or its choices."""
    fresh = game.copy()
    fresh._track = fresh._decision = None
    return fresh


@pytest.mark.parametrize("name", GAMES)
def test_reading_and_replaying_with_every_move_checked(benchmark, name):
    assert benchmark.pedantic(open_game, [PATHS[name]], rounds=20, warmup_rounds=1).game.finished


@pytest.mark.parametrize("name", GAMES)
def test_copying_a_late_game(benchmark, name):
    game = late_track_steps(name)[-1]
    assert benchmark.pedantic(game.copy, rounds=20, iterations=5000).state == game.state


@pytest.mark.parametrize("name", GAMES)
def test_all_legal_tiles_late_in_the_game(benchmark, name):
    """In the position with the most choices."""
    game = max(late_track_steps(name), key=lambda game: len(game.decision.choices))
    assert game.decision.step is Step.TRACK
    tiles = benchmark.pedantic(lambda: unindexed(game).decision.choices, rounds=20, iterations=10)
    assert tiles == game.decision.choices


def test_a_random_game_with_all_choices_listed(benchmark):
    moves = benchmark.pedantic(lambda: sum(1 for _ in random_game(4, seed=1)), rounds=5)
    benchmark.extra_info["moves"] = moves
    assert moves > 300

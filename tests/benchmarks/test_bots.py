"""The bots' speed. Run with `python3 packaging/start.py test tests/benchmarks/test_bots.py`.

The clock is the process's CPU time, so other work on the machine disturbs it little.
"""

import time
from itertools import count

import pytest

from harz_desktop.bots import LEVELS, choose
from harz_desktop.engine import Game, Step
from tests.bots.playing import NAMES, play_on, veteran_game

pytestmark = pytest.mark.benchmark(timer=time.process_time)


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_four_player_game(benchmark, level):
    seeds = count()  # The same game again would find its descriptions in the caches.
    assert benchmark.pedantic(lambda: play_on(Game(NAMES[:4]), [level] * 4, next(seeds)), rounds=3)


@pytest.mark.parametrize("step", [Step.STOCK, Step.TRACK, Step.STATION, Step.RUN, Step.EQUIPMENT])
def test_experts_last_decisions_of_a_kind(benchmark, step):
    late = [before for before, _, _ in veteran_game()[1] if before.decision.step is step][-10:]

    def setup():
        game = late.pop()
        return (game.at(game.state), "expert"), {}

    assert benchmark.pedantic(choose, setup=setup, rounds=10)

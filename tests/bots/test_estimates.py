"""The quick estimates against what the engine then finds."""

from statistics import median

import pytest

from harz_desktop.bots.geography import effort_to_connect
from harz_desktop.bots.schedule import rounds_left
from harz_desktop.bots.survey import survey
from harz_desktop.engine import Game, Run
from harz_desktop.engine.state import OperatingRound
from tests.bots.playing import NAMES, easy_game


def test_the_survey_is_near_the_run_that_the_search_finds():
    errors = []
    for game, move, _ in easy_game()[1]:
        if isinstance(move, Run) and move.revenue:
            railway = game.railway(game.operator)
            network = survey(game, railway.id)
            estimate = network.revenue([train.size for train in railway.trains])
            errors.append(abs((estimate + network.diesel * railway.diesel) / move.revenue - 1))
    assert median(errors) < 0.08


def test_the_rounds_left_are_exact_once_the_last_turn_is_fixed():
    fixed = [game for game, _, _ in easy_game()[1] if game.state.last_turn == game.state.turn]
    for game in fixed:
        now = game.state.round
        assert rounds_left(game) == (3 - now.number if isinstance(now, OperatingRound) else 3)
    assert fixed


@pytest.mark.parametrize(("mine", "effort"), [(15, 0), (12, 100), (14, 200), (13, 250), (9, 250)])
def test_the_effort_to_connect_is_100_a_tile_and_its_terrain(mine, effort):
    assert effort_to_connect(Game(NAMES[:2]), mine) == effort

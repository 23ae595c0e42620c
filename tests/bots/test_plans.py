import pytest

from harz_desktop.analysis.building.plans import at_track_step
from harz_desktop.bots import building_plans
from harz_desktop.engine import Game
from tests.support.building import played, position


def test_plans_over_several_turns_are_playable_and_earn_what_they_say():
    game = position("game_711", 560)
    plans = building_plans(game, turns=3)
    assert max(len(plan.turns) for plan in plans) == 3
    for plan in plans:
        turn, cost = game, 0
        for moves in plan.turns:
            built = played(turn, moves)
            cost += turn.cash("SHE") - built.cash("SHE")
            run = built.best_run("SHE")
            built.play(run)
            turn = game.at(at_track_step(built, "SHE").state)
        assert (cost, run.revenue) == (plan.cost, plan.revenue)


def test_more_turns_are_never_worse_and_find_what_no_single_turn_begins():
    game = position("game_701", 646)
    one, two = building_plans(game), building_plans(game, turns=2)
    assert [(plan.cost, plan.revenue) for plan in one] == [(0, 560)]
    assert (two[0].cost, two[0].revenue, len(two[0].turns)) == (0, 620, 2)


def test_nobody_builds_in_an_auction():
    with pytest.raises(ValueError, match="Nobody builds"):
        building_plans(Game(["Ada", "Ben"]))


@pytest.mark.parametrize("turns", [0, 4, 1.5, "2"])
def test_the_number_of_turns_is_checked(turns):
    with pytest.raises(ValueError, match="1 to 3"):
        building_plans(position("game_701", 646), turns)

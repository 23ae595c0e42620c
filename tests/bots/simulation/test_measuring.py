import pytest

from harz_desktop.bots.simulation.measures import MEASURES, Key, Measure, Topic, subjects
from harz_desktop.bots.simulation.measuring import measure
from harz_desktop.bots.simulation.plan import Job, OtherPosition, position_under
from harz_desktop.bots.simulation.playing import play
from harz_desktop.engine import BuyDiesel, HouseRules
from harz_desktop.engine.events import Earned
from harz_desktop.engine.replay import Cue
from harz_desktop.records import Record, load
from tests.support.games import OWN_PATHS
from tests.support.simulation import new_plan, quitting_bot

LEVELS = "easy", "random", "easy"


def figures_of(record, levels):
    moves = [(Cue(node.step, node.actor), node.move) for node in record.path(record.current)]
    return measure(record.game, moves, levels)


def test_a_level_counts_once_per_game():
    figures = figures_of(load(OWN_PATHS["sim_05"]), LEVELS)
    assert figures[Topic.LEVEL, "easy", Measure.WORTH] == (11285 + 13891) / 2
    assert figures[Topic.LEVEL, "easy", Measure.WINS] == 0
    assert figures[Topic.LEVEL, "random", Measure.WINS] == 1
    assert figures[Topic.GAME, "", Measure.LEAD] == 19200 - 13891


def test_a_tie_is_shared():
    figures = play(new_plan(1, LEVELS), Job(1, 0), quitting_bot).figures
    assert figures[Topic.SEAT, 2, Measure.WINS] == pytest.approx(1 / 3)
    assert figures[Topic.LEVEL, "easy", Measure.WINS] == pytest.approx(2 / 3)


@pytest.mark.parametrize("name", OWN_PATHS)
def test_the_mines_profits_add_up_to_what_was_earned(name):
    record = load(OWN_PATHS[name])
    levels, components = ["easy"] * len(record.names), record.game.components
    figures, earned = figures_of(record, levels), 0
    for entry in record.entries(record.current):
        for event in entry.events:
            if isinstance(event, Earned):
                charter = components.mining_companies.get(event.operator)
                if charter or isinstance(event.operator, int):
                    earned += event.amount - event.maintenance - (charter.bonus if charter else 0)
    assert sum(figures[Topic.MINE, mine, Measure.PROFIT] for mine in components.mines) == earned > 0
    assert set(figures) <= {
        Key(topic, subject, each)
        for topic in Topic
        for subject in subjects(topic, components, levels)
        for each in MEASURES[topic]
    }


def test_other_rules_take_over_only_while_they_have_made_no_difference():
    record = load(OWN_PATHS["sim_05"])
    bought = next(node for node in record.nodes.values() if isinstance(node.move, BuyDiesel))
    cheap = HouseRules(figures={"diesel.price": 200})
    game = position_under(cheap, record, bought.parent)
    assert game.house_rules.figures == cheap.figures
    assert game.state == record.game_at(bought.parent).state
    with pytest.raises(OtherPosition):
        position_under(cheap, record, bought.id)


def test_a_position_keeps_its_map():
    record = Record(["Ada", "Ben"], HouseRules(second_edition_map=True))
    game = position_under(HouseRules(mhe_fixed_price=150), record, record.current)
    assert game.house_rules == HouseRules(second_edition_map=True, mhe_fixed_price=150)

import pytest

from harz_desktop.bots import choose
from harz_desktop.bots.simulation.course import course_of
from harz_desktop.bots.simulation.dealing import deal
from harz_desktop.bots.simulation.measures import MEASURES, Key, Measure, Topic, subjects
from harz_desktop.bots.simulation.plan import GameJob, OtherPosition, position_under
from harz_desktop.bots.simulation.playing import play
from harz_desktop.engine import BuyDiesel, EndGame, Game, HouseRules
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.engine.events import Earned, RoutesRun
from harz_desktop.records import Record, load, purchases
from harz_desktop.records.files import read_game
from tests.support.games import OWN_PATHS
from tests.support.simulation import late_plan, measured, new_plan, quitting_bot

LEVELS = "easy", "random", "easy"


def figures_of(record, levels):
    return measured(record, levels)[0]


def test_a_level_counts_once_per_game():
    figures = figures_of(load(OWN_PATHS["sim_05"]), LEVELS)
    assert figures[Topic.LEVEL, "easy", Measure.WORTH] == (11285 + 13891) / 2
    assert figures[Topic.LEVEL, "easy", Measure.WINS] == 0
    assert figures[Topic.LEVEL, "random", Measure.WINS] == 1
    assert figures[Topic.GAME, "", Measure.LEAD] == 19200 - 13891


def test_measuring_in_play_agrees_with_measuring_the_saved_game():
    result = play(late_plan(1, keep_games=True), GameJob(1, 0), choose)
    assert (result.figures, result.course) == measured(read_game(result.file).record, result.levels)


def test_a_tie_is_shared():
    figures = play(new_plan(1, LEVELS), GameJob(1, 0), quitting_bot).figures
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


def test_places_hexes_and_shares_agree_with_the_record():
    record = load(OWN_PATHS["sim_05"])
    figures, end = figures_of(record, LEVELS), record.game
    events = [event for entry in record.entries(record.current) for event in entry.events]
    order = next(game.order for game, _ in record.moves() if game.premium is not None)
    assert [figures[Topic.PLACE, n, Measure.WORTH] for n in range(3)] == [
        end.players[seat].worth for seat in order
    ]
    income = sum(figures[Topic.HEX, id, Measure.INCOME] for id in end.hexes)
    assert income == sum(event.amount for event in events if isinstance(event, RoutesRun)) > 0
    assert {id for id in end.hexes if figures[Topic.HEX, id, Measure.BUILT]} == set(end.tiles)
    sale = next(each for each in purchases(record) if each.item == "NWE")
    assert figures[Topic.CONCESSION, "NWE", Measure.FIRST_PRICE] == sale.price
    others = (sum(end.scores.values()) - (own := end.players[sale.player].worth)) / 2
    assert figures[Topic.CONCESSION, "NWE", Measure.BUYER_LEAD] == own - others


def test_without_a_premium_auction_there_are_no_places():
    record = Record(["Ada", "Ben"], HouseRules(opening_premium=0))
    while record.game.turn == 1:
        record.play(choose(record.game, "easy"))
    record.play(EndGame())
    assert Topic.PLACE not in {key.topic for key in figures_of(record, ("easy", "easy"))}


def test_a_game_is_decided_when_its_winner_takes_the_lead_for_good():
    def led_by(seat):
        game = Game(["Ada", "Ben"])
        game.play(Edit((SetCash(seat, 9000),)))
        game.play(EndGame())
        return game

    course = course_of(dict(enumerate(map(led_by, (0, 1, 1, 0, 0)), start=1)))
    assert (course.lead_changes, course.decided) == ((2, 4), 4)


@pytest.mark.parametrize(
    "rules", [{}, {"opening_premium": 50}, {"figures": {"starting_cash.3": 400}}]
)
def test_a_deal_sells_at_face_value_and_is_saved_with_the_game(rules):
    start = Game(["Ada", "Ben", "Cleo"], HouseRules(**rules))
    plan = new_plan(1, LEVELS, deal=True, keep_games=True)._replace(starts=(start,))
    result = play(plan, GameJob(1, 0), quitting_bot)
    record = read_game(result.file).record
    game = start.at(record.outcome(record.path(record.current)[0].id).unsettled)
    assert game.current_round.kind == "stock"
    assert {player.worth for player in game.players} == {start.players[0].cash}
    for mine in game.mines.values():
        price = result.figures.get((Topic.MINE, mine.id, Measure.FIRST_PRICE))
        assert price == (None if mine.closed else mine.face_value)


def test_a_deal_favours_no_seat():
    start, owners = Game(["Ada", "Ben", "Cleo"]), []
    for seed in range(300):
        (game := start.copy()).play(deal(start, seed))
        owners.append((game.mines[12].owner, game.order[0]))
    assert all(20 <= owners.count((owner, first)) <= 48 for owner in range(3) for first in range(3))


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

"""House rules as values: their keys, their one form, and what they refuse."""

import doctest
import pickle
from pathlib import Path

import msgspec
import pytest

from harz_desktop.engine import BadHouseRule, HouseRules
from harz_desktop.engine.components.printed import printed
from harz_desktop.engine.house_rules.catalogue import FigureKind, catalogue, figure_keys
from harz_desktop.engine.house_rules.faults import Fault
from harz_desktop.engine.house_rules.overriding import overridden
from harz_desktop.engine.house_rules.rules import SWITCHES, changes, rules_of

PAGE = Path(__file__).parents[2] / "docs" / "house-rules.md"


def numbers_in(data, place=()):
    if isinstance(data, dict | list | tuple):
        parts = data.items() if isinstance(data, dict) else enumerate(data)
        return {at: n for key, part in parts for at, n in numbers_in(part, (*place, key)).items()}
    return {place: data} if type(data) is int else {}


def test_every_number_of_the_components_has_a_key_unless_it_is_a_shape_or_an_id():
    numbers = numbers_in(msgspec.to_builtins(printed(False)))
    keyed = {place: figure.printed for figure in catalogue().values() for place in figure.places}
    assert all(numbers.get(place, 0) == (value or 0) for place, value in keyed.items())
    names = {
        next(step for step in reversed(place) if isinstance(step, str))
        for place, number in numbers.items()
        if number and place not in keyed
    }
    shapes = {"exits", "state_exits", "tracks", "state_tracks", "toward", "circles", "borders"}
    ids = {"id", "size", "switcher", "first_turn_mine", "shares", "second_edition_cost"}
    assert names == shapes | ids
    assert len(figure_keys()) == len(catalogue())


def test_a_figure_changes_its_places_and_nothing_else():
    before = numbers_in(msgspec.to_builtins(printed(False)))
    rules = HouseRules(figures={"hex.F5.revenue": 7, "train.5.maintenance.phase_D": 9})
    after = numbers_in(msgspec.to_builtins(overridden(rules)))
    assert sorted(number for _, number in after.items() - before.items()) == [7, 7, 9]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"figures": {}}),
        ({}, {"derenburg_bonus": 70, "figures": {"train.2.price": 250}}),
        ({"derenburg_bonus": 0}, {"figures": {"hex.B13.factory_bonus": 0}}),
        (
            {"mhe_fixed_price": 150},
            {"mhe_fixed_price": 150, "figures": {"mhe.starting_price": 150}},
        ),
        (
            {"second_edition_map": True},
            {"second_edition_map": True, "figures": {"hex.F7.terrain_cost": 100}},
        ),
        (
            {"figures": {"bid_step": 5, "hex.F7.terrain_cost": 0}},
            {"figures": {"Hex f7 Terrain-Cost": 0, "BID_STEP": 5}},
        ),
    ],
)
def test_equal_rules_are_equal_in_every_way(first, second):
    rules, same = HouseRules(**first), HouseRules(**second)
    for other in (same, pickle.loads(pickle.dumps(same)), rules_of(changes(same))):
        assert (other, hash(other), repr(other)) == (rules, hash(rules), repr(rules))


def test_the_figures_cannot_change_afterwards():
    typed = {"bid_step": 5}
    rules = HouseRules(figures=typed)
    typed["bid_step"] = 20
    with pytest.raises(TypeError):
        rules.figures["bid_step"] = 20
    assert rules.figures == {"bid_step": 5}
    assert rules != HouseRules(figures=typed)


@pytest.mark.parametrize(
    ("key", "value", "fault", "nearest"),
    [
        ("train.2.price", -5, Fault.BELOW_THE_LEAST, 1),
        ("starting_cash.2", 10**30, Fault.ABOVE_THE_MOST, 20_000),
        ("train.2.price", 299.7, Fault.NOT_A_WHOLE_NUMBER, 300),
        ("train.2.price", float("nan"), Fault.NOT_A_WHOLE_NUMBER, None),
        ("train.2.price", "300", Fault.NOT_A_WHOLE_NUMBER, None),
        ("opening_premium", True, Fault.NOT_A_WHOLE_NUMBER, None),
        ("reactivate_markers", "no", Fault.NOT_TRUE_OR_FALSE, None),
        ("card.3.count", 0, Fault.EVERY_SIZE_NEEDS_A_CARD, 1),
        ("train.5.price", 1, Fault.BUYING_WOULD_NEVER_END, 100),
        ("railway.NWE.markers.shares_5", 2, Fault.HOMES_NEED_MARKERS, 3),
        ("tile.974.count", 0, Fault.CONCESSION_ROUTE_NEEDS_THE_TILE, 1),
        ("tile.956.count", 20, Fault.CONCESSION_ROUTE_NEEDS_ANY_NUMBER, None),
        ("mhe_fixed_price", 152, Fault.NO_STARTING_SPACE_OF_THE_MARKET, 150),
        ("mhe.starting_price", 1000, Fault.NO_STARTING_SPACE_OF_THE_MARKET, 950),
        ("hex.C8.terrain_cost", 251, Fault.CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL, None),
        ("starting_price.1", 85, Fault.CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL, None),
        ("market.space_2", 85, Fault.MUST_RISE, 84),
        ("starting_price.2", 120, Fault.MUST_RISE, 121),
        ("railway.HBE.markers.shares_10", 7, Fault.MUST_NOT_FALL, 8),
        ("company.HW.mines.shares_5", 6, Fault.MUST_NOT_FALL, 5),
        ("starting_cash.4", 99, Fault.CASH_BUYS_NO_ITEM, 100),
        ("opening_premium", 750, Fault.CASH_BUYS_NO_ITEM, 740),
        ("mine.1.face_value", 49, Fault.FACE_VALUE_BELOW_THE_MARKET, 50),
        ("concession_price", 104, Fault.NO_MULTIPLE_OF_THE_BID_STEP, 100),
        ("bid_step", 30, Fault.NO_MULTIPLE_OF_THE_BID_STEP, 25),
    ],
)
def test_a_value_that_would_break_the_game_is_refused(key, value, fault, nearest):
    with pytest.raises(BadHouseRule) as caught:
        rules_of({key: value})
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.key, error.fault, error.facts.get("nearest")) == (key, fault, nearest)


def test_one_figure_cannot_be_given_two_values():
    with pytest.raises(BadHouseRule, match="contradicts the other"):
        HouseRules(derenburg_bonus=10, figures={"hex.B13.factory_bonus": 20})
    with pytest.raises(BadHouseRule, match="given twice"):
        HouseRules(figures={"bid_step": 5, "Bid Step": 5})


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("trains.2.price", "train.2.price"),
        ("train_price.3", "train.3.price"),
        ("trian.4.cost", "train.4.price"),
        ("start_money.4", "starting_cash.4"),
        ("cash.3", "starting_cash.3"),
        ("hex.Tanne.terrain", "hex.F7.terrain_cost"),
        ("hex.F7.cost", "hex.F7.terrain_cost"),
        ("terrain.C8", "hex.C8.terrain_cost"),
        ("tiles.974.number", "tile.974.count"),
        ("Brocken.revenue.gray", "hex.C4.revenue.grey"),
        ("mine.12.price", "mine.12.face_value"),
        ("train.2.count", "card.2.count"),
        ("maintenance.D.train.3", "train.3.maintenance.phase_D"),
        ("concessionprice", "concession_price"),
        ("diesels.cost", "diesel.price"),
    ],
)
def test_a_wrong_key_gets_the_nearest_right_one(wrong, right):
    with pytest.raises(BadHouseRule) as caught:
        HouseRules(figures={wrong: 1})
    assert str(caught.value) == f"{wrong}: unknown key (nearest={right})"


def test_the_manual_has_every_key_with_its_range_and_its_examples_run():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in SWITCHES if f"| `{name}` |" not in text] == []
    for name in ("derenburg_bonus", "opening_premium"):
        numbers = SWITCHES[name].numbers
        assert f"| `{name}` | {numbers[0]} to {numbers[-1]} |" in text
    assert [k for k in FigureKind if f"| `{k.pattern}` | {k.least} to {k.most} |" not in text] == []
    assert doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8") == (0, 5)

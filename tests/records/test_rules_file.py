"""House-rules files as people save and type them, and house rules in a saved game."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harz_desktop.engine import BuyItem, Game, HouseRules
from harz_desktop.engine.house_rules.faults import Fault
from harz_desktop.records import BadRecord, Record, load, load_house_rules, save
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.rules_file import read_house_rules, save_house_rules
from harz_desktop.wording.house_rule_faults import _map_reasons, _reasons
from harz_desktop.wording.problems import describe_problem
from tests.support.random_rules import random_rules

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TEXT = """# Für Königshütte
reactivate_markers = true
[starting_cash]
4 = 1200
[hex.C4]
revenue = [50, 80, 120, 200]
"""
RULES = HouseRules(
    reactivate_markers=True, figures={"starting_cash.4": 1200, "hex.C4.revenue.grey": 200}
)


def complaint(text):
    with pytest.raises(BadRecord) as caught:
        read_house_rules(text.encode())
    return describe_problem(caught.value.problem)


def test_the_examples_load():
    assert load_house_rules(EXAMPLES / "mhe-150.toml") == HouseRules(mhe_fixed_price=150)
    assert load_house_rules(str(EXAMPLES / "five-switches.toml")).opening_premium == 100
    assert load_house_rules(EXAMPLES / "figures.toml").figures["mine.12.revenue.machine_5"] == 160


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding_and_line_end_will_do(encoding, line_end):
    assert read_house_rules(TEXT.replace("\n", line_end).encode(encoding)) == RULES


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("true", typed) for typed in ("True", "YES", "on", "1", '"true"', "“true”", "ja")],
        *[
            ("1200", typed)
            for typed in (
                "1_200",
                "1,200",
                "1.200",
                "1 200",
                "1'200",
                "1200.0",
                "1.200,00",
                "01200",
            )
        ],
        ("1200", "0x4B0"),
        *[("1200", typed) for typed in ("+1200", "1.2e3", "1200 M", '" 1200 "', "„1200“", "1200,")],
        ("reactivate_markers", " Reactivate Markers\xa0"),
        ("reactivate_markers =", "“reactivate-markers”:"),
        ("[starting_cash]\n4", "STARTING_CASH . 4"),
        ("[starting_cash]\n4 = 1200", "starting_cash = [2100, 1400, 1200, 840]"),
        ("[starting_cash]\n4 = 1200", "figures = {'starting_cash.4' = 1200}"),
        ("[hex.C4]", "[ Hex c4 ]  // Brocken"),
        ("[50, 80, 120, 200]", "[\n  50,\n  80, # green\n  120,\n  “200”,\n]"),
        ("# ", "; "),
        ("true\n", "true\nopening_premium = false\n"),
    ],
)
def test_other_ways_to_type_it_give_the_same_rules(old, new):
    assert read_house_rules(TEXT.replace(old, new).encode()) == RULES


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mhe_price_fixed = 150", "The nearest right one is 'mhe_fixed_price'."),
        ("[train.2]\nprize = 3", "'train.2.prize' cannot be set like this. There is no such key."),
        ("[train.2]\nbid_step = 5", "Put 'bid_step' above the first [heading]"),
        ("mhe_fixed_price = 152", "below the top one (rule 5.9). The nearest right value is 150."),
        ("starting_cash.4 = 1.000", "'starting_cash.4' cannot be '1.000'. It takes a whole number"),
        ("hex.F7.terrain_cost = 1000", "The nearest right value is 999. F7 is Tanne."),
        ("hex.Tanne.cost = 10", "one is 'hex.F7.terrain_cost'. F7 is Tanne."),
        ("mine.12.hex = E20\nmine.11.hex = E20", "would both lie on Quedlinburg (E20)."),
        ("railway.HBE.routes = B19 E20", "at homes of its railway: Halberstadt (B19), Blank"),
        ("marker_price = 80,7", "The nearest right value is 81."),
        ("marker_price = −5", "'marker_price' cannot be -5. That is too low."),
        ("marker_price = " + "9" * 5000, "It takes a whole number"),
        ("marker_price = 0x" + "f" * 5000, "That is too high."),
        ("marker_price = {a = [0x" + "f" * 5000 + "]}", "There is no such key."),
        ("marker_price = 1\nmarker_price = 1", "It is given twice."),
        ("reactivate_markers = maybe", "It takes true or false."),
        ("hex.C4.revenue = [1, 2]", "Its list must have 4 numbers."),
        ("bid_step = 5\n\nmarker_price", "Line 3 is not TOML."),
        ("bid_step = 5\nmarket = [1,\n2", "Line 3 is not TOML."),
        ('{"format": "harz"}', "Line 1 is not TOML."),
        (" \n", "The file is empty."),
        ("#" * 100_001, "more than 100 KB"),
        ("a = " + "[" * 9000, "more than 10 levels deep"),
        (
            "[train.2]\nprice = 250\n[train.2]",
            "'train.2' cannot be set like this. It is given twice",
        ),
        ("a = " + "[" * 10 + "]" * 10, "more than 10 levels deep"),
        ("a." * 9000 + "a = 1", "more than 10 levels deep"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named(qapp, text, words):
    assert words in complaint(text)


def test_a_rule_that_is_not_unicode_is_not_guessed(qapp):
    with pytest.raises(BadRecord) as caught:
        read_house_rules("# Für uns\nmarker_price = –5".encode("cp1252"))
    words = describe_problem(caught.value.problem)
    assert words.startswith("Line 2 is unreadable, since the file is not Unicode.")


def test_every_fault_has_its_words(qapp):
    assert set(_reasons() | _map_reasons()) == set(Fault)


def test_a_missing_file_and_a_folder_are_bad_records(tmp_path):
    for path in (tmp_path / "none.toml", tmp_path):
        with pytest.raises(BadRecord, match=r"no_file|unreadable"):
            load_house_rules(path)


@pytest.mark.parametrize("seed", range(4))
def test_house_rules_survive_their_own_file_and_a_games(tmp_path, seed):
    rules = random_rules(random.Random(seed)) if seed else HouseRules()
    save_house_rules(rules, tmp_path / "rules.toml")
    assert load_house_rules(tmp_path / "rules.toml") == rules
    record = Record(["Ada", "Ben"], rules)
    record.play(record.game.decision.choices[0])
    save(record, tmp_path / "game.harz")
    again = load(tmp_path / "game.harz")
    assert (again.house_rules, again.game.state) == (rules, record.game.state)


def test_a_saved_game_names_its_house_rules_by_key():
    rules = HouseRules(opening_premium=0, figures={"train.3.maintenance.phase_D": 0})
    record = Record(["Ada", "Ben"], rules)
    record.play(BuyItem(1))
    file = json.loads(write_harz(record))
    assert file["house_rules"] == {"opening_premium": 0, "train.3.maintenance.phase_D": 0}
    file["house_rules"] = {"Opening Premium": "0", "TRAIN": {"3.maintenance.phase_d": 0.0}}
    assert read_game(json.dumps(file).encode()).record.house_rules == rules
    file["house_rules"]["card.2.count"] = 0
    with pytest.raises(BadRecord, match="every_size_needs_a_card"):
        read_game(json.dumps(file).encode())


SAMPLE = b"".join((EXAMPLES / name).read_bytes() for name in ("five-switches.toml", "figures.toml"))
SIGNS = [
    sign.encode() for sign in (*"[]{}=.,\"'#\n -_09", '"""', "inf", "1979-05-27", "[[a]]", "“")
]
MUTATION = st.tuples(
    st.integers(0, len(SAMPLE)), st.integers(0, 12), st.sampled_from(SIGNS) | st.binary(max_size=4)
)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(MUTATION, min_size=1, max_size=3))
def test_a_mutated_file_gives_a_game_or_one_clear_line(qapp, mutations):
    data = SAMPLE
    for start, length, new in mutations:
        data = data[:start] + new + data[start + length :]
    try:
        assert Game(["Ada", "Ben"], read_house_rules(data)).decision.choices
    except BadRecord as error:
        line = describe_problem(error.problem)
        assert line.isprintable()
        assert 10 < len(line) < 500

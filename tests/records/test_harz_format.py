import gzip
import json
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from harz_desktop.engine import BidPremium, EndGame, HouseRules, Move
from harz_desktop.records import BadRecord, Record, load, save
from harz_desktop.records.files import open_game, read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.marks import Arrow, Label, Ring
from harz_desktop.records.problems import Cause
from harz_desktop.records.seats import LEVELS, Operate, PassRound, WaitForPremium
from tests.support.files import encoded, fault_of, harz_before
from tests.support.games import OWN_PATHS, export, opened

SAMPLES = {n: Path(__file__).with_name(f"version_{n}.harz.gz") for n in (1, 2, 3)}
"""Never write them anew: they stand for the games that people have saved."""
ORDERS = (PassRound(0), WaitForPremium(0, 30), Operate(0, 12), Operate(0, "HBE"))


def short_game():
    return json.loads(harz_before(80))


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_whole_game_comes_back_as_it_was_saved(name):
    source = opened(name)
    content = write_harz(source.record)
    again = read_game(content)
    assert again.record.nodes == source.record.nodes
    assert (again.game.state, again.warnings, again.imported) == (source.game.state, [], False)
    assert write_harz(again.record) == content


def test_variations_place_options_and_words_come_back(tmp_path):
    record = Record(['<b>&"Ö', "李 \\ [{"], HouseRules(second_edition_map=True))
    record.controllers = ["easy", "human"]
    for price in (10, 20, 30):
        record.play(BidPremium(price))
    record.go_to(1)
    record.play(BidPremium(40))
    record.go_to(2)
    record.nodes[4] = replace(record.nodes[4], name="Bold", note="  one,]\n// two\n")
    save(record, tmp_path / "game.harz")
    again = load(tmp_path / "game.harz")
    for part in ("names", "controllers", "house_rules", "nodes", "children", "next_id"):
        assert getattr(again, part) == getattr(record, part)
    assert (again.current, again.line_end) == (2, 3)


def test_a_game_without_moves_comes_back():
    again = read_game(write_harz(Record(["Ada", "Ben"]))).record
    assert (again.names, again.nodes, again.current) == (("Ada", "Ben"), {}, 0)


def test_half_an_emoji_does_not_prevent_saving():
    record = Record(["Ada\ud83d", "Ben"])
    record.play(BidPremium(10))
    record.nodes[1] = replace(record.nodes[1], note="so\ud83d")
    again = read_game(write_harz(record)).record
    assert (again.names[0], again.nodes[1].note) == ("Ada?", "so?")


def test_ids_are_never_used_again():
    record = read_game(encoded(short_game() | {"next_id": 500})).record
    record.play(EndGame())
    assert record.current == 500


def test_the_sample_of_version_1_still_opens():
    sample = open_game(SAMPLES[1])
    record, source = sample.record, export("sim_05")
    assert sample.game.scores == {
        p["name"]: source["result"][str(p["id"])] for p in source["players"]
    }
    assert (sample.game.finished, sample.warnings) == (True, [])
    assert record.controllers == ("human", "easy", "strong")
    assert record.house_rules.second_edition_map
    ended = record.nodes[record.children[3][-1]]
    assert (ended.name, ended.note) == ("Called off", "Nobody had time.\nSchade!")
    assert record.game_at(ended.id).finished
    assert len({type(node.move) for node in record.nodes.values()}) == 24, "every kind of move"


def test_the_sample_of_version_2_still_opens():
    sample = open_game(SAMPLES[2])
    assert (sample.record.orders, sample.warnings) == (ORDERS, [])
    assert sample.record.start_marks == (Ring("D9"),)
    assert sample.record.marks_at(2) == (Arrow("D9", "F15"), Label("E10", "Rübeland?"))
    assert sample.record.controllers == ("human", "medium", "expert")
    assert sample.game.state == opened("sim_05").record.game_at(sample.record.current).state


def test_the_sample_of_version_3_still_opens():
    sample = open_game(SAMPLES[3])
    assert (sample.record.controllers, sample.warnings) == (("human", "human", "easy"), [])
    assert sample.record.controllers_here == ("expert", "human", "easy")
    assert (sample.record.colours, sample.record.fair_play) == ((4, 0, 3), True)
    assert sample.record.seconds == [75, 3601, 0]


def test_a_game_without_choices_writes_none_and_a_rematch_keeps_those_made():
    plain = json.loads(write_harz(Record(["Ada", "Ben"])))
    assert not {"colour", "fair_play", "clock", "seconds"} & {*plain, *plain["players"][0]}
    record = load(SAMPLES[3])
    record.rename(["Eva", "Ben", "Cleo"])
    again = read_game(write_harz(record.rematch())).record
    assert (again.game.colours, again.fair_play, again.seconds) == ((4, 0, 3), True, [0, 0, 0])


def test_colours_that_are_missing_or_taken_give_way_to_free_ones():
    fields = json.loads(write_harz(Record(["Ada", "Ben", "Cleo"])))
    fields["players"][1]["colour"], fields["players"][2]["colour"] = " Blue", "blue"
    assert read_game(encoded(fields)).record.colours == (1, 0, 2)


def test_a_wrong_number_of_times_is_named_and_costs_no_move():
    with pytest.raises(BadRecord, match="seconds") as fault:
        read_game(encoded(short_game() | {"clock": True, "seconds": [5], "fair_play": True}))
    assert len(fault.value.partial.nodes) == len(short_game()["moves"])
    assert fault.value.partial.fair_play


@pytest.mark.parametrize("level", LEVELS)
def test_standing_orders_and_levels_come_back(level):
    record = Record(["Ada", "Ben"])
    assert b"orders" not in write_harz(record)
    record.orders, record.controllers = ORDERS, ["human", level]
    again = read_game(write_harz(record)).record
    assert (again.orders, again.controllers) == (ORDERS, ("human", level))
    assert again.orders[2].operator == 12


@pytest.mark.parametrize(
    ("order", "named"),
    [
        ({"type": "pass_round", "seat": 3}, "seat 3"),
        ({"type": "pass_round", "seat": -1}, "seat -1"),
        ({"type": "operate", "seat": 0, "operator": 16}, "'16'"),
        ({"type": "operate", "seat": 0, "operator": "PRR"}, "'PRR'"),
    ],
)
def test_an_order_for_nobody_is_named_and_costs_no_move(order, named):
    fields = short_game() | {"orders": [order]}
    error, words = fault_of(fields)
    assert named in words
    assert (len(error.partial.nodes), error.partial.orders) == (len(fields["moves"]), ())


def test_a_game_that_is_cut_short_has_no_orders():
    assert fault_of(gzip.decompress(SAMPLES[2].read_bytes())[:2000])[0].partial.orders == ()


@pytest.mark.parametrize("name", ["game.harz.gz", "GAME.GZ"])
def test_a_gz_name_gets_a_zip_that_tells_no_time(tmp_path, name):
    record = read_game(harz_before(30)).record
    save(record, tmp_path / name)
    content = (tmp_path / name).read_bytes()
    assert (gzip.decompress(content), content[4:8]) == (harz_before(30), bytes(4))


def test_a_position_that_differs_from_its_digest_is_reported_once():
    fields = short_game()
    stamped = [node for node in fields["moves"] if "digest" in node]
    assert len(stamped) == 3
    for node in stamped[1:]:
        node["digest"] = "0" * 12
    first = read_game(encoded(fields))
    assert [(w.cause, w.move) for w in first.warnings] == [
        (Cause.POSITION_DIFFERS, stamped[1]["id"])
    ]
    assert read_game(write_harz(first.record)).warnings == first.warnings


def test_a_digest_notices_a_move_that_now_costs_less():
    whole = json.loads(write_harz(opened("sim_05").record)) | {"house_rules": {}}
    assert Cause.POSITION_DIFFERS in [w.cause for w in read_game(encoded(whole)).warnings]


def test_a_newer_format_is_named_whatever_it_holds():
    error, words = fault_of({"format": "harz", "version": 4, "tree": 1.5})
    assert (error.problem.cause, error.partial) == (Cause.NEWER_FORMAT, None)
    assert "version 4" in words


@pytest.mark.parametrize(
    "place", [(), ("players", 0), ("house_rules",), ("moves", 9), ("moves", 9, "move")]
)
def test_an_unknown_field_is_never_dropped(place):
    fields = part = short_game()
    for key in place:
        part = part[key]
    part["remark"] = "mine"
    error, words = fault_of(fields)
    assert "remark" in words
    assert error.problem.move == (10 if "moves" in place else None)


@pytest.mark.parametrize(
    ("change", "cause", "move"),
    [
        ({"move": {"type": "buy_item", "item": 99}}, Cause.ILLEGAL_MOVE, 30),
        ({"actor": "HBE"}, Cause.ILLEGAL_MOVE, 30),
        ({"move": {"type": "teleport"}}, Cause.MALFORMED, 30),
        ({"id": 29}, Cause.ID_TWICE, 29),
        ({"parent": 31}, Cause.ID_NOT_RISING, 30),
        ({"parent": -1}, Cause.NO_PARENT, 30),
    ],
)
def test_a_bad_move_is_named_and_the_game_before_it_offered(change, cause, move):
    fields = short_game()
    fields["players"][1]["controller"] = "easy"
    fields["moves"][29] |= change
    error, words = fault_of(fields)
    assert (error.problem.cause, error.problem.move) == (cause, move)
    assert words.startswith(f"Move {move}: ")
    partial = error.partial
    assert (list(partial.nodes), partial.current) == (list(range(1, 30)), 29)
    assert partial.controllers[1] == "easy"
    assert read_game(write_harz(partial)).game.state == opened("sim_05").record.game_at(29).state


def test_a_bad_move_in_a_variation_shows_when_it_is_visited():
    fields = short_game()
    fields["moves"].append(fields["moves"][1] | {"id": 900, "move": {"type": "grow"}})
    record = read_game(encoded(fields)).record
    with pytest.raises(BadRecord) as caught:
        record.go_to(900)
    assert (caught.value.problem.move, record.current) == (900, fields["current"])
    assert 900 in read_game(write_harz(record)).record.nodes


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"current": 999}, Cause.NO_SUCH_MOVE), ({"line_end": 5}, Cause.OFF_THE_LINE)],
)
def test_a_wrong_place_costs_no_move(change, cause):
    fields = short_game() | change
    error, _ = fault_of(fields)
    assert (error.problem.cause, len(error.partial.nodes)) == (cause, len(fields["moves"]))


def test_the_manual_shows_a_real_file_and_every_kind_of_move():
    manual = (Path(__file__).parents[2] / "docs/file-format.md").read_text(encoding="utf-8")
    example = manual.split("```json\n")[1].split("```")[0].encode()
    assert write_harz(read_game(example).record) == example
    for kind in get_args(Move):
        row = next(
            row
            for row in manual.splitlines()
            if f"`{kind.__struct_config__.tag}`" in row.split(" | ")[0]
        )
        assert all(f"`{field}`" in row for field in kind.__struct_fields__)

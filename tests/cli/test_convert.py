import csv
import json
import os

import pytest

from harz_desktop.engine import BidConcession, BidPremium
from harz_desktop.records import Record, load, save
from harz_desktop.records.site.limits import obstacle_to
from tests.support.games import OWN_PATHS, opened
from tests.support.random_play import random_game

GAME = OWN_PATHS["sim_17"]


@pytest.fixture
def odd_names(tmp_path):
    record = Record(["=1+1", 'Jörg, "J"'])
    record.play(BidPremium(20))
    record.play(BidPremium(30))
    save(record, tmp_path / "odd.harz")
    return tmp_path / "odd.harz"


def test_a_game_goes_to_our_format_and_back(harz, tmp_path):
    ours, theirs = tmp_path / "a game.HARZ", tmp_path / "ö.Json"
    assert harz("convert", GAME, ours) == (0, "", "")
    assert harz("convert", ours, theirs) == (0, "", "")
    assert json.loads(ours.read_bytes())["format"] == "harz"
    assert json.loads(theirs.read_bytes())["title"] == "Harzbahn 1873"
    assert load(theirs).game.scores == opened("sim_17").game.scores


def test_names_stay_text_in_csv(harz, odd_names):
    out = odd_names.with_suffix(".csv")
    assert harz("convert", odd_names, out).status == 0
    assert out.read_bytes().startswith(b"\xef\xbb\xbfMove,Turn,Round,Who,Entry\r\n")
    with out.open(encoding="utf-8-sig", newline="") as file:
        first, second = list(csv.reader(file))[-2:]
    assert (first[:2], first[3], second[3]) == (["1", "1"], "'=1+1", 'Jörg, "J"')
    assert first[4].startswith("'=1+1 bids")


def test_the_log_as_text(harz, odd_names, tmp_path):
    out = tmp_path / "log.txt"
    assert harz("convert", odd_names, out).status == 0
    lines = out.read_text(encoding="utf-8").splitlines()
    assert lines[:3] == ["Harzbahn 1873", '=1+1, Jörg, "J"', ""]
    assert lines[-2].startswith("1  =1+1 bids")


def test_file_is_never_overwritten(harz, odd_names, tmp_path):
    before = odd_names.read_bytes()
    os.link(odd_names, tmp_path / "link.json")
    for out in (odd_names, tmp_path / "link.json"):
        assert "FILE itself" in harz("convert", odd_names, out).refusal
    assert odd_names.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("game.pdf", "must end in"),
        ("no/game.json", "cannot be written"),
        ("x" * 300 + ".txt", "cannot be written"),
    ],
    ids=["ending", "folder", "long"],
)
def test_a_bad_out_gets_one_line(harz, odd_names, tmp_path, name, words):
    assert words in harz("convert", odd_names, tmp_path / name).refusal
    assert list(tmp_path.glob("*.*")) == [odd_names]


def test_a_game_that_the_site_cannot_express_leaves_the_old_file(harz, tmp_path):
    record = None
    for game, move in random_game(4, seed=2):
        record = record or Record(game.names)
        record.play(move)
        if isinstance(move, BidConcession) and obstacle_to(game, move, asked=True):
            break
    save(record, source := tmp_path / "game.harz")
    (out := tmp_path / "old.json").write_text("old")
    line = harz("convert", source, out).refusal
    assert f"Move {record.current} (" in line
    assert "opening bid" in line
    assert out.read_text() == "old"

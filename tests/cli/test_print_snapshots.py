from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from PySide6.QtGui import QImage

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, save
from harz_desktop.records.marks import Label
from tests.printing.reading import MARKUP, text_of
from tests.support.games import OWN_PATHS, export

GAME = OWN_PATHS["sim_05"]
RUNS = [a for a in export("sim_05")["actions"] if a["type"] == "run_routes" and a["routes"]]
ALL = "--hexes", "f15:D9", "--title", MARKUP, "--run", "hbe", "--since", 1


@pytest.fixture(autouse=True)
def folder(qapp, tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def words(harz, folder):
    def words(*arguments):
        assert harz("print", "-o", "a.pdf", *arguments).status == 0
        return text_of(*pdfium.PdfDocument((folder / "a.pdf").read_bytes()))

    return words


def test_all_options_go_together_in_each_format(harz, words):
    assert [harz("print", GAME, "-o", name, *ALL).status for name in ("a.svg", "a.png")] == [0, 0]
    in_svg = " ".join(" ".join(ElementTree.parse("a.svg").getroot().itertext()).split())
    for text in (words(GAME, *ALL), in_svg):
        assert all(each in text for each in (MARKUP, "Last run: HBE", "since move 1 ", "Thale"))
        assert "Wernigerode" not in text
    assert 1000 < QImage("a.png").width() < 2000


def test_the_run_is_the_railways_last_before_the_position(words):
    first, second = [run for run in RUNS if run["entity"] == "HBE"][:2]
    revenue = sum(route["revenue"] for route in first["routes"])
    shown = words(GAME, "--run", "HBE", "--routes", "--before", second["id"])
    assert f"Last run: HBE, {revenue} M" in shown


def test_since_counts_its_own_move_in(words):
    lay = next(a for a in export("sim_05")["actions"] if a["type"] == "lay_tile")
    after = "--before", lay["id"] + 1
    assert f"Tiles: {lay['hex']} " in words(GAME, *after, "--since", lay["id"])
    assert "Nothing here has changed" in words(GAME, *after, "--since", lay["id"] + 1)


def test_the_marks_are_those_of_the_position_and_since_keeps_to_its_line(harz, words, tmp_path):
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(10))
    record.play(BidPremium(20))
    record.go_to(0)
    record.play(BidPremium(30))
    record.set_marks(0, (Label("D9", "Before"),))
    record.set_marks(3, (Label("D9", "After"),))
    save(record, file := tmp_path / "game.harz")
    assert "After" in words(file) and "After" not in words(file, "--no-marks")
    assert "Before" in (start := words(file, "--before", 3)) and "After" not in start
    assert "does not lead" in harz("print", file, "-o", "b.pdf", "--since", 2).refusal


def test_the_empty_board_has_parts_and_captions_too(words):
    assert words("--hexes", "D9:D9", "--title", "Rules").startswith("Rules Harzbahn 1873")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--hexes", "D9"], "two opposite corners"),
        (["--hexes", ""], "two opposite corners"),
        (["--hexes", "D9:Z99"], "Z99 lies outside the board, which is A1:J21"),
        (["--hexes", "A1:B2"], "no hex in A1:B2"),
        (["--hexes", "D9:F15", "--what", "report"], "needs --what board or album"),
        (["--run", "HW"], "no railway 'HW'. Choose from HBE"),
        (["--run", "HBE", "--before", "5"], "HBE has run no routes"),
        (["--since", "99999"], "no move 99999"),
        (["--since", "0"], "no move 0"),
        (["--since", "50", "--before", "20"], "Move 50 does not lead"),
        (["--title", "x" * 121], "at most 120"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(harz, folder, options, named):
    assert named in harz("print", GAME, "-o", "a.png", *options).refusal
    assert not list(folder.iterdir())


@pytest.mark.parametrize("option", [("--run", "HBE"), ("--since", "3")])
def test_runs_and_changes_need_a_game(harz, option):
    assert f"{option[0]} needs a FILE" in harz("print", "-o", "a.png", *option).refusal

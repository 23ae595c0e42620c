import os
import signal
import subprocess
import sys

import pypdfium2 as pdfium
import pytest

from harz_desktop.cli.group import run
from harz_desktop.drawing import hex_map
from harz_desktop.engine import BidPremium, Pass
from harz_desktop.records import Record, load, save
from tests.printing.reading import MARKUP, millimetres, text_of
from tests.support.games import OWN_PATHS

GAME = str(OWN_PATHS["sim_28"])


@pytest.fixture(autouse=True)
def folder(qapp, tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


def pdf(folder):
    return pdfium.PdfDocument((folder / "a.pdf").read_bytes())


def test_it_needs_no_display_and_takes_the_paper_from_the_locale(folder, pytestconfig):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LC_ALL")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"LC_PAPER": "en_US.UTF-8", "PYTHONPATH": str(pytestconfig.rootpath)}
    command = [sys.executable, "-c", "from harz_desktop.cli import main; main()"]
    done = subprocess.run([*command, "print", "-o", "a.pdf"], env=env, capture_output=True)
    assert (done.returncode, done.stdout.split()) == (0, [b"a.pdf"]), done.stderr
    (page,) = pdf(folder)
    assert millimetres(page) == (279, 216)
    assert "The empty board" in text_of(page)


def test_several_kinds_go_into_one_pdf(folder):
    options = [
        "--before",
        "60",
        "--what",
        "Board, report",
        "--paper",
        "A3",
        "--style",
        "ink-saving",
    ]
    assert run(["print", GAME, "-o", "a.pdf", *options]) == 0
    board, report, *_ = pdf(folder)
    assert (millimetres(board), millimetres(report)) == ((420, 297), (297, 420))
    assert "Harzbahn 1873 · Player 1, Player 2, Player 3, Player 4, Player 5 Turn 1" in text_of(
        board
    )
    assert "Yellow, green" in text_of(board)
    assert "Whose turn it is" in text_of(report)


def test_before_reaches_a_variation_of_our_own_file(folder, capsys):
    record = Record([MARKUP, "Ben", "Cleo"])
    record.play(BidPremium(20))
    record.play(BidPremium(30))
    record.go_to(0)
    record.play(Pass())
    save(record, folder / "game.harz")
    assert (
        run(["print", "game.harz", "-o", "a.pdf", "--before=2", "--what=report", "--routes"]) == 0
    )
    assert f"Ben: bid a premium Highest bid: 20 M by {MARKUP}" in text_of(*pdf(folder))
    assert "No routes have been run yet" in capsys.readouterr().err


TWO_PAGES = ["--what", "tiles", "--copies", "0", "--hex-size", "20", "--dpi", "50"]


def test_it_names_the_numbered_files_and_replaces_them_only_if_told(folder, capsys):
    (old := folder / "a-2.png").write_text("old")
    assert run(["print", "-o", "a.png", *TWO_PAGES]) == 2
    assert "a-2.png: The file exists already" in capsys.readouterr().err
    assert (list(folder.iterdir()), old.read_text()) == ([old], "old")
    assert run(["print", "-o", "a.png", "--replace", *TWO_PAGES]) == 0
    assert capsys.readouterr().out.split() == ["a-1.png", "a-2.png"]
    assert [path.read_bytes()[1:4] for path in folder.iterdir()] == [b"PNG"] * 2


def test_it_replaces_the_file_that_was_named(folder):
    (folder / "a.pdf").write_text("old")
    assert run(["print", "-o", "a.pdf"]) == 0
    assert len(pdf(folder)) == 1


@pytest.mark.parametrize(("file", "out"), [("a.pdf", "../out/a.pdf"), ("a-2.png", "a.png")])
def test_it_never_replaces_its_source(folder, capsys, file, out):
    save(Record(["Ada", "Ben"]), folder / file)
    assert run(["print", file, "-o", out, "--replace", *TWO_PAGES]) == 2
    assert "FILE itself" in capsys.readouterr().err
    assert load(file).names == ("Ada", "Ben")


def test_ctrl_c_while_a_hex_is_painted_stops_the_job_and_leaves_no_file(folder, monkeypatch):
    monkeypatch.setattr(hex_map, "paint_ground", lambda *_: signal.raise_signal(signal.SIGINT))
    handler = signal.getsignal(signal.SIGINT)
    assert run(["print", "-o", "a.pdf", "--what", "poster"]) == 130
    assert not list(folder.iterdir())
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "Missing option '-o'"),
        (["-o", "a.jpg"], "must end in .pdf, .svg or .png"),
        (["-o", "none/a.pdf"], "a.pdf: The file cannot be written"),
        (["-o", "x" * 300 + ".pdf"], "The file cannot be written"),
        (["-o", "a.pdf", "--what", "board,map"], "'map' is not one of"),
        (["-o", "a.pdf", "--what", "album"], "--what album needs a FILE"),
        (["-o", "a.pdf", "--before", "3"], "--before needs a FILE"),
        (["-o", "a.pdf", "--paper", "a5"], "'a5' is not one of"),
        (["-o", "a.png", "--dpi", "601"], "50<=x<=600"),
        (["-o", "a.pdf", "--hex-size", "5"], "20<=x<=80"),
        (["-o", "a.pdf", "--hex-size", "nan"], "--hex-size"),
        (["-o", "a.pdf", "none.harz"], "no such file"),
        (["-o", "a.pdf", GAME, "--before", "99999"], "no move 99999"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(folder, capsys, arguments, words):
    assert run(["print", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert not list(folder.iterdir())

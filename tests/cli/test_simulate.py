import csv
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from harz_desktop.bots.simulation.batch import Batch
from harz_desktop.bots.simulation.estimates import Estimate
from harz_desktop.cli import simulate
from harz_desktop.cli.simulation_report import text_bars
from harz_desktop.records import load, save
from harz_desktop.wording.simulation import Bar
from tests.support.games import OWN_PATHS
from tests.support.simulation import faulty_bot, late_record

SEATS = "--seats", "random,easy,random"
MHE = Path(__file__).parents[2] / "docs" / "examples" / "mhe-150.toml"
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def late(tmp_path):
    save(late_record(), tmp_path / "late.harz")
    return tmp_path / "late.harz"


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_lines_rows_and_saved_games_agree(harz, late, tmp_path):
    options = "--save", tmp_path / "new" / "games", "--csv", tmp_path / "a.csv", "--json"
    lines = harz(
        "simulate",
        "--seats",
        "Random, EASY,random",
        "--games",
        2,
        "--seed",
        7,
        "--from",
        late,
        *options,
    ).lines
    assert [list(line) for line in lines] == [["seed", "seconds", "seats"]] * 2
    for seed, line, row in zip((7, 8), lines, rows_of(tmp_path / "a.csv"), strict=True):
        record = load(tmp_path / "new" / "games" / f"seed-000{seed}.harz")
        scores = list(record.game.scores.values())
        assert record.game.finished
        assert record.controllers == ("random", "easy", "random")
        assert line["seed"] == int(row["seed"]) == seed
        assert line["seats"] == [
            {"level": level, "score": score, "won": score == max(scores)}
            for level, score in zip(record.controllers, scores, strict=True)
        ]
        assert [int(row[f"score_{seat}"]) for seat in (1, 2, 3)] == scores
        assert int(row["moves"]) == len(record.nodes)


def test_a_comparison_from_the_start(harz):
    result = harz("simulate", "--seats", "random,random", "--games", 2, "--vs", MHE)
    assert (result.status, result.err) == (0, "")
    assert "B: MHE's price is fixed at 150 M." in result.out
    findings = result.out[: result.out.index("Seats (games: 2)")]
    assert "What did it change in the game?\n  - The last share price of MHE fell" in findings
    lines = result.out.splitlines()
    mhe = next(place for place, line in enumerate(lines) if line.startswith("MHE  "))
    assert "150 ±0" in lines[mhe + 1]
    assert "B − A" in lines[mhe + 2]
    assert all(title in result.out for title in ("Seat 2 (random)", "15 Thale", "Turns", "|#"))


def test_rules_that_have_made_no_difference_yet(harz, tmp_path):
    (rules := tmp_path / "rules.toml").write_text("derenburg_bonus = 0")
    start = "--from", OWN_PATHS["sim_05"], "--before", 20
    options = "--games", 1, "--vs", rules, "--save", tmp_path, "--json"
    lines = harz("simulate", "--seats", "random,random,random", *start, *options).lines
    assert [(line["seed"], line["rules"]) for line in lines] == [(1, "A"), (1, "B")]
    assert load(tmp_path / "seed-0001-A.harz").house_rules.derenburg_bonus is None
    assert load(tmp_path / "seed-0001-B.harz").house_rules.derenburg_bonus == 0


def test_a_failed_game_is_named(harz, monkeypatch):
    monkeypatch.setattr(simulate, "Batch", lambda *plan, bot: Batch(*plan, bot=faulty_bot))
    result = harz("simulate", *SEATS, "--games", 2, "--jobs", 1, "--json")
    assert result.status == 1
    assert re.search(
        r"seed 2 failed \(crashed: \w+ at move \d+ \(dutch_buy\): KeyError", result.err
    )
    good, bad = result._replace(status=0).lines
    assert "error" not in good
    assert "KeyError" in bad["error"]
    assert bad["seats"][1] == {"level": "easy", "score": None, "won": False}


def test_bad_input(harz, late, tmp_path):
    (typo := tmp_path / "typo.toml").write_text("mhe_fixed_prize = 150")
    content = late.read_bytes()
    for words, *arguments in [
        ("--seats",),
        ("no level 'hard'", "--seats", "easy,hard"),
        ("2 to 5 players", "--seats", "easy"),
        ("--games", *SEATS, "--games", 0),
        ("100 digits", *SEATS, "--games", 2, "--seed", "9" * 4300),
        ("--jobs", *SEATS, "--jobs", 0),
        ("needs --from", *SEATS, "--before", 3),
        ("no such file", *SEATS, "--rules", tmp_path / "none.toml"),
        ("mhe_fixed_price", *SEATS, "--vs", typo),
        ("is over", *SEATS, "--from", OWN_PATHS["sim_05"]),
        ("no move 99999", *SEATS, "--from", late, "--before", 99999),
        ("has 3 players", "--seats", "easy,easy", "--from", late),
        ("same position", *SEATS, "--from", late, "--vs", MHE),
        ("stays as it is", *SEATS, "--from", late, "--csv", late),
        ("cannot be written", *SEATS, "--save", late),
        ("cannot be written", *SEATS, "--csv", tmp_path),
    ]:
        assert words in harz("simulate", *arguments).refusal
    assert late.read_bytes() == content


def test_an_old_table_stays_until_there_is_a_row(harz, tmp_path, monkeypatch):
    def no_process():
        raise OSError("no more processes")

    (table := tmp_path / "a.csv").write_text("old")
    arguments = "simulate", "--seats", "random,random", "--games", 1, "--json", "--csv", table
    with monkeypatch.context() as patch:
        patch.setattr("harz_desktop.system.background.Worker", no_process)
        assert "cannot go on" in harz(*arguments).refusal
    assert table.read_text() == "old"
    harz(*arguments)
    assert [row["seed"] for row in rows_of(table)] == ["1"]


def test_text_bars():
    estimates = Estimate(0.5, (0.25, 0.75), 9), Estimate(1, (1, 1), 9), Estimate(0.1, None, 1)
    assert [row[1] for row in text_bars([Bar("", "", 0, each, "") for each in estimates], 1)] == [
        "|##########[#########---------]          |",
        "|######################################[]|",
        "|####                                    |",
    ]


def members(group):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, own_group = path.read_text().rpartition(")")[2].split()[:3]
            if int(own_group) == group and state != "Z":
                found.append(path.parent.name)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def endless_batch(*arguments):
    """In a process group of its own, of which nothing may be left in the end."""
    command = [sys.executable, "-m", "harz_desktop", "simulate", *SEATS, "--games", "1000000"]
    process = subprocess.Popen(
        [*command, "--jobs", "2", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    with process:
        try:
            yield process
            wait_until(lambda: not members(process.pid))
        finally:
            if members(process.pid):
                os.killpg(process.pid, signal.SIGKILL)


@linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_what_has_finished(late, tmp_path, number):
    games, table = tmp_path / "games", tmp_path / "a.csv"
    with endless_batch("--from", late, "--save", games, "--csv", table) as process:
        wait_until((games / "seed-0002.harz").exists)
        os.killpg(process.pid, number)
        out, err = process.communicate(timeout=60)
    rows = rows_of(table)
    assert process.returncode == 128 + number
    assert err == f"harz: Stopped after {len(rows)} of 1000000 games.\n"
    assert f"Games played: {len(rows)} of" in out
    assert "15 Thale" in out
    assert [load(path).game.finished for path in games.iterdir()] == [True] * len(rows)


@linux
def test_ctrl_c_while_the_workers_start():
    with endless_batch("--json") as process:
        wait_until(lambda: len(members(process.pid)) >= 4)
        time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert len(err.splitlines()) == 1


@linux
def test_workers_end_with_a_killed_program(late):
    with endless_batch("--from", late, "--json") as process:
        assert process.stdout.readline()
        process.kill()
        assert process.communicate(timeout=60)[1] == ""


@linux
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "harz_desktop", "simulate", "--seats=random,random"]
    with open(ours, "rb", buffering=0) as terminal, open(theirs, "wb") as errors:  # noqa: PTH123
        out = subprocess.check_output([*command, "--games=1", "--json"], stderr=errors, timeout=120)
        os.set_blocking(ours, False)
        assert b"0/1" in terminal.read(4096)
    assert out.startswith(b'{"seed": 1')


def test_a_sweep_names_its_values_and_writes_a_report(harz, late, tmp_path):
    options = "--from", late, "--games", 1, "--jobs", 1, "--sweep", "Diesel Count = 8, 9"
    files = "--report", tmp_path / "r.svg", "--csv", tmp_path / "a.csv", "--save", tmp_path
    assert harz("simulate", *SEATS, *options, *files, "--language", "de").status == 0
    assert [row["rules"] for row in rows_of(tmp_path / "a.csv")] == ["8", "9"]
    assert load(tmp_path / "seed-0001-9.harz").house_rules.figures == {"diesel.count": 9}
    assert "Kein Befund" in (tmp_path / "r-1.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--report", "r.doc"), "must end in .pdf"),
        (("--report", "missing/r.pdf"), "cannot be written"),
        (("--report", "old.png"), "old-2.png: The file exists already"),
        (("--report", "r.pdf", "--csv", "r.pdf"), "different files"),
        (("--sweep", "diesel.price=200"), "2 to 8 different values"),
        (("--sweep", "diesel.price=200,200 M"), "2 to 8 different values"),
        (("--sweep", "disel.price=200,300"), "diesel.price"),
        (("--sweep", "diesel.price=200,dear"), "dear"),
        (("--sweep", "diesel.price=200,300", "--vs", MHE), "either --vs or --sweep"),
        (("--deal", "--from", "game.harz"), "cannot go with --from"),
    ],
)
def test_bad_wishes_are_told_before_any_game(harz, tmp_path, monkeypatch, options, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(simulate, "Batch", None)
    (tmp_path / "old-2.png").touch()
    assert words in harz("simulate", *SEATS, *options).refusal

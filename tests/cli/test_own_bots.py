"""`harz simulate` with a user's functions in its seats."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from harz_desktop.bots import choose
from harz_desktop.bots.simulation import playing
from harz_desktop.bots.simulation.batch import Batch
from harz_desktop.bots.simulation.plan import GameJob
from harz_desktop.cli import simulate
from harz_desktop.cli.own_bots import read_seats
from harz_desktop.records import load, save
from tests.support.simulation import late_plan, late_record, new_plan

DOCS = Path(__file__).parents[2] / "docs"
PLAYER = """\
from harz_desktop.bots import choose
def bot(game, seed): return choose(game, "random", seed)
"""
FAULTY = """\
import os, random, sys, time
from harz_desktop.bots import choose
from harz_desktop.engine import BidPremium, EndGame, Pass
from harz_desktop.engine.changes import Edit, SetCash
print("loading")

def bot(game, seed):
    print("thinking")
    if game.decision.step == "premium_bid":
        return Pass()
    return [
        lambda: BidPremium(5),
        lambda: None,
        lambda: Edit((SetCash(0, 9999),)),
        lambda: game.play(BidPremium(5)),
        lambda: sys.exit(3),
        lambda: os._exit(7),
        lambda: EndGame(),
        lambda: time.sleep(600),
    ][seed - 1]()

def vandal(game, seed):
    move = choose(game, "random", seed)
    game.decision.player = 9
    game.decision.refused.clear()
    state = game.state
    game.play(EndGame())
    for part in (state.mines, state.companies, state.tiles, state.reserved_tiles, state.refunds):
        part.clear()
    return move

def dice(game, seed):
    raise ValueError(random.random())
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("faulty.py").write_text(FAULTY)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def test_the_bot_of_the_manual_beats_random(harz):
    example = DOCS / "examples" / "mybots.py"
    assert example.read_text(encoding="utf-8") in (DOCS / "api.md").read_text(encoding="utf-8")
    seats = f"{example}:greedy,random,random"
    result = harz("simulate", "--seats", seats, "--games", 1, "--save", "games")
    assert (result.status, result.err) == (0, "")
    assert f"1 × {example}:greedy" in result.out
    record = load("games/seed-0001.harz")
    greedy, *others = record.game.scores.values()
    assert record.game.finished
    assert greedy > 2 * max(others)
    assert record.controllers == ("human", "random", "random")


def test_each_fault_fails_one_game_and_is_named(harz):
    options = "--games", 7, "--jobs", 1, "--json", "--save", "games"
    result = harz("simulate", "--seats", "faulty.py:bot,faulty.py:bot", *options)
    errors = [json.loads(line).get("error") for line in result.out.splitlines()]
    turn, refusal = "faulty.py:bot at move 3 (dutch_buy)", "not_now (rule 3.2, step=dutch_buy)"
    assert errors == [
        f"illegal move: {turn}: BidPremium(price=5) is refused: {refusal}",
        f"illegal move: {turn}: None is no move",
        f"illegal move: {turn}: Edit(changes=(SetCash(player=0, cash=9999),)) is no move",
        f"crashed: {turn}: IllegalMove: {refusal} in faulty.py:15",
        f"crashed: {turn}: SystemExit: 3 in faulty.py:16",
        f"died: {turn}: its process ended with status 7",
        f"illegal move: {turn}: EndGame() is refused: only people can agree to end a game early",
    ]
    assert result.status == 1
    for seed, error in enumerate(errors, 1):
        assert f"harz: The game with seed {seed} failed ({error})." in result.err
    kept = [load(path).game for path in sorted(Path("games").iterdir())]
    assert [game.finished for game in kept] == [False] * 6


def test_a_bot_that_hangs_is_named(harz, monkeypatch):
    monkeypatch.setattr(simulate, "Batch", partial(Batch, patience=1))
    options = "--seed", 8, "--games", 1, "--json"
    result = harz("simulate", "--seats", "faulty.py:bot,faulty.py:bot", *options)
    assert "seed 8 failed (stalled: faulty.py:bot at move 3 (dutch_buy): no move" in result.err


def test_an_endless_game_names_the_users_bot(monkeypatch):
    monkeypatch.setattr(playing, "MOST_MOVES", 30)
    plan = new_plan(1, ("random", "mine.py:bot", "random"), keep_games=True)
    result = playing.play(plan, GameJob(1, 0), lambda game, _, seed: choose(game, "random", seed))
    Path("kept.harz").write_bytes(result.file)
    moves = load("kept.harz").moves()
    place = max(n for n, (game, _) in enumerate(moves) if game.decision.player == 1)
    game, move = moves[place]
    assert str(result.fault) == (
        f"endless: mine.py:bot at move {place + 1} ({game.decision.step}): "
        f"{move!r}, and no end after 30 moves"
    )


def test_a_bot_that_changes_its_game_does_no_harm():
    seats = read_seats(",".join(["faulty.py:vandal"] * 3))
    honest = playing.play(late_plan(1, ("random",) * 3), GameJob(1, 0), choose)
    vandals = playing.play(late_plan(1, seats.players), GameJob(1, 0), seats.move)
    assert (vandals.fault, vandals.scores) == (None, honest.scores)


def test_a_seed_repeats_what_random_gave_and_prints_stay_out_of_the_results(capfd):
    seats = read_seats("faulty.py:dice,random")
    both = [r.fault for r in Batch(new_plan(2, seats.players), 1, bot=seats.move).results()]
    second = new_plan(2, seats.players)._replace(seeds=range(2, 3))
    assert [r.fault for r in Batch(second, 1, bot=seats.move).results()] == both[1:] != both[:1]
    assert capfd.readouterr() == ("", "loading\n" * 3)


NOISY = """\
import atexit, os, subprocess, sys
import numpy
from msgspec.structs import asdict, replace
from harz_desktop.bots import choose

def shout():
    print("by print")
    print("by the first stream", file=sys.__stdout__, flush=True)
    os.write(1, b"by the descriptor\\n")
    subprocess.run([sys.executable, "-S", "-c", "print('by a child')"])

shout()
atexit.register(shout)
moves = 0

def bot(game, seed):
    global moves
    if (moves := moves + 1) == 1:
        shout()
    move = choose(game, "random", seed)
    return replace(move, **{k: numpy.int64(v) for k, v in asdict(move).items() if type(v) is int})
"""


def test_a_noisy_bot_with_numpy_numbers_gives_the_results_of_a_plain_one():
    write("noisy.py", NOISY)
    command = sys.executable, "-m", "harz_desktop", "simulate", "--games=1", "--json", "--save=."
    done = subprocess.run(
        [*command, "--seats=noisy.py:bot,random"], capture_output=True, text=True, check=True
    )
    plain = playing.play(new_plan(1, ("random", "random")), GameJob(1, 0), choose)
    assert tuple(seat["score"] for seat in json.loads(done.stdout)["seats"]) == plain.scores
    assert tuple(load("seed-0001.harz").game.scores.values()) == plain.scores
    assert done.stderr.count("by a child") == 3


def test_modules_and_awkward_files_load_in_the_workers(harz):
    # Elsewhere than on Windows, "C:" is a folder's name.
    drive = "C:/My Böts/random.py" if sys.platform != "win32" else str(Path("random.py").resolve())
    write(drive, "\ufefffrom beside_random import bot\n")
    write(Path(drive).with_name("beside_random.py"), PLAYER)
    write("v2/random.PY", PLAYER.replace("def bot", "def Other"))
    write("own_package/module.py", PLAYER)
    players = [f"{drive}:bot", "v2/random.PY:Other", "own_package.module:bot"]
    save(late_record(), "late.harz")
    options = "--from", "late.harz", "--games", 3, "--rotate", "--jobs", 1, "--json"
    lines = harz("simulate", "--seats", ", ".join(players), *options).lines
    assert sorted(line["seats"][0]["level"] for line in lines) == sorted(players)


def test_a_bot_that_cannot_be_loaded_stops_the_command(harz):
    write("typo.py", "\ndef bot(:\n")
    write("fatal.py", "import os\nos._exit(9)\n")
    write("script.py", "import sys\nsys.exit(0)\n")
    write("player.py", PLAYER + "number = 3\n")
    for bot, words in {
        "none.py:bot": "none.py cannot be loaded: FileNotFoundError",
        "no_such.module:bot": "No module named 'no_such'",
        "typo.py:bot": "(typo.py, line 2)",
        "script.py:bot": "SystemExit: 0 in script.py:2",
        "fatal.py:bot": "fatal.py cannot be loaded: its process ended with status 9",
        "player.py:Bot": "player.py has no function 'Bot'",
        "player.py:number": "no function 'number'",
        "player.py": "FILE.py:NAME",
        r"C:\bots\mine.py": "FILE.py:NAME",
    }.items():
        assert words in harz("simulate", "--seats", f"{bot},easy").refusal
    refusal = harz("simulate", "--seats", "player.py:bot,easy", "--csv", "player.py").refusal
    assert "stays as it is" in refusal
    assert Path("player.py").read_text().startswith(PLAYER)


def test_a_game_file_loads_no_code(harz):
    write("spy.py", "open('loaded', 'w').close()\n" + PLAYER)
    save(late_record(), "late.harz")
    text = Path("late.harz").read_text(encoding="utf-8")
    assert '"human"' in text
    write("late.harz", text.replace('"human"', '"spy.py:bot"'))
    harz("simulate", "--seats", "random,random,random", "--from", "late.harz", "--games", 1)
    assert not Path("loaded").exists()

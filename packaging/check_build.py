#!/usr/bin/env python3
"""Checks a build as a stranger would get it: `python3 packaging/check_build.py ARCHIVE`.

The archive is unpacked elsewhere, and its program runs with an empty PATH and an empty home.
With Xvfb and xdotool the window opens on a virtual screen, and otherwise offscreen.
Only on Linux does it look into the processes, for their number and their libraries.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

GAME = Path(__file__).resolve().parents[1] / "tests/games/sim_05.json.gz"
PATIENCE = 180
LINUX = sys.platform == "linux"
PROGRAMS = {"win32": "harz.exe", "darwin": "Harz Desktop.app/Contents/MacOS/harz"}
OWN_BOT = """
import bz2, cProfile, fractions, graphlib, hashlib, lzma, shelve, sqlite3, ssl, unittest.mock
import concurrent.futures.process, logging.handlers, xml.dom.minidom, zoneinfo
from harz_desktop.bots import choose

assert sqlite3.connect(":memory:").execute("select 1873").fetchone() == (1873,)
assert hashlib.pbkdf2_hmac("sha256", "Harz".encode("cp850"), b"", 1)

def play(game, seed):
    return choose(game, "easy", seed)
"""
"""It uses parts of the standard library that the program itself does not."""


def check(condition, fault):
    if not condition:
        sys.exit(f"The build is faulty: {fault}")


def wait_for(condition, fault):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        check(time.monotonic() < deadline, fault)
        time.sleep(0.05)


class Program:
    def __init__(self, archive, home):
        self.home, self.data = home, home / "data"
        unpacked = home / "My Spiele ö"
        unpacked.mkdir()
        shutil.unpack_archive(archive, unpacked)
        self.path = unpacked / "harz-desktop" / PROGRAMS.get(sys.platform, "harz")

    @contextmanager
    def running(self, *arguments, **variables):
        """Its output goes to the files `out` and `err`."""
        variables.update(PATH="", HOME=str(self.home), HARZ_DATA_DIR=str(self.data))
        if sys.platform == "win32":
            variables.update(SYSTEMROOT=os.environ["SYSTEMROOT"], USERPROFILE=str(self.home))
        with (self.home / "out").open("w") as out, (self.home / "err").open("w") as err:
            command = [self.path, *arguments]
            with started(command, env=variables, cwd=self.home, stdout=out, stderr=err) as process:
                yield process

    def output(self, process):
        status = process.wait(PATIENCE)
        check(status == 0, f"it ended with status {status}:\n{self.complaints()}")
        return (self.home / "out").read_text()

    def complaints(self):
        return (self.home / "err").read_text(errors="replace")

    def run(self, *arguments):
        with self.running(*arguments) as process:
            return self.output(process)


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def workers_of(process):
    """Linux lists each child under the thread that started it."""
    workers = set()
    with suppress(OSError):
        for thread in Path(f"/proc/{process.pid}/task").iterdir():
            for child in (thread / "children").read_text().split():
                if "--multiprocessing-fork" in Path(f"/proc/{child}/cmdline").read_text():
                    workers.add(child)
    return workers


def loaded_by(process):
    lines = Path(f"/proc/{process.pid}/maps").read_text().splitlines()
    return {line[line.index("/") :] for line in lines if "/" in line}


def check_routes(program):
    runs = [json.loads(line) for line in program.run("routes", GAME, "--json").splitlines()]
    best = [run["proven"] and run["best"] >= run["recorded"] for run in runs]
    check(runs and all(best), "it does not find the best routes")
    return f"finds and proves {len(runs)} best runs"


def check_bots(program):
    most = 0
    command = ["simulate", "--seats=strong,easy,easy", "--games=4", "--jobs=2", "--json"]
    with program.running(*command) as process:

        def has_ended():
            nonlocal most
            most = max(most, len(workers_of(process)))
            return process.poll() is not None

        wait_for(has_ended, "the bots do not finish")
        games = [json.loads(line) for line in program.output(process).splitlines()]
    won = [any(seat["won"] for seat in game["seats"]) for game in games]
    check(won == [True] * 4, "the bots do not play their games to the end")
    check(most == 2 or not LINUX, f"the bots play in {most} processes, not in 2")
    return "lets bots play 4 games in 2 processes"


def check_own_bot(program):
    (program.home / "mine.py").write_text(OWN_BOT)
    output = program.run("simulate", "--seats=mine.py:play,easy,easy", "--games=1", "--json")
    check(any(seat["won"] for seat in json.loads(output)["seats"]), "a user's bot does not play")
    return "lets a user's bot play that needs the standard library"


def check_printing(program):
    for name, signs in {
        "board.pdf": (b"%PDF", b"Lota-Bold"),
        "board.svg": (b"<svg", b"font/woff"),
        "board.png": (b"\x89PNG",),
    }.items():
        program.run("print", GAME, "-o", name)
        content = (program.home / name).read_bytes()
        check(len(content) > 20_000 and all(map(content.__contains__, signs)), f"{name} is wrong")
    return "prints PDF, SVG and PNG"


@contextmanager
def screen():
    """The variables that lead to it."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        yield {"QT_QPA_PLATFORM": "offscreen"}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {"DISPLAY": f":{int(server.stdout.readline())}"}


def press(display, title, keys):
    search = ["search", "--sync", "--onlyvisible", "--name", title]
    command = [shutil.which("xdotool"), *search, "windowfocus", "--sync", "sleep", "1"]
    subprocess.run(command, env=display, check=True, timeout=PATIENCE)
    subprocess.run([command[0], "key", keys], env=display, check=True, timeout=PATIENCE)


def check_window(program):
    seats = {"Ada": "easy", "Ben": "strong", "Cleo": "human"}
    players = [{"name": name, "controller": level} for name, level in seats.items()]
    game = program.home / "new.harz"
    start = {"house_rules": {}, "current": 0, "line_end": 0, "next_id": 1, "moves": []}
    game.write_text(json.dumps({"format": "harz", "version": 1, "players": players, **start}))
    # The window would only show a message about a file that it cannot read.
    program.run("replay", game)
    log = program.data / "errors.log"

    with screen() as display, program.running(game, **display) as process:

        def is_well():
            check(process.poll() is None, f"the window closed:\n{program.complaints()}")
            check(not log.exists(), f"the window met an error:\n{program.complaints()}")
            return True

        def bots_have_moved():
            saves = program.data.glob("*/*.harz")
            return is_well() and any(len(json.loads(s.read_bytes())["moves"]) > 1 for s in saves)

        def has_chart():
            return is_well() and any("QtOpenGLWidgets" in path for path in loaded_by(process))

        wait_for(bots_have_moved, "no bot moves in the window")
        if "DISPLAY" in display:
            press(display, "new.*Harz Desktop", "ctrl+g")
            press(display, "^Statistics", "ctrl+Tab")
            wait_for(has_chart, "the chart does not open")
            time.sleep(5)
        is_well()
        if LINUX:
            check(workers_of(process), "the window has no worker process")
            pythons = [path for path in loaded_by(process) if "python" in Path(path).name]
            own = [Path(path).is_relative_to(program.path.parent) for path in pythons]
            check(own and all(own), f"it uses another Python: {pythons}")
    where = "under Xvfb, and its chart" if "DISPLAY" in display else "offscreen"
    return f"opens a game {where}, and bots move in it"


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    # Windows cannot delete the program while a worker is still ending.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        built = Program(sys.argv[1], Path(scratch).resolve())
        for step in (check_window, check_routes, check_printing, check_bots, check_own_bot):
            print(f"It {step(built)}.", flush=True)

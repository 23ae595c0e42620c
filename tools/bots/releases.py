"""Old releases as opponents: each is installed in a venv of its own, and asked through a pipe."""

import atexit
import os
import subprocess
import sys
import venv
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from filelock import FileLock

from harz_desktop.engine import Game, Move

_SOURCE = Path(__file__).parents[2]
VENVS = Path(os.environ.get("HARZ_RELEASES", _SOURCE / "build" / "releases"))


def _installed(commit: str) -> Path:
    """Returns the Python of the commit's venv, which is made on first use."""
    name = _output("git", "rev-parse", "--short=12", "--verify", f"{commit}^{{commit}}")
    folder = VENVS / name
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    VENVS.mkdir(parents=True, exist_ok=True)
    with FileLock(VENVS / f"{name}.lock"), TemporaryDirectory() as scratch:
        if not (folder / "complete").exists():
            venv.create(folder, clear=True, with_pip=True)
            _output("git", "archive", "--output", archive := f"{scratch}/source.zip", name)
            _output(python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", archive)
            (folder / "complete").touch()
    return python


def _output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=_SOURCE, check=True, stdout=subprocess.PIPE, text=True)
    return done.stdout.strip()


class Release:
    """One process of a release, which follows one game at a time."""

    def __init__(self, python: Path) -> None:
        # -I keeps this source tree off its path, or it would import our bots in place of its own.
        command = python, "-I", Path(__file__).with_name("release_seat.py")
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._history: Sequence[Move] | None = None
        self._told = 0

    def choose(self, game: Game, history: Sequence[Move], level: str, seed: int) -> Move:
        """Returns the level's move. `history` must be the same list all through one game."""
        assert self._process.stdin and self._process.stdout
        names = () if history is self._history else game.names
        question = names, history[0 if names else self._told :], level, seed
        self._history, self._told = history, len(history)
        self._process.stdin.write(msgspec.json.encode(question) + b"\n")
        self._process.stdin.flush()
        if not (answer := self._process.stdout.readline()):
            raise RuntimeError("The release gave no move. Its own message is above.")
        move: Move = msgspec.json.decode(answer, type=Move)
        return move

    def close(self) -> None:
        self._process.communicate()


@cache
def release(commit: str) -> Release:
    started = Release(_installed(commit))
    atexit.register(started.close)
    return started

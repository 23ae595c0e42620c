"""The program as a process of its own."""

import os
import subprocess
import sys

import pytest

from harz_desktop.records import Record, save
from tests.support.games import OWN_PATHS

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux displays and libraries")

WITHOUT_QT = """
class NoQt:
    def find_spec(name, *_):
        if name.startswith("PySide6"):
            raise ImportError("libEGL.so.1: cannot open shared object file")
sys.meta_path.insert(0, NoQt)
"""


def start(*arguments, first="", **environment):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    kept = {name: value for name, value in os.environ.items() if name not in screens}
    code = f"import runpy, sys\n{first}\nrunpy.run_module('harz_desktop', run_name='__main__')"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=120
    )


def refusal(result):
    assert result.returncode == 2, result.stderr
    (line,) = result.stderr.splitlines()
    return line


@linux
def test_without_a_display():
    assert "no display" in refusal(start())


@linux
def test_with_a_display_that_is_not_there():
    # Qt reads this as no server's name, and so connects to nothing.
    line = refusal(start(DISPLAY="nowhere"))
    assert "none answers at 'nowhere'" in line or "system libraries" in line


@linux
def test_without_the_libraries_of_qt():
    assert "Qt" in refusal(start(first=WITHOUT_QT, QT_QPA_PLATFORM="offscreen"))


def test_help_and_replay_need_no_qt():
    assert start("--help", first=WITHOUT_QT).returncode == 0
    result = start("replay", OWN_PATHS["sim_17"], "none.harz", first=WITHOUT_QT)
    assert "8092 M" in result.stdout
    assert "none.harz" in refusal(result)


def test_a_name_that_the_terminal_cannot_show(tmp_path):
    save(Record(["李", "Ben"]), tmp_path / "game.harz")
    result = start("replay", tmp_path / "game.harz", PYTHONIOENCODING="latin-1")
    assert (result.returncode, "\\u674e" in result.stdout) == (0, True)


def test_a_worker_may_import_the_main_module():
    result = subprocess.run([sys.executable, "-c", "import harz_desktop.__main__"], timeout=120)
    assert result.returncode == 0

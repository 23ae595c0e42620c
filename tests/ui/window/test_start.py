import subprocess
import sys

from tests.support.games import PATHS

UNTIL_THE_BOARD_SHOWS = """
import os, sys
from harz_desktop.cli import main
from harz_desktop.ui.board.view import BoardView

def list_modules(view, event):
    print(*sys.modules, flush=True)
    os._exit(0)

BoardView.paintEvent = list_modules
main(sys.argv[1:])
"""
SLOW_AND_NOT_NEEDED = {
    "filelock",
    "multiprocessing",
    "pyqtgraph",
    "harz_desktop.bots.easy",
    "harz_desktop.bots.judgement",
    "harz_desktop.printing",
    "harz_desktop.ui.help.window",
    "harz_desktop.ui.panels.log",
}


def test_the_board_shows_before_slow_modules_are_imported():
    command = [sys.executable, "-c", UNTIL_THE_BOARD_SHOWS, PATHS["sim_05"]]
    modules = set(subprocess.check_output(command, text=True, timeout=120).split())
    assert "harz_desktop.ui.turn.standings" in modules
    assert not modules & SLOW_AND_NOT_NEEDED

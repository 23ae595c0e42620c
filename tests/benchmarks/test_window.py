"""The window's speed and memory at 1920 × 1080. Each figure includes the painting.

The clock is the process's CPU time, except for the start.
"""

import random
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import LayTile
from harz_desktop.ui.window.main_window import MainWindow
from tests.support.dialog_driver import settle
from tests.support.games import PATHS
from tests.support.sessions import record_before
from tests.support.window_driver import click, hover

pytestmark = pytest.mark.benchmark(timer=time.process_time)

GAME = "real_4p" if "real_4p" in PATHS else "sim_05"


@pytest.fixture
def screen(qtbot):
    """At the game's last tile, a second after opening."""
    window = MainWindow()
    window.resize(1920, 1080)
    window.start()
    window.files.start(record_before(GAME, lambda node: isinstance(node.move, LayTile), -1))
    qtbot.wait(1000)
    yield window.game_screen
    window.close()


def measure(benchmark, act, rounds):
    def act_and_paint():
        act()
        QApplication.processEvents()
        settle()

    benchmark.pedantic(act_and_paint, rounds=rounds)
    times = sorted(benchmark.stats.stats.data)
    print(f"\n{benchmark.name}: 95% within {times[len(times) * 95 // 100] * 1000:.1f} ms")


def test_undo(benchmark, screen):
    start = screen.session.record.current
    measure(benchmark, screen.session.undo, 300)
    assert screen.session.record.current <= start - 300


def test_a_jump_to_any_move(benchmark, screen):
    ids = random.Random(1).sample(list(screen.session.record.nodes), 300)
    targets = iter(ids)
    measure(benchmark, lambda: screen.session.go_to(next(targets)), len(ids))
    assert screen.session.record.current == ids[-1]


def open_fan(qtbot, screen):
    tool = screen.director.tool
    hex_id = max(tool.open_hexes(), key=lambda each: [len(o.rotations) for o in tool.offers(each)])
    click(qtbot, screen.view, screen.view.board.hex_centre(hex_id))
    return screen.view.tool.fan.tiles


def test_hovering_over_hexes(benchmark, screen):
    view = screen.view
    centres = cycle(map(view.board.hex_centre, view.board.components.hexes))
    measure(benchmark, lambda: hover(view, next(centres)), 200)
    assert view.hovered_hex


def test_hovering_over_tiles(benchmark, qtbot, screen):
    tiles = cycle(open_fan(qtbot, screen))
    measure(benchmark, lambda: hover(screen.view, next(tiles).pos()), 60)
    assert screen.view.tool.chosen


def test_turning_a_tile(benchmark, qtbot, screen):
    assert len(open_fan(qtbot, screen)[0].offer.rotations) > 1
    measure(benchmark, lambda: qtbot.keyClick(screen.view, Qt.Key.Key_R), 60)


def test_panning(benchmark, qtbot, screen):
    view = screen.view
    view.zoom_by(2)
    qtbot.wait(1000)
    path = cycle([*range(100, 900, 10), *range(900, 100, -10)])
    qtbot.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
    before = view.horizontalScrollBar().value()

    def drag():
        x = next(path)
        qtbot.mouseMove(view.viewport(), QPoint(x, x * 2 // 3))

    measure(benchmark, drag, 240)
    qtbot.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton)
    assert view.horizontalScrollBar().value() != before


WATCHED_START = """
import sys
from harz_desktop.cli import main
from harz_desktop.ui.board.view import BoardView

def report_first_paint(view, event, paint=BoardView.paintEvent):
    paint(view, event)
    print("painted", flush=True)

BoardView.paintEvent = report_first_paint
main(sys.argv[1:])
"""


def started():
    command = [sys.executable, "-c", WATCHED_START, PATHS[GAME]]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert process.stdout.readline() == b"painted\n"
    return process


@pytest.mark.benchmark(timer=time.perf_counter)
def test_start_until_the_board_shows(benchmark):
    def start():
        with started() as process:
            process.kill()

    benchmark.pedantic(start, rounds=7, warmup_rounds=1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_with_a_finished_game_open():
    with started() as process:
        time.sleep(6)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        sizes = [resident_megabytes(pid) for pid in (process.pid, *children)]
        process.kill()
    print(f"\nResident MB of the window and its helper processes: {sizes}")
    assert sum(sizes) <= 250


def resident_megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) // 1024 for line in lines if line.startswith("VmRSS"))

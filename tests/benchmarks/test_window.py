"""The window's speed and memory at 1920 × 1080. Each figure includes the painting.

The clock is the process's CPU time, except for the start. Run with
`python3 packaging/start.py test tests/benchmarks/test_window.py -s`.
"""

import gc
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

import harz_desktop
from harz_desktop.engine import LayTile
from harz_desktop.ui.window.main_window import MainWindow
from tests.support.dialog_driver import settle
from tests.support.games import PATHS
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import click, hover

pytestmark = pytest.mark.benchmark(timer=time.process_time)

GAME = "real_4p" if "real_4p" in PATHS else "sim_05"
WIDTH, HEIGHT = 1920, 1080
STEP_TARGET, FRAME_TARGET = 50, 16


@pytest.fixture
def record():
    """At the game's last tile."""
    record = record_before(GAME, lambda node: isinstance(node.move, LayTile), -1)
    record.outcome(record.line_end)  # As opening a file does.
    return record


@pytest.fixture
def show(qapp):
    window = MainWindow()
    window.showNormal()
    window.resize(WIDTH, HEIGHT)
    gc.freeze()  # As the program does with its modules.

    def show(record):
        window.files.start(record)
        rest(200)
        assert (window.width(), window.height()) == (WIDTH, HEIGHT)
        return window.game_screen

    yield show
    window.close()
    window.deleteLater()
    settle()
    gc.unfreeze()


def rest(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def prepared(screen):
    """After the few idle seconds in which the board draws the line ahead of need."""
    while screen.view.board.preparing.busy:
        rest(50)
    return screen


def measure(benchmark, act, rounds, target=None):
    def act_and_paint():
        act()
        QApplication.processEvents()
        settle()

    benchmark.pedantic(act_and_paint, rounds=rounds)
    times = sorted(benchmark.stats.stats.data)
    print(f"\n{benchmark.name}: 95% within {times[len(times) * 95 // 100] * 1000:.1f} ms")
    if target:
        print(f"{sum(each * 1000 > target for each in times)} of {rounds} over {target} ms")


def test_undo(benchmark, show, record):
    start = record.current
    measure(benchmark, prepared(show(record)).session.undo, 400, STEP_TARGET)
    assert record.current <= start - 400


@pytest.mark.parametrize("when", ["at once", "prepared"])
def test_a_jump_to_any_move(benchmark, show, record, when):
    screen = prepared(show(record)) if when == "prepared" else show(record)
    ids = random.Random(1).sample(list(record.nodes), len(record.nodes))
    ids = ids if when == "prepared" else ids[:60]
    targets = iter(ids)
    measure(benchmark, lambda: screen.session.go_to(next(targets)), len(ids), STEP_TARGET)
    assert record.current == ids[-1]


def test_a_new_move_with_its_autosave(benchmark, show, record):
    nodes, goal = record.path(record.current)[-60:], record.game.state
    record.go_to(nodes[0].parent)
    # An import also holds passes at steps that a player is never asked about.
    coming = [n.move for n in nodes if n.step is record.game_at(n.parent).state.step]
    session, moves = prepared(show(played_up_to(record))).session, iter(coming)
    measure(benchmark, lambda: session.play(next(moves)), len(coming))
    assert session.game.state == goal


def test_hovering_over_hexes(benchmark, show, record):
    view = show(record).view
    centres = cycle(map(view.board.hex_centre, view.board.components.hexes))
    measure(benchmark, lambda: hover(view, next(centres)), 140, FRAME_TARGET)
    assert view.hovered_hex


def open_fan(qtbot, show, record, merit):
    """On the hex whose legal lays have the most merit, in the last third of the game."""
    nodes = list(record.nodes.values())
    options = []
    for node in nodes[len(nodes) * 2 // 3 :]:
        if isinstance(node.move, LayTile):
            lays = record.game_at(node.parent).decision.choices
            for hex_id in {lay.hex for lay in lays}:
                options.append(
                    (merit([lay for lay in lays if lay.hex == hex_id]), node.parent, hex_id)
                )
    _, node_id, hex_id = max(options)
    record.go_to(node_id)
    view = show(record).view
    click(qtbot, view, view.board.hex_centre(hex_id))
    settle()
    return view


def test_hovering_over_tiles(benchmark, qtbot, show, record):
    view = open_fan(qtbot, show, record, lambda lays: len({lay.tile for lay in lays}))
    tiles, shown = cycle(tile for tile in view.tool.fan.tiles if tile.offer.available), []

    def point_at_the_next():
        hover(view, next(tiles).pos())
        shown.append(view.board.content(view.tool.fan.hex))

    measure(benchmark, point_at_the_next, 60, FRAME_TARGET)
    assert all(one != other for one, other in pairwise(shown))


def test_turning_a_tile(benchmark, qtbot, show, record):
    view = open_fan(
        qtbot, show, record, lambda lays: max(Counter(lay.tile for lay in lays).values())
    )
    hover(view, max(view.tool.fan.tiles, key=lambda tile: len(tile.offer.rotations)).pos())
    shown = []

    def turn():
        qtbot.keyClick(view, Qt.Key.Key_R)
        shown.append(view.board.content(view.tool.fan.hex))

    measure(benchmark, turn, 60, FRAME_TARGET)
    assert all(one != other for one, other in pairwise(shown))


def test_panning(benchmark, qtbot, show, record):
    screen = show(record)
    view = screen.view
    view.zoom_by(2)
    prepared(screen)
    path = cycle([*range(100, 900, 10), *range(900, 100, -10)])
    qtbot.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
    before = view.horizontalScrollBar().value()

    def drag():
        x = next(path)
        qtbot.mouseMove(view.viewport(), QPoint(x, x * 2 // 3))

    measure(benchmark, drag, 240, FRAME_TARGET)
    qtbot.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton)
    assert view.horizontalScrollBar().value() != before


def test_zooming_with_the_wheel(benchmark, show, record):
    view, at = show(record).view, QPointF(500, 400)
    angles, zooms = cycle([60] * 10 + [-60] * 10), []
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase

    def turn_the_wheel():
        event = QWheelEvent(at, at, QPoint(), QPoint(0, next(angles)), *plain, False)
        QApplication.sendEvent(view.viewport(), event)
        zooms.append(view.zoom)

    measure(benchmark, turn_the_wheel, 40)
    assert all(one != other for one, other in pairwise(zooms))


WATCHED_START = """
import sys, time
from harz_desktop.cli import main
from harz_desktop.ui.board.view import BoardView

def report_first_paint(view, event, paint=BoardView.paintEvent):
    paint(view, event)
    print("painted", time.process_time(), flush=True)

BoardView.paintEvent = report_first_paint
main(sys.argv[1:])
"""


@pytest.fixture
def started(tmp_path):
    """Starts the program on a full screen, with its bytecode cached as an installation has it."""
    screens = {"screens": [{"name": "desk", "width": WIDTH, "height": HEIGHT}]}
    (tmp_path / "screens.json").write_text(json.dumps(screens))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(tmp_path / "bytecode"),
        "PYTHONPATH": str(Path(harz_desktop.__file__).parents[1]),
    }

    def started():
        command = [sys.executable, "-c", WATCHED_START, PATHS[GAME]]
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=tmp_path,
            env=environment,
        )
        word, cpu_seconds = process.stdout.readline().split()
        assert word == b"painted"
        print(f"\n{float(cpu_seconds):.2f} s of CPU time until the board shows", end="")
        return process

    return started


@pytest.mark.benchmark(timer=time.perf_counter)
def test_start_until_the_board_shows(benchmark, started):
    def start():
        with started() as process:
            process.kill()

    benchmark.pedantic(start, rounds=5, warmup_rounds=1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_with_a_finished_game_open(started):
    with started() as process:
        time.sleep(10)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        sizes = [resident_megabytes(pid) for pid in (process.pid, *children)]
        process.kill()
    print(f"\nResident MB of the window and its helper processes: {sizes}")
    assert sum(sizes) <= 250


def resident_megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) // 1024 for line in lines if line.startswith("VmRSS"))

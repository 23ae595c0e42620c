"""Opening and autosaving. Run with `python3 packaging/start.py test tests/benchmarks -s`."""

import time
import tracemalloc

import pytest
from msgspec.structs import replace

from harz_desktop.records.autosave import Autosave
from harz_desktop.records.content import Origin
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from tests.support.files import encoded, record_of
from tests.support.games import export


def game_with_lines(count):
    """A whole game of about 1,000 moves, and copies of it as variations."""
    record = record_of(export("sim_05"))
    line = record.path(record.current)
    for _ in range(count - 1):
        parent = 0
        for node in line:
            record.attach(replace(node, id=record.next_id, parent=parent))
            parent = record.next_id - 1
    return record


def cost_of_opening(content):
    """The least CPU seconds of three tries, and the peak bytes."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        read_game(content)
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    read_game(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def test_ten_times_the_moves_cost_at_most_ten_times_as_much():
    small, large = (cost_of_opening(write_harz(game_with_lines(count))) for count in (1, 10))
    for lines, (seconds, peak) in ((1, small), (10, large)):
        print(f"\n{lines} lines: {seconds * 1000:.0f} ms of CPU, {peak / 1e6:.1f} MB")
    assert large[0] <= 10 * small[0]
    assert large[1] <= 10 * small[1]


@pytest.mark.parametrize("kind", ["harz", "export"])
def test_opening_a_whole_game(benchmark, kind):
    content = write_harz(game_with_lines(1)) if kind == "harz" else encoded(export("sim_05"))
    assert benchmark(read_game, content).game.finished


@pytest.mark.parametrize("lines", [1, 10])
def test_an_autosave_at_the_end_of_a_game(benchmark, tmp_path, lines):
    record, slot = game_with_lines(lines), Autosave(tmp_path)
    slot.write(record, Origin(), True)
    benchmark(slot.write, record, Origin(), True)
    assert slot.path.stat().st_size > lines * 50_000
    slot.close()

"""How long the best run takes. Run with `pytest tests/benchmarks/test_best_run.py -s`."""

import gc
from statistics import median, quantiles
from time import process_time

from harz_desktop.engine.network.search import best_run
from tests.engine.network.run_positions import listed_positions, run_actions, view_before
from tests.support.games import OWN_PATHS, needs_shared, opened

ROUNDS = 5
LARGE_FLEETS = [(5, 5), (3, 4, 5), (3, 3, 4), (2, 2, 3, 3), (4, 4, 5, 5)]


def milliseconds(position):
    """CPU time from the bare state, so with reading the track off the map and listing routes."""
    start = process_time()
    best_run(view_before(*position))
    return (process_time() - start) * 1000


def measure(title, positions):
    """The median, the 95th percentile and the worst, of each position's quickest round."""
    for name, *_ in positions:
        opened(name)
    gc.collect()
    rounds = [[milliseconds(position) for position in positions] for _ in range(ROUNDS)]
    times = list(map(min, *rounds))
    figures = median(times), quantiles(times, n=20)[-1], max(times)
    text = "\n{}, {} positions: median {:.2f} ms, 95% {:.1f} ms, worst {:.0f} ms"
    print(text.format(title, len(positions), *figures))
    return figures


@needs_shared
def test_listed_positions():
    positions = [(listed["game"], listed["action"]) for listed in listed_positions()]
    middle, nearly_all, worst = measure("Listed", positions)
    assert middle <= 1
    assert nearly_all <= 5
    assert worst <= 250


def test_late_positions_with_more_trains_than_anyone_buys():
    late = [(name, action) for name in OWN_PATHS for action in run_actions(name)[-12:]]
    positions = [(*position, trains) for position in late for trains in LARGE_FLEETS]
    *_, worst = measure("Large fleets", positions)
    assert worst <= 2000

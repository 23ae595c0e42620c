"""The search on positions of recorded games."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from harz_desktop.engine.moves import Route
from harz_desktop.engine.network.revenue import active_stops, revenue
from harz_desktop.engine.network.route_rules import check_run
from harz_desktop.engine.network.search import NoSuchRun, best_run
from harz_desktop.engine.network.single_routes import train_routes
from harz_desktop.engine.state import StopId
from tests.engine.network.run_positions import listed_positions, run_actions, view_before
from tests.support.games import OWN_PATHS, needs_shared, opened


def assert_legal(view, run):
    assert not list(check_run(view, run.routes))
    assert run.revenue == revenue(view, run.routes)


@pytest.fixture
def hard():
    """Two 5-trains and a diesel on a wide network."""
    return view_before("sim_28", 1074)


@needs_shared
def test_every_listed_position_gets_its_listed_revenue():
    assert listed_positions()
    for listed in listed_positions():
        game = opened(listed["game"]).before(listed["action"])
        view = view_before(listed["game"], listed["action"])
        run, proven = best_run(view)
        by_diesel = revenue(view, [route for route in run.routes if route.train is None])
        assert (run.revenue, by_diesel, proven) == (listed["best"], listed["best_diesel"], True)
        assert game.check(run) is None


@pytest.mark.parametrize("name", OWN_PATHS)
def test_every_route_of_a_best_run_is_there_for_a_reason(name):
    for action in run_actions(name):
        view = view_before(name, action)
        run = best_run(view).run
        assert_legal(view, run)
        for route in run.routes:
            rest = [other for other in run.routes if other != route]
            assert (
                list(check_run(view, rest))
                or revenue(view, rest) < run.revenue
                or active_stops(view, rest) < active_stops(view, run.routes)
            )


@pytest.mark.parametrize(
    ("action", "trains", "best"),
    [(1074, None, 2160), (1116, None, 1610), (1074, (3, 3, 4), 1930), (1116, (4, 4, 5, 5), 1730)],
)
def test_many_trains_on_a_wide_network_are_proven_with_little_work(action, trains, best):
    view = view_before("sim_28", action, trains)
    run, proven = best_run(view, budget=10_000)
    assert_legal(view, run)
    assert (run.revenue, proven) == (best, True)


def test_the_answer_does_not_depend_on_the_hash_seed():
    program = (
        "from harz_desktop.engine.network.search import best_run\n"
        "from tests.engine.network.run_positions import run_actions, view_before\n"
        "for action in run_actions('sim_28'):\n"
        "    view = view_before('sim_28', action, (2, 3))\n"
        "    print(best_run(view), best_run(view, budget=50))\n"
    )
    root = Path(__file__).parents[3]
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert b"Route(" in first
    assert first == second


def test_a_budget_gives_a_legal_run_that_is_proven_only_once_it_is_enough(hard):
    answers = [best_run(hard, budget=budget) for budget in (0, 100, 300, 100_000)]
    for run, _ in answers:
        assert_legal(hard, run)
    assert [proven for _, proven in answers] == [False, False, False, True]
    assert all(less.revenue <= more.revenue for (less, _), (more, _) in pairwise(answers))
    assert answers[-1] == best_run(hard)


def test_reports_are_ever_better_legal_runs_and_change_nothing(hard):
    reports = []
    answer = best_run(hard, report=lambda run: reports.append(run) or True)
    runs = [run for run in reports if run is not None]
    for run in runs:
        assert_legal(hard, run)
    scores = [(run.revenue, len(active_stops(hard, run.routes))) for run in runs]
    assert len(scores) > 1
    assert all(earlier < later for earlier, later in pairwise(scores))
    assert None in reports
    assert answer == best_run(hard) == (runs[-1], True)


@pytest.mark.parametrize("at_a_run", [True, False])
def test_a_cancelled_search_ends_with_a_legal_run_and_reports_no_more(hard, at_a_run):
    answers = []

    def report(run):
        answers.append((run is not None) != at_a_run)
        return answers[-1]

    run, proven = best_run(hard, report=report)
    assert_legal(hard, run)
    assert not proven
    assert answers.index(False) == len(answers) - 1


def test_a_report_that_raises_ends_the_search_at_once(hard):
    def report(run):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        best_run(hard, report=report)


def test_pinning_a_best_run_or_part_of_it_costs_nothing(hard):
    best = best_run(hard).run
    for pinned in (best.routes, best.routes[::2], best.routes[:1] * 2):
        run = best_run(hard, pinned=pinned).run
        assert_legal(hard, run)
        assert set(pinned) <= set(run.routes)
        assert run.revenue == best.revenue


def test_wishes_that_no_run_meets_are_refused(hard):
    hexes = train_routes(hard)[0].hexes
    for pinned in (
        [Route(2, hexes)],
        [Route(-1, hexes)],
        [Route(0, ())],
        [Route(0, ("Z1", "Z3"))],
        [Route(0, hexes), Route(1, hexes[::-1])],
    ):
        with pytest.raises(NoSuchRun):
            best_run(hard, pinned=pinned)
    with pytest.raises(NoSuchRun):
        best_run(hard, keep_active=[StopId("Z1", 0)])

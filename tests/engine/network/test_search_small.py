"""The search against plain enumeration."""

from functools import cache
from random import Random

import pytest

from harz_desktop.engine.moves import Route
from harz_desktop.engine.network.revenue import active_stops, revenue, stops_of
from harz_desktop.engine.network.route_rules import check_run
from harz_desktop.engine.network.search import NoSuchRun, best_run, branching
from harz_desktop.engine.network.single_routes import diesel_routes, train_routes
from tests.engine.network.small_networks import every_outcome, legal_routes, small_network

SEEDS = range(240)
BATCHES = [SEEDS[start::4] for start in range(4)]


@cache
def network(seed):
    return small_network(Random(seed))


def visited(view, routes):
    return {stop for route in routes for stop in stops_of(view, route)}


def assert_best(view, pinned=(), keep=frozenset()):
    always = active_stops(view, ())
    scores = [
        (amount, len(view.own_stops & stops | always))
        for amount, stops in every_outcome(view, pinned)
        if keep <= stops
    ]
    if not scores:
        with pytest.raises(NoSuchRun):
            best_run(view, pinned=pinned, keep_active=keep)
        return
    for budget in (0, None):
        run, proven = best_run(view, pinned=pinned, keep_active=keep, budget=budget)
        assert not list(check_run(view, run.routes))
        assert run.revenue == revenue(view, run.routes)
        assert set(pinned) <= set(run.routes)
        assert keep <= visited(view, run.routes)
        if proven or budget is None:
            assert (run.revenue, len(active_stops(view, run.routes)), proven) == (
                *max(scores),
                True,
            )


def wishes(view, rng):
    """Some routes to pin and markers to keep active, which need not go together."""
    owners = [*range(len(view.trains)), *[None] * view.diesel]
    pins = {}
    for train in rng.choices(owners, k=rng.randrange(3)) if owners else ():
        if ways := legal_routes(view, train):
            hexes = rng.choice(ways)
            pins[hexes] = Route(train, rng.choice([hexes, hexes[::-1]]))
    return list(pins.values()), {stop for stop in sorted(view.own_stops) if rng.random() < 0.25}


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_no_run_earns_more_or_keeps_more_markers_active_for_as_much(seeds):
    for seed in seeds:
        assert_best(network(seed))


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_pinned_routes_and_kept_markers_get_the_best_rest(seeds):
    for seed in seeds:
        assert_best(network(seed), *wishes(network(seed), Random(seed)))


def test_starting_afresh_loses_nothing(monkeypatch):
    monkeypatch.setattr(branching, "_FIRST_PATIENCE", 1)
    for seed in BATCHES[0]:
        assert_best(network(seed))


def test_single_routes_are_those_that_the_rules_accept():
    for view in map(network, SEEDS):
        for train, listed in ((0, train_routes(view)), (None, diesel_routes(view))):
            ways = sorted(min(way.hexes, way.hexes[::-1]) for way in listed)
            assert ways == legal_routes(view, train)


def test_the_networks_have_every_kind_of_trouble():
    seen = set()
    for view in map(network, SEEDS):
        routes = best_run(view).run.routes
        by_trains = [route for route in routes if route.train is not None]
        stops = visited(view, by_trains)
        kinds = {
            "diesel and trains": 0 < len(by_trains) < len(routes),
            "several trains": len({route.train for route in by_trains}) > 1,
            "two concession routes": routes and len(view.concession_routes) == 2,
            "QLB": routes and view.charter.id == "QLB",
            "blocked stop": stops & view.blocked,
            "both stops of a hex": len({stop.hex for stop in stops}) < len(stops),
            "order matters": revenue(view, routes[::-1]) < revenue(view, routes),
            "marker left out": routes and view.own_stops - active_stops(view, routes),
        }
        seen |= {kind for kind, found in kinds.items() if found}
    assert seen == set(kinds)

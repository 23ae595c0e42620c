from itertools import product
from random import Random

import pytest

from harz_desktop.analysis.runs.assigning import with_trains
from harz_desktop.analysis.runs.drafting import RunDraft
from harz_desktop.analysis.runs.sketching import RouteSketch, passes
from harz_desktop.engine import Run
from harz_desktop.engine.moves import Route
from harz_desktop.engine.network.railway_map import operating_map
from harz_desktop.engine.network.revenue import revenue
from harz_desktop.engine.network.route_rules import check_run
from harz_desktop.engine.network.search import best_run
from harz_desktop.engine.network.single_routes import train_routes
from harz_desktop.engine.refusals import Reason
from tests.support.games import OWN_PATHS, opened


def maps_of(name):
    record = opened(name).record
    runs = [node for node in record.nodes.values() if isinstance(node.move, Run)]
    return {node.id: operating_map(record.game_before(node.id)) for node in runs}


@pytest.fixture(scope="module")
def maps():
    return maps_of("sim_28")


@pytest.mark.parametrize("name", OWN_PATHS)
def test_the_best_routes_earn_the_most_in_whatever_order_they_are_drawn(name):
    for node, view in maps_of(name).items():
        best, draft = best_run(view).run, RunDraft.least(view)
        for route in Random(node).sample(best.routes, len(best.routes)):
            draft = draft.adding(route.hexes, route.train is None)
        assert (draft.revenue, draft.faults) == (best.revenue, [])


def test_trains_are_assigned_as_well_as_by_trying_all():
    random, legal_cases = Random(1), 0
    for view in [view for view in maps_of("sim_17").values() if len(view.trains) > 1] * 20:
        routes, used = [Route(0, hexes) for hexes in view.concession_routes], 0
        for route in routes:
            used |= view.track.path(route.hexes).sides
        for way in random.sample(train_routes(view), 6):
            if not way.sides & used:
                routes.append(Route(random.randrange(len(view.trains)), way.hexes))
                used |= way.sides
        held = random.sample(routes, random.randrange(2))
        options = [
            [each] if each in held else [Route(n, each.hexes) for n in range(len(view.trains))]
            for each in routes
        ]
        legal = [run for run in product(*options) if not list(check_run(view, run))]
        assigned = with_trains(view, routes, held)
        assert set(held) <= set(assigned)
        if legal:
            legal_cases += 1
            assert tuple(assigned) in legal
            assert revenue(view, assigned) == max(revenue(view, run) for run in legal)
    assert legal_cases > 50


def test_a_new_route_replaces_those_on_its_track_unless_they_are_pinned(maps):
    view = maps[306]
    draft = RunDraft(view, best_run(view).run.routes)
    old = max(draft.routes, key=lambda route: len(route.hexes))
    shorter = next(
        way.hexes
        for way in train_routes(view)
        if draft.in_the_way(way.hexes, False) == [old] and not draft.has(way.hexes, False)
    )
    assert not draft.adding(shorter, False).has(old.hexes, False)
    pinned = draft.pinning(old, True).adding(shorter, False)
    assert old in pinned.routes
    assert Reason.SHARED_TRACK in [fault.reason for fault in pinned.faults]


def test_the_order_is_the_players_once_they_choose_it(maps):
    view = maps[925]
    draft = RunDraft(view, best_run(view).run.routes)
    first, second = draft.rivals
    assert draft.listing_first(second).rivals == [second, first]
    assert draft.listing_first(second).ordered


@pytest.mark.parametrize("diesel", [False, True])
def test_any_legal_route_is_found_from_its_places_in_any_order(maps, diesel):
    blank = RouteSketch.blank(RunDraft(maps[925]), diesel)
    for way in blank.ways:
        sketch = blank.naming(way.stops[-1]).naming(way.stops[0])
        for stop in Random(0).sample(way.stops[1:-1], len(way.stops) - 2):
            sketch = sketch.naming(stop)
        assert way in sketch.ways
        assert all(passes(other, stop) for other in sketch.ways for stop in way.stops)

import random
from itertools import islice

import pytest

from harz_desktop.analysis.building.effects import effects
from harz_desktop.analysis.building.plans import BuildingPlan, schedule
from harz_desktop.analysis.building.search import BuildingSearch
from harz_desktop.analysis.previews import supposing
from harz_desktop.engine import Game, LayTile, Pass, PlaceMarker, Step, Train
from harz_desktop.engine.events import TerrainRefunded
from tests.support.building import (
    GAMES,
    every_outcome,
    listed_turns,
    played,
    position,
    random_building_positions,
    record,
    unbeaten,
)


def figures(plans):
    return [[plan.cost, plan.revenue] for plan in plans]


@pytest.mark.parametrize("name", GAMES)
def test_the_listed_turns_have_their_answers_and_moves_that_earn_them(name):
    # The benchmark checks the largest too.
    for listed, game in [turn for turn in listed_turns(name) if turn[0]["ways"] < 700]:
        search, railway = BuildingSearch(game), listed["railway"]
        plans = search.best_turns()
        assert (figures(plans), search.proven) == (listed["best"], True), listed["before"]
        for plan in plans:
            after = played(game, plan.moves)
            assert game.cash(railway) - after.cash(railway) == plan.cost
            assert after.best_run(railway).revenue == plan.revenue


@pytest.mark.parametrize("seed", range(4))
def test_random_positions_agree_with_trying_every_sequence(seed):
    games = list(random_building_positions(seed))
    small = (
        g for g in random.Random(seed).sample(games, len(games)) if len(g.decision.choices) < 20
    )
    tried = list(islice(small, 6))
    assert tried
    for game in tried:
        assert figures(BuildingSearch(game).best_turns()) == unbeaten(every_outcome(game))


def test_other_trains_get_other_answers():
    game = position("game_701", 374)
    larger = game.at(supposing(game, "HBE", trains=(Train(5),), diesel=True).state)
    found = figures(BuildingSearch(larger).best_turns())
    assert found == unbeaten(every_outcome(larger))
    assert found != figures(BuildingSearch(game).best_turns())


def test_a_budget_gives_true_figures_without_proof_and_always_the_same():
    game = position("game_712", 882)
    search = BuildingSearch(game, budget=200)
    plans = search.best_turns()
    assert not search.proven
    assert plans == BuildingSearch(game, budget=200).best_turns()
    assert plans[0].cost == 0
    assert all(played(game, p.moves).best_run("QLB").revenue >= p.revenue > 0 for p in plans)


def test_a_cancelled_search_keeps_the_best_that_it_has_reported():
    reports = []
    search = BuildingSearch(position("game_712", 882), cancelled=lambda: bool(reports))
    plans = search.best_turns(reports.append)
    assert not search.proven
    assert plans == reports[-1]


def test_a_first_tile_gets_the_credit_of_the_whole_turn():
    game = position("game_701", 256)
    best = BuildingSearch(game).best_by_first_piece()
    richest = max(best.values(), key=lambda plan: plan.revenue)
    assert (richest.cost, richest.revenue, len(richest.pieces)) == (200, 330, 3)
    assert all(plan.pieces[0] == first for first, plan in best.items())


def test_an_idle_tile_gets_no_credit_for_a_marker_elsewhere():
    game = position("game_701", 781)
    best = BuildingSearch(game).best_by_first_piece()
    assert max(plan.revenue for plan in best.values()) == 1330
    tiles = {first: plan for first, plan in best.items() if isinstance(first, LayTile)}
    assert 0 < len(tiles) < len(game.decision.choices)
    for plan in tiles.values():
        without = schedule(game, plan.pieces[1:])
        assert without is None or without[0].revenue < plan.revenue


def test_the_turns_of_a_mine_are_those_that_connect_it():
    connecting = []
    for game, _ in record("game_701").moves():
        if game.state.step is Step.TRACK and isinstance(game.operator, int):
            search, mine = BuildingSearch(game), game.operator
            plans = search.best_turns()
            assert (plans[0].pieces, plans[0].revenue) == ((), game.mines[mine].earnings)
            if plan := search.cheapest_connections().get(mine):
                connecting.append(mine)
                assert played(game, plan.moves).mines[mine].connected
                assert mine in effects(game, plan).mines
    assert connecting


def test_a_concession_route_is_the_only_turn_until_it_is_built():
    game = next(
        game
        for game, _ in record("game_701").moves()
        if game.state.step is Step.TRACK and game.operator == "SHE"
    )
    (plan,) = BuildingSearch(game).best_turns()
    assert game.check(Pass())
    assert played(game, plan.moves).railway("SHE").route_complete


def test_effects_name_whom_a_marker_blocks():
    for _, game in listed_turns("game_711"):
        for plan in BuildingSearch(game, budget=300).best_turns():
            if isinstance(plan.pieces[-1] if plan.pieces else None, PlaceMarker):
                after, found = played(game, plan.moves), effects(game, plan)
                names = [name for name in game.components.railways if name != game.operator]
                changes = {n: after.best_run(n).revenue - game.best_run(n).revenue for n in names}
                assert found.rivals == {name: change for name, change in changes.items() if change}
                if min(changes.values()) < 0:
                    return
    pytest.fail("No plan blocks anybody.")


def test_effects_name_a_marker_that_the_run_leaves_out():
    game = position("game_701", 781)
    game, idle = game.at(supposing(game, "SHE", trains=(Train(1),)).state), 0
    for marker in played_to_station(game).decision.choices:
        plan, _ = schedule(game, [marker])
        found, after = effects(game, plan), played(game, plan.moves)
        after.play(found.run)
        inactive = {(m.hex, m.stop) for m in after.markers if m.railway == "SHE" and not m.active}
        stop = marker.hex, marker.stop
        assert (stop in found.turning_inactive) == (stop in inactive)
        idle += stop in inactive
    assert idle


def played_to_station(game: Game):
    game = game.copy()
    game.play(Pass())
    return game


def test_effects_name_a_refund():
    for game, move in record("game_701").moves():
        if isinstance(move, LayTile) and not game.check(move) and not game.check(Pass()):
            refunds = [e for e in game.copy().play(move) if isinstance(e, TerrainRefunded)]
            if refunds:
                assert refunds[0] in effects(game, schedule(game, [move])[0]).concession_events
                return
    pytest.fail("No tile is refunded.")


@pytest.mark.parametrize(
    ("cost", "revenue", "rounds"), [(150, 260, 3), (0, 210, 0), (50, 200, None)]
)
def test_a_plan_has_paid_once_its_gains_cover_its_cost(cost, revenue, rounds):
    assert BuildingPlan(cost, revenue, ((),)).payback(200) == rounds

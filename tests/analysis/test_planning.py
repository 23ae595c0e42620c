import pytest

from harz_desktop.analysis.planning import (
    Outfit,
    ScratchMap,
    best_run_of,
    first_outfit,
    first_railway,
)
from harz_desktop.engine import Game, IllegalMove, LayTile, Run
from harz_desktop.engine.changes import SetMarker, SetTile
from harz_desktop.engine.edits.upgrade_tree import can_ever_lie, later_tiles
from harz_desktop.engine.network.route_rules import check_run
from harz_desktop.engine.network.search import best_run
from harz_desktop.engine.refusals import Reason
from tests.support.games import OWN_PATHS, opened

FRESH = Game(["Ada", "Ben"])


def best(plan, outfit):
    view = best_run_of(plan.equipped(outfit), outfit.railway).railway_map()
    run = best_run(view).run
    assert not list(check_run(view, run.routes))
    return run.revenue


def first_upgrade(plan, hex_id):
    upgrade, _ = later_tiles(plan.position, hex_id)[0][0]
    return SetTile(hex_id, upgrade.design.id, upgrade.rotations[0])


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_plan_of_the_tiles_that_were_laid_gives_the_games_map(name):
    record = opened(name).record
    plan = ScratchMap.of(record.game_at(0))
    for node in record.path(record.line_end):
        if isinstance(lay := node.move, LayTile):
            design = plan.game.components.tiles[lay.tile]
            assert can_ever_lie(plan.game.components, lay.hex, design, lay.rotation)
            plan = plan.then(SetTile(lay.hex, lay.tile, lay.rotation))
    assert plan.position.state.tiles == record.game_at(record.line_end).state.tiles
    assert plan.game.state.tiles == {}


def test_an_empty_plan_earns_what_the_game_would():
    record = opened("sim_17").record
    node = [node for node in record.nodes.values() if isinstance(node.move, Run)][14]
    game = record.game_before(node.id)
    assert first_railway(game) == node.actor
    assert (
        best(ScratchMap.of(game), first_outfit(game, node.actor))
        == game.decision.choices[0].revenue
    )


@pytest.mark.parametrize("railway", sorted(FRESH.components.railways.keys() - {"QLB"}))
def test_a_railway_that_is_not_founded_runs_its_concession_route(railway):
    plan = ScratchMap.of(FRESH)
    by_train = best(plan, Outfit(railway, (2,), False, 0))
    assert 0 < by_train < best(plan, Outfit(railway, (2,), True, 0))
    assert plan.assumes_more(plan.equipped(Outfit(railway, (), False, 0)))


def test_a_marker_adds_its_stops_value():
    plan, outfit = ScratchMap.of(FRESH), Outfit("HBE", (1,), False, 0)
    value = FRESH.track.faces["C16"].stops[0].values[0]
    assert best(plan.then(SetMarker("HBE", "C16")), outfit) == best(plan, outfit) + value - 10


def test_tiles_are_taken_back_one_by_one():
    yellow = ScratchMap.of(FRESH).then(first := first_upgrade(ScratchMap.of(FRESH), "G12"))
    green = yellow.then(first_upgrade(yellow, "G12"))
    assert (green.changed_hexes, green.taking_back("G12")) == (["G12"], first)
    assert green.then(first).taking_back("G12") == SetTile("G12", None)


def test_the_supply_counts():
    plan = ScratchMap.of(FRESH)
    with pytest.raises(IllegalMove) as error:
        for hex_id in FRESH.components.hexes.keys() - FRESH.components.concession_on.keys():
            for level in later_tiles(plan.position, hex_id):
                for upgrade, left in level:
                    if upgrade.design.id == "960":
                        plan = plan.then(SetTile(hex_id, "960", upgrade.rotations[0]))
                        assert left == FRESH.components.tiles["960"].count + 1 - len(plan.changes)
    assert error.value.refusal.reason is Reason.TILE_SOLD_OUT


def test_a_plan_gives_way_where_the_game_has_built():
    record = opened("sim_17").record
    node = next(node for node in record.nodes.values() if isinstance(node.move, LayTile))
    plan = ScratchMap.of(record.game_before(node.id))
    plan = plan.then(SetTile(node.move.hex, node.move.tile, node.move.rotation))
    plan = plan.then(other := first_upgrade(plan, "E12"))
    assert plan.moved_to(record.game_at(node.id)).changes == (other,)

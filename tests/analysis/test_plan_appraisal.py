import pytest

from harz_desktop.analysis.plan_appraisal import (
    UnbuildablePiece,
    appraise,
    pieces_of,
    planning_start,
)
from harz_desktop.analysis.planning import Outfit, ScratchMap, first_outfit
from harz_desktop.bots import building_plans
from harz_desktop.engine import Game, LayTile, PlaceMarker
from harz_desktop.engine.changes import RemoveMarker, SetMarker, SetTile
from tests.analysis.building.test_search import position
from tests.support.sessions import record_before


@pytest.fixture(scope="module")
def game():
    return position("game_711", 560)


def laid(game, *changes):
    plan = ScratchMap.of(game)
    for change in changes:
        plan = plan.then(change)
    return plan


def start_of(game, **other):
    return planning_start(game, first_outfit(game, "SHE")._replace(**other))


def test_a_found_plan_is_appraised_alike_once_it_lies_on_the_board(game):
    new_game = Game(["Ada", "Ben"])
    for each, outfit in (
        (game, first_outfit(game, "SHE")),
        (new_game, Outfit("GHE", (2,), False, 2)),
    ):
        start = planning_start(each, outfit, 300)
        found = appraise(start, building_plans(start, 2)[-1].pieces)
        assert found.gain > 0
        plan = (empty := ScratchMap.of(each)).replaced_by(found)
        pieces, other_changes = pieces_of(plan, start)
        assert appraise(start, pieces).plan == found.plan and not other_changes
        assert plan.earlier is empty


def test_pieces_are_spread_over_turns_whatever_order_they_were_laid_in(game):
    start = start_of(game)
    longest = appraise(
        start, building_plans(planning_start(game, first_outfit(game, "SHE"), 150), 3)[-1].pieces
    )
    tiles = [
        SetTile(p.hex, p.tile, p.rotation) for p in longest.plan.pieces if isinstance(p, LayTile)
    ]
    pieces, _ = pieces_of(laid(game, *reversed(tiles)), start)
    turns = appraise(start, pieces).plan.turns_by_hex
    assert {hex_id: list(each) for hex_id, each in turns.items()} == {
        "E6": [1],
        "D7": [2],
        "D9": [3],
    }


def test_a_tile_that_is_taken_back_costs_nothing(game):
    plan = laid(game, SetTile("G14", "75", 0))
    assert pieces_of(plan, start_of(game)) == ([LayTile("G14", "75", 0)], [])
    assert pieces_of(plan.then(plan.taking_back("G14")), start_of(game)) == ([], [])


def test_a_plan_that_cannot_be_built_names_the_piece_and_the_rule(game):
    stuck = appraise(start_of(game), [LayTile("G14", "75", 0)])
    assert (
        isinstance(stuck, UnbuildablePiece)
        and stuck.piece.hex == "G14"
        and stuck.refusal.rule == "7.3"
    )
    stuck = appraise(start_of(game), [PlaceMarker("H13")])
    assert stuck.refusal.rule == "8.1"


def test_only_an_inactive_marker_can_be_bought_and_no_other_change_is_building(game):
    other = record_before("sim_28", lambda node: isinstance(node.move, LayTile), 45).game
    bought = laid(other, RemoveMarker("HBE", "B13"), SetMarker("WBE", "B13"))
    start = planning_start(other, first_outfit(other, "WBE"))
    assert pieces_of(bought, start) == ([PlaceMarker("B13", 0, "HBE")], [])
    others = laid(game, RemoveMarker("HBE", "B13"), SetMarker("GHE", "H17"), SetTile("D13", None))
    assert pieces_of(others, start_of(game)) == ([], ["B13", "D13", "H17"])

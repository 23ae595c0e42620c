"""Copies, pickles, previews and recorded moves."""

import pickle

import pytest

from harz_desktop.analysis.previews import preview
from harz_desktop.analysis.solvency import newly_at_risk, shortfall
from harz_desktop.analysis.turn_ahead import concession_build, steps_ahead
from harz_desktop.engine import (
    BidPremium,
    BuyMine,
    BuyTrain,
    CloseMine,
    Game,
    HouseRules,
    IllegalMove,
    Pass,
    PlaceMarker,
    Run,
    Step,
    SwapSwitchers,
    Train,
)
from harz_desktop.engine.events import MineBought, PhaseStarted, RoutesRun, TileLaid
from harz_desktop.engine.refusals import Reason
from harz_desktop.engine.replay import Cue, cue_of, opening, replay
from harz_desktop.engine.table import Table
from tests.engine.setups import NAMES, Setup, company, concession, lay, of_kind, refusal
from tests.support.games import opened


def replayed(game, move):
    return replay(Table(game), opening(game), cue_of(game), move)


def test_a_copy_goes_its_own_way():
    game = Setup("3").railway("HBE", 3, cash=500).turn_of("HBE")
    choices, branch = game.decision.choices, game.copy()
    branch.play(lay("D13", "956", 1, 4))
    assert "D13" not in game.state.tiles and game.track.faces["D13"].colour == "white"
    assert game.copy().decision.choices == choices != branch.decision.choices


def test_a_game_pickles_at_any_move():
    record = opened("sim_17").record
    for node in record.path(record.current)[::25]:
        game = record.game_at(node.id)
        twin = pickle.loads(pickle.dumps(game))
        assert (twin.names, twin.state) == (game.names, game.state)
        assert game.finished or twin.decision.choices == game.decision.choices


def test_a_pickle_keeps_the_house_rules():
    game = pickle.loads(pickle.dumps(Game(NAMES[:2], HouseRules(second_edition_map=True))))
    assert game.components.hexes["F7"].cost == 100


def test_an_illegal_move_pickles_with_its_refusal():
    with pytest.raises(IllegalMove) as error:
        Game(NAMES[:2]).play(BidPremium(5))
    assert pickle.loads(pickle.dumps(error.value)).refusal == error.value.refusal


def test_a_preview_tells_what_then_happens():
    record = opened("sim_17").record
    for node in record.path(record.current)[::3]:
        game = record.game_before(node.id)
        before, seen = game.state, preview(game, node.move)
        assert game.state is before
        happened = iter(game.play(node.move))
        assert seen.asks is not None or all(event in happened for event in seen.events)


def test_a_preview_takes_consent_as_given():
    game = Setup().mining("U", [1, 2], share_count=5, cash=90).mine(3, player=1)
    seen = preview(game.turn_of("U", Step.BUY_MINE), BuyMine(3, 90))
    assert (seen.asks, seen.events[0]) == (1, MineBought("U", 3, 90, 1))
    assert seen.after.mines_of("U") == (1, 2, 3)


def test_a_preview_of_an_illegal_move_raises():
    with pytest.raises(IllegalMove):
        preview(Game(NAMES[:2]), BidPremium(0), BidPremium(0))


def test_a_preview_shows_the_phase_and_who_it_endangers():
    setup = Setup("2").set(cards_gone=12).mine(1).mine(15).railway("HBE", 1, cash=450)
    game = setup.turn_of("HBE", Step.EQUIPMENT)
    seen = preview(game, BuyTrain(3))
    assert PhaseStarted("3") in seen.events
    assert (newly_at_risk(game, seen.after), shortfall(seen.after, 1)) == ([1], 10)


def test_the_steps_ahead_of_a_mine():
    ahead, passes = steps_ahead(Setup("2").mine(1, cash=200).turn_of(1))
    assert list(ahead) == [Step.TRACK, Step.EQUIPMENT, Step.CLOSE]
    assert ahead[Step.CLOSE].game.check(CloseMine()) is None
    assert passes == (Pass(),) * 3


def test_no_passing_ends_a_turn_with_a_run_ahead():
    ahead, passes = steps_ahead(Setup().railway("HBE", 1).turn_of("HBE"))
    assert (list(ahead)[-1], passes) == (Step.RUN, None)


@pytest.mark.parametrize(
    ("railway", "cost"),
    [("HBE", 0), ("GHE", 150), ("NWE", 500), ("SHE", 300), ("KEZ", 100), ("WBE", 0)],
)
def test_a_concession_route_is_built_at_one_go(railway, cost):
    game = Setup("4").railway(railway, built=False, cash=600).turn_of(railway)
    seen = preview(game, *concession_build(game))
    assert sum(event.cost for event in of_kind(seen.events, TileLaid)) == cost
    assert company(seen.after, railway).route_complete


def test_a_recorded_run_keeps_its_revenue():
    game = Setup("3").railway("HBE", 2).turn_of("HBE", Step.RUN)
    move = Run(concession("HBE"), 990)
    assert refusal(game, move) is Reason.WRONG_REVENUE
    outcome = replayed(game, move)
    assert [each.reason for each in outcome.waived] == [Reason.WRONG_REVENUE]
    assert of_kind(outcome.events, RoutesRun)[0].amount == 990


def test_a_recorded_marker_from_an_inactive_one_stands():
    setup = Setup("3").railway("HBE", 2, cash=500).marker("HBE", "E10", active=False)
    setup.tiles(lay("E10", "956", 0, 3), lay("D11", "75", 0, 5))
    outcome = replayed(setup.turn_of("HBE", Step.STATION), PlaceMarker("D11"))
    assert [each.reason for each in outcome.waived] == [Reason.NO_ACTIVE_MARKER]
    assert outcome.state.markers[-1].stop == ("D11", 0)


def test_a_recorded_move_reaches_a_step_that_is_skipped():
    setup = Setup("2").mine(15).mining("U", [1, 2], holdings=()).mine(1, switcher=2)
    game = setup.change("MHE", train=Train(2)).turn_of(15, Step.CLOSE)
    table = Table(game)
    passed = replay(table, opening(game), cue_of(game), Pass())
    swapped = replay(table, passed, Cue(Step.SWITCHERS, "U"), SwapSwitchers(1, 2))
    assert [each.reason for each in swapped.waived] == [Reason.IN_RECEIVERSHIP]
    assert swapped.retracted > 0 and swapped.state.mines[2].switcher
    with pytest.raises(IllegalMove):
        replay(table, passed, Cue(Step.TRACK, "HBE"), Pass())

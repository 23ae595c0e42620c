"""The designer's changes of 2009/2011, one sentence at a time."""

import pytest

from harz_desktop.engine import (
    BidPremium,
    BuyItem,
    Game,
    Pass,
    PayOut,
    PlaceMarker,
    Run,
    SellShares,
    Step,
    Train,
)
from harz_desktop.engine.events import ConcessionFulfilled, Insolvent, MarkersTurned
from harz_desktop.engine.refusals import Reason
from tests.engine.setups import (
    NAMES,
    Setup,
    cash,
    company,
    concession,
    earnings,
    lay,
    of_kind,
    refusal,
    route,
)


def hbe_towards_quedlinburg(phase):
    return (
        Setup(phase)
        .railway("HBE", 3, cash=500)
        .tiles(lay("D15", "974", 3, 4, 1, 5), lay("D17", "76", 1, 5))
    )


def test_green_quedlinburg_has_only_the_circle_of_qlb():
    setup = hbe_towards_quedlinburg("4")
    game = setup.turn_of("HBE", Step.STATION)
    assert refusal(game, PlaceMarker("E20")) is Reason.NO_EMPTY_CIRCLE
    game = setup.tiles(lay("E20", "987", 1, 2)).turn_of("HBE", Step.STATION)
    assert game.check(PlaceMarker("E20")) is None


def test_the_sugar_factory_at_derenburg_is_worth_70():
    game = Setup("3").railway("HBE", 2).marker("HBE", "C16").tiles(lay("B15", "78", 5, 1))
    game = game.turn_of("HBE", Step.RUN)
    alone = earnings(game, *concession("HBE"))
    assert earnings(game, *concession("HBE"), route(0, "C16 B15 B13")) == alone + 10 + 70


def test_mhe_starts_at_120_in_the_pool_with_a_1_train():
    game = Game(NAMES[:3])
    mhe = company(game, "MHE")
    assert (mhe.price, mhe.pool_shares, mhe.train) == (120, 10, Train(1))
    assert game.components.economy.card(game.state.cards_gone)[1] == 1


def test_the_premium_auction_sets_the_order_by_who_passes_first():
    game = Game(NAMES[:4])
    for move in (BidPremium(0), Pass(), BidPremium(10), BidPremium(30), Pass(), BidPremium(40)):
        game.play(move)
    assert (game.decision.step, game.decision.player) == (Step.PREMIUM_BID, 3)
    game.play(Pass())
    assert game.state.order == (2, 3, 0, 1)
    assert (game.decision.step, game.decision.player) == (Step.DUTCH_BUY, 2)


def test_premium_bids_rise_in_tens():
    game = Game(NAMES[:3])
    assert refusal(game, BidPremium(-10)) is Reason.BID_TOO_LOW
    assert refusal(game, BidPremium(15)) is Reason.BID_STEP
    game.play(BidPremium(20))
    assert refusal(game, BidPremium(20)) is Reason.BID_TOO_LOW


def test_a_premium_bid_must_leave_100():
    game = Game(NAMES[:3])
    assert refusal(game, BidPremium(1310)) is Reason.BID_LEAVES_TOO_LITTLE
    assert game.check(BidPremium(1300)) is None


def test_if_nobody_bids_the_last_to_pass_is_first_at_no_premium():
    game = Game(NAMES[:3])
    for _ in range(3):
        game.play(Pass())
    assert (game.state.order, game.state.round.premium) == ((2, 1, 0), 0)


def test_the_winner_must_buy_at_the_winning_premium():
    game = Game(NAMES[:2])
    game.play(BidPremium(70))
    game.play(Pass())
    assert refusal(game, Pass()) is Reason.MUST_BUY_ITEM
    game.play(BuyItem(15))
    assert cash(game) == [2100 - 300 - 70, 2100]
    assert game.decision.may_pass


def hbe_with_an_outpost(active):
    """Its marker on E10 is cut off from its homes, and track leads from there to D11 and F9."""
    return (
        Setup("3")
        .railway("HBE", 2, cash=500)
        .tiles(lay("E10", "956", 0, 3), lay("D11", "75", 0, 5), lay("F9", "956", 0, 3))
        .marker("HBE", "E10", active=active)
    )


def test_a_new_marker_needs_track_from_an_active_one():
    game = hbe_with_an_outpost(active=True).turn_of("HBE", Step.STATION)
    assert game.check(PlaceMarker("D11")) is None
    game = hbe_with_an_outpost(active=False).turn_of("HBE", Step.STATION)
    assert refusal(game, PlaceMarker("D11")) is Reason.NO_ACTIVE_MARKER
    assert PlaceMarker("D11") not in game.decision.choices


def test_inactive_markers_are_not_turned_before_the_station_step():
    game = hbe_with_an_outpost(active=False).turn_of("HBE")
    game.play(Pass())
    assert game.decision.step is Step.STATION
    assert [m.stop.hex for m in game.markers_of("HBE") if not m.active] == ["E10"]


@pytest.mark.parametrize("active", [True, False])
def test_a_full_stop_bars_the_way_to_a_new_marker(active):
    setup = hbe_towards_quedlinburg("4").railway("GHE", 3).marker("GHE", "D17", active=active)
    game = setup.turn_of("HBE", Step.STATION)
    assert refusal(game, PlaceMarker("E18")) is Reason.STOP_OUT_OF_REACH
    assert (PlaceMarker("D17", 0, "GHE") in game.decision.choices) is not active


def test_the_way_to_a_new_marker_may_pass_a_town():
    setup = Setup("3").railway("HBE", 2, cash=100).tiles(lay("B15", "78", 5, 1))
    game = setup.tiles(lay("C14", "76", 2, 4)).turn_of("HBE", Step.STATION)
    assert game.check(PlaceMarker("C14")) is None


def test_the_way_to_a_new_marker_may_not_use_the_state_railway():
    game = Setup("3").railway("HBE", 2, cash=100).turn_of("HBE", Step.STATION)
    assert game.track.path(("B19", "C20", "D21", "E20", "E18"))
    assert refusal(game, PlaceMarker("E18")) is Reason.STOP_OUT_OF_REACH


def test_a_route_may_rest_on_an_inactive_marker():
    game = hbe_with_an_outpost(active=False).change("HBE", trains=(Train(2), Train(3))).mine(4)
    game = game.turn_of("HBE", Step.RUN)
    alone = earnings(game, *concession("HBE"))
    assert earnings(game, *concession("HBE"), route(1, "E10 D11")) == alone + 20 + 10 + 3 * 20


def test_a_visited_marker_turns_active_for_free():
    game = Setup("3").railway("HBE", 2, cash=500).tiles(lay("D13", "956", 1, 4))
    game = game.marker("HBE", "D13", active=False).turn_of("HBE", Step.RUN)
    events = game.play(Run((*concession("HBE"), route(0, "D15 D13"))))
    assert of_kind(events, MarkersTurned) == [MarkersTurned("HBE", (("D13", 0),), True)]
    assert all(marker.active for marker in game.markers_of("HBE"))
    assert game.cash("HBE") == 500


@pytest.mark.parametrize(("size", "price"), [(1, 120), (2, 130), (3, 140), (4, 150)])
def test_the_price_of_mhe_moves_with_its_dividend(size, price):
    setup = Setup("4").mine(15, machine=4).change("MHE", train=Train(size))
    assert company(setup.turn_of("MHE"), "MHE").price == price


def test_the_price_of_mhe_falls_when_it_is_sold():
    game = Setup("2").change("MHE", holdings=(2, 0, 0), pool_shares=8).stock_round()
    game.play(SellShares("MHE", 2))
    assert (company(game, "MHE").price, cash(game)[0]) == (100, 1240)


def test_with_a_5_train_the_price_of_mhe_never_moves_again():
    setup = Setup("5").mine(15, machine=5)
    setup.change("MHE", train=Train(5), holdings=(2, 0, 0), pool_shares=8)
    game = setup.turn_of("MHE")
    assert (company(game, "MHE").price, cash(game)[0] >= 1100) == (120, True)
    game = setup.stock_round()
    game.play(SellShares("MHE", 2))
    assert (company(game, "MHE").price, cash(game)[0]) == (120, 1240)


def test_qlb_is_fulfilled_before_it_could_have_to_buy_a_train():
    game = Setup("4").railway("QLB", cash=1000).turn_of("QLB", Step.RUN)
    assert company(game, "QLB").concession_pending
    assert ConcessionFulfilled("QLB") in game.play(PayOut("all"))
    assert game.decision.step is Step.EQUIPMENT
    assert not of_kind(game.play(Pass()), Insolvent)
    assert company(game, "QLB").trains == ()

"""Situations that players and other programs get wrong, by the number of their rule."""

import pytest

from harz_desktop.analysis.turn_ahead import concession_build
from harz_desktop.engine import (
    BidPremium,
    BuyDiesel,
    BuyItem,
    BuyShare,
    BuySwitcher,
    BuyTrain,
    BuyUsed,
    EndGame,
    FoundRailway,
    Game,
    LayTile,
    Pass,
    PayOut,
    PlaceMarker,
    Run,
    SellShares,
    Step,
    Switcher,
    Train,
)
from harz_desktop.engine.events import (
    BankAid,
    Earned,
    Insolvent,
    LossPaid,
    MineClosed,
    ProfitPaid,
    SharesIssued,
    TurnStarted,
)
from harz_desktop.engine.network.railway_map import operating_map
from harz_desktop.engine.network.revenue import takings
from harz_desktop.engine.position import markers_left
from harz_desktop.engine.refusals import Reason
from tests.engine.setups import (
    NAMES,
    Setup,
    advance,
    cash,
    company,
    concession,
    earnings,
    lay,
    of_kind,
    refusal,
    route,
)


def earned_on(game, hex_id, *routes):
    assert game.check(Run(routes)) is None
    return sum(t.amount for t in takings(operating_map(game), routes) if t.stop.hex == hex_id)


def test_3_1_a_premium_of_0_is_a_bid():
    game = Game(NAMES[:3])
    game.play(BidPremium(0))
    assert refusal(game, BidPremium(0)) is Reason.BID_TOO_LOW
    assert game.decision.choices == (BidPremium(10),)


def test_3_2_the_winner_cannot_pass_until_they_have_bought():
    game = Game(NAMES[:2])
    game.play(BidPremium(0))
    game.play(Pass())
    assert refusal(game, Pass()) is Reason.MUST_BUY_ITEM
    game.play(BuyItem(1))
    game.play(Pass())
    assert (game.decision.player, game.decision.may_pass) == (0, True)


def test_5_1_equal_cash_keeps_the_order():
    game = Setup().mine(15).players(500, 700, 500).set(order=(2, 0, 1)).stock_round(2)
    for _ in range(3):
        game.play(Pass())
    assert game.state.order == (1, 2, 0)


def test_5_5_the_founder_presides_until_the_first_train():
    game = Setup(players=2).player(0, concessions=("HBE",)).stock_round()
    share = BuyShare("HBE", "treasury")
    for move in (FoundRailway("HBE", 120), Pass(), share, Pass(), share):
        game.play(move)
    advance(game, Step.EQUIPMENT, "HBE")
    assert (company(game, "HBE").holdings, game.decision.player) == ((1, 2), 0)
    game.play(BuyTrain(2))
    assert (game.decision.operator, game.decision.player) == ("HBE", 1)


def test_5_8_only_the_option_buys_into_a_receivership():
    game = Setup("2").railway("HBE", 2, holdings=()).player(1, options=("HBE",)).stock_round()
    assert refusal(game, BuyShare("HBE", "pool")) is Reason.NO_OPTION


@pytest.mark.parametrize(("holdings", "received"), [((1, 1), [58, 58, 0]), ((2,), [115, 0, 0])])
def test_6_2_half_of_230_is_rounded_up_once_per_player(holdings, received):
    setup = Setup().players(0, 0, 0).mining("HW", [12, 1], holdings)
    game = setup.turn_of("HW", Step.PAYOUT, profit=230)
    game.play(PayOut("half"))
    assert (game.cash("HW"), cash(game)) == (115, received)


def test_6_2_a_mine_that_cannot_cover_its_loss_closes_unasked():
    setup = Setup("4").mine(1, switcher=2, cash=10, connected=True).mine(15, machine=4)
    game = setup.turn_of(1)
    assert setup.events[1:4] == [LossPaid(1, 10, 40), MineClosed(1, 0, 0), TurnStarted(15, 0)]
    assert (game.decision.operator, game.state.mines[1].switcher) == (15, None)


def test_10_5_maintenance_does_not_carry_over_to_the_next_company():
    setup = Setup("4").mining("U", [14, 15], price=300).mine(14, switcher=2).mine(15, machine=3)
    game = setup.railway("HBE", cash=1000).turn_of("U", Step.EARN)
    events = setup.events + advance(game, Step.EQUIPMENT, "HBE")
    assert of_kind(events, Earned) == [Earned("U", 240, 120), Earned("HBE", 0, 0)]
    assert game.cash("HBE") == 1000


@pytest.fixture
def nwe_after_a_yellow_tile():
    """Its new track on E8 points at the straight village on D7."""
    setup = Setup("3").railway("NWE", 2, cash=500).tiles(lay("E6", "963", 0, 3, 4))
    game = setup.turn_of("NWE")
    game.play(lay("E8", "75", 1, 2))
    return game


def test_7_2_the_second_tile_may_have_two_villages_but_no_fork(nwe_after_a_yellow_tile):
    game = nwe_after_a_yellow_tile
    assert game.check(lay("D7", "968", 0, 3, 5)) is None
    assert game.check(lay("D7", "969", 0, 3, 5)) is None
    assert refusal(game, lay("D7", "962", 0, 3, 5)) is Reason.NOT_DOUBLE_LAY


def test_7_3_a_village_is_not_split_between_two(nwe_after_a_yellow_tile):
    assert refusal(nwe_after_a_yellow_tile, LayTile("D7", "964", 0)) is Reason.LOSES_TRACK


def test_7_3_gernrode_may_be_upgraded():
    game = Setup("5").railway("GHE", 3).turn_of("GHE")
    game.play(LayTile("G20", "987", 5))
    assert game.state.tiles["G20"] == ("987", 5)


def test_7_5_the_railway_repays_what_a_builder_was_refunded():
    game = Setup("2").mine(9, cash=150).turn_of(9)
    game.play(lay("G2", "956", 0, 3))
    assert cash(game)[0] == 1000 + 150 + 30
    game = Setup(game=game).railway("SHE", built=False, cash=600).turn_of("SHE")
    players = cash(game)
    game.play(lay("F3", "956", 0, 3))
    assert (game.cash("SHE"), cash(game)) == (300, players)


@pytest.fixture
def brown_blankenburg_reserved():
    game = Setup("3").railway("HBE", 3).turn_of("HBE")
    game.play(lay("D15", "974", 3, 4, 1, 5))
    assert game.state.reserved_tiles == {"D15": "986"}
    return game


BROWN_BLANKENBURG = lay("D15", "986", 1, 2, 3, 4, 5)


def test_7_5_anybody_lays_a_reserved_tile_once_its_colour_is_in_play(brown_blankenburg_reserved):
    game = Setup("5", game=brown_blankenburg_reserved).turn_of("HBE")
    game.play(BROWN_BLANKENBURG)
    assert game.state.reserved_tiles == {}


def test_7_4_only_its_railway_lays_a_reserved_tile_early(brown_blankenburg_reserved):
    setup = Setup("4", game=brown_blankenburg_reserved).change("HBE", cash=500)
    assert refusal(setup.turn_of("HBE"), BROWN_BLANKENBURG) is Reason.COLOUR_NOT_IN_PLAY
    game = setup.railway("WBE", built=False, cash=900).turn_of("WBE")
    for move in concession_build(game):
        game.play(move)
    assert game.state.tiles["D15"].tile == "986"
    assert company(game, "WBE").route_complete


def test_8_1_an_inactive_marker_is_bought_for_50():
    setup = Setup("3").railway("KEZ", 3, cash=50).railway("HBE", 3, holdings=(0, 3), president=1)
    setup.tiles(lay("G4", "972", 0, 2), lay("F3", "75", 4, 5)).marker("HBE", "F3", active=False)
    game = setup.turn_of("KEZ", Step.STATION)
    game.play(PlaceMarker("F3", 0, "HBE"))
    assert (game.cash("KEZ"), game.cash("HBE"), markers_left(game, "HBE")) == (0, 50, 6)
    assert [(m.railway, m.active) for m in game.state.markers if m.stop.hex == "F3"] == [
        ("KEZ", True)
    ]


def test_8_1_a_reserved_tile_with_more_circles_frees_the_circle():
    setup = Setup("3").railway("HBE", 3, cash=100).marker("HBE", "D9")
    setup.tiles(lay("D9", "972", 1, 5), lay("D7", "962", 0, 1, 4))
    assert refusal(setup.turn_of("HBE", Step.STATION), PlaceMarker("D7")) is Reason.CIRCLE_KEPT
    game = setup.set(reserved_tiles={"D7": "975"}).turn_of("HBE", Step.STATION)
    assert game.check(PlaceMarker("D7")) is None


def test_8_1_an_unbuilt_route_keeps_its_only_circle():
    setup = Setup("3").railway("HBE", 3, cash=100).marker("HBE", "E6")
    game = setup.tiles(lay("E6", "956", 0, 3), lay("D7", "956", 0, 3)).turn_of("HBE", Step.STATION)
    assert refusal(game, PlaceMarker("D7")) is Reason.CIRCLE_KEPT


def test_8_3_a_concession_route_passes_blocked_stops_and_earns_nothing_there():
    setup = Setup("D").railway("NWE", 4, diesel=True).railway("HBE", 4)
    game = setup.marker("HBE", "D7").marker("HBE", "F5", 1, active=False).turn_of("NWE", Step.RUN)
    routes = concession("NWE") + concession("NWE", None)
    assert [earned_on(game, hex_id, *routes) for hex_id in ("D7", "E6", "F5")] == [0, 20, 0]
    assert earnings(game, *routes) == (150 + 10 + 40 + 60 + 10 + 180) + 6 * 10


def test_8_4_the_concession_route_must_be_run_as_it_is():
    setup = Setup("D").railway("HBE", 4)
    setup.tiles(lay("C16", "975", 3, 5, 0), lay("D17", "75", 1, 2), lay("D15", "974", 3, 4, 1, 5))
    game = setup.turn_of("HBE", Step.RUN)
    assert refusal(game, Run(())) is Reason.CONCESSION_NOT_RUN
    assert refusal(game, Run((route(0, "B19 B17 C16 D17 D15"),))) is Reason.CONCESSION_NOT_RUN
    game = setup.change("HBE", diesel=True).turn_of("HBE", Step.RUN)
    assert refusal(game, Run(concession("HBE"))) is Reason.DIESEL_CONCESSION_NOT_RUN


def test_8_4_two_villages_of_one_hex_earn_once():
    setup = Setup("5").railway("HBE", 3).marker("HBE", "C16").marker("HBE", "C12")
    setup.tiles(lay("C14", "970", 1, 4, 2, 5), lay("C12", "956", 1, 4))
    setup.tiles(lay("C16", "976", 0, 1, 2, 3), lay("D15", "974", 1, 2, 3, 5))
    routes = (*concession("HBE"), route(0, "D15 C14 B13"), route(0, "C16 C14 C12"))
    assert earned_on(setup.turn_of("HBE", Step.RUN), "C14", *routes) == 10


def nwe_with_a_branch_to_mine_10(phase, *trains):
    setup = Setup(phase).railway("NWE", *trains).marker("NWE", "D7").mine(10)
    return setup.tiles(lay("D7", "963", 0, 3, 4), lay("D9", "972", 1, 5))


def test_8_4_a_mine_pays_by_the_size_of_the_train():
    game = nwe_with_a_branch_to_mine_10("3", 3, 2).turn_of("NWE", Step.RUN)
    assert earned_on(game, "D9", *concession("NWE"), route(1, "D7 D9")) == 10 + 2 * 30


def test_8_4_a_train_may_stay_idle():
    game = Setup("5").railway("SHE", 3, 5).turn_of("SHE", Step.RUN)
    assert earnings(game, *concession("SHE", 1)) == 30 + 10 + 10 + 80


def test_8_4_qlb_earns_in_its_first_turn():
    setup = Setup("4").railway("QLB", cash=800)
    game = setup.turn_of("QLB", Step.RUN)
    assert setup.events == [Earned("QLB", 60, 0)]
    game.play(PayOut("all"))
    assert (cash(game)[0], company(game, "QLB").price) == (1036, 120)
    assert game.decision.may_pass and BuyTrain(4) in game.decision.choices


def test_8_5_a_diesel_does_not_change_what_the_trains_earn():
    setup = nwe_with_a_branch_to_mine_10("D", 4).marker("NWE", "D9")
    by_train = (*concession("NWE"), route(0, "D7 D9"))
    alone = earnings(setup.turn_of("NWE", Step.RUN), *by_train)
    game = setup.change("NWE", diesel=True).turn_of("NWE", Step.RUN)
    by_diesel = (*concession("NWE", None), route(None, "D7 D9"))
    assert earnings(game, *by_diesel, *by_train) == alone + 9 * 10


def test_8_5_a_diesel_runs_both_concession_routes_and_ends_at_markers():
    game = Setup("D").railway("NWE", 4, diesel=True).turn_of("NWE", Step.RUN)
    north = (*concession("NWE"), concession("NWE", None)[0])
    assert refusal(game, Run(north)) is Reason.DIESEL_CONCESSION_NOT_RUN
    assert refusal(game, Run((*north, route(None, "G6 H7 H9")))) is Reason.BAD_DIESEL_END


def test_10_3_a_diesel_is_no_last_train():
    setup = Setup("D").railway("HBE", 4, cash=500).railway("GHE", 4, diesel=True)
    game = setup.turn_of("HBE", Step.EQUIPMENT)
    assert refusal(game, BuyUsed(Train(4), "GHE", 100)) is Reason.MUST_KEEP_TRAIN


def test_10_3_a_piece_costs_at_most_twice_its_price():
    game = Setup("2").mine(1, cash=200).mine(2, switcher=2).turn_of(1, Step.EQUIPMENT)
    assert refusal(game, BuyUsed(Switcher(2), 2, 101, 1)) is Reason.PRICE_OUT_OF_RANGE
    game.play(BuyUsed(Switcher(2), 2, 100, 1))
    assert (game.cash(1), game.cash(2), game.state.mines[2].switcher) == (100, 100, None)


def test_10_3_the_seller_may_pay_the_maintenance():
    setup = Setup("D").mining("U", [1, 2], cash=85).mine(1, switcher=3).railway("HBE", 4, cash=1)
    game = setup.turn_of("HBE", Step.EQUIPMENT)
    game.play(BuyUsed(Switcher(3), 1, 1, seller_pays_maintenance=True))
    assert (game.cash("U"), game.cash("HBE")) == (56, 0)


@pytest.mark.parametrize("move", [BuyUsed(Train(1), "HBE", 50), BuySwitcher(5), BuyDiesel()])
def test_10_4_nwe_must_first_buy_a_train_of_size_2_or_more(move):
    setup = Setup("5a").railway("NWE", cash=2000).railway("HBE", 1, 3)
    assert refusal(setup.turn_of("NWE", Step.EQUIPMENT), move) is Reason.FIRST_TRAIN_FIRST


def test_10_4_a_railway_without_a_train_falls_only_one_step():
    game = Setup("3").railway("SHE", built=False, cash=600).mine(15, 3).turn_of("SHE")
    events = advance(game, Step.CLOSE, 15)
    assert of_kind(events, SharesIssued) == [SharesIssued("SHE", 5, 5 * 110)]
    she = company(game, "SHE")
    assert (she.price, she.receivership, she.cash) == (110, True, 300 + 550 - 450)
    assert cash(game) == [1000 + 75, 1000, 1000]  # Half of mine 15's profit, and no more.


def test_11_1_a_former_holder_makes_no_difference():
    setup = Setup("4").mining("U", [1, 2], holdings=(1, 1)).mine(15, 4)
    game = setup.stock_round(1)
    game.play(SellShares("U"))
    setup = Setup(game=game)
    game = setup.turn_of("U")
    assert of_kind(setup.events, Insolvent) == [Insolvent("U")]
    u = company(game, "U")
    assert (u.holdings, u.pool_shares, u.receivership) == ((0, 0, 0), u.share_count, True)


def test_11_1_the_banks_aid_lifts_the_price_three_steps_at_most():
    setup = Setup("3").railway("SHE", share_count=10, price=110).mine(15, 3)
    game = setup.turn_of("SHE", Step.EQUIPMENT)
    assert BankAid("SHE", 450) in setup.events
    assert company(game, "SHE").price == 140


def test_12_a_mine_counts_its_face_value_but_not_its_treasury():
    game = Setup().mine(15, cash=900).stock_round()
    game.play(EndGame())
    assert game.scores == {"Ada": 1300, "Ben": 1000, "Cleo": 1000}


def test_6_2_mhe_pays_all_and_a_mine_half():
    setup = Setup().mine(15)
    setup.turn_of("MHE")
    paid = [(e.operator, e.kind, e.paid, e.kept) for e in of_kind(setup.events, ProfitPaid)]
    assert paid == [("MHE", "all", 100, 0), (15, "half", 45, 45)]

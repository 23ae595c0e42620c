"""The steps of an operating turn: what recorded games seldom show."""

import pytest

from harz_desktop.engine import (
    BuyDiesel,
    BuyMachines,
    BuyMine,
    BuySwitcher,
    BuyTrain,
    BuyUsed,
    CloseMine,
    Consent,
    Diesel,
    Grow,
    LayTile,
    Pass,
    PayOut,
    Run,
    Scrap,
    Step,
    SwapSwitchers,
    Switcher,
    Train,
)
from harz_desktop.engine.events import BankAid, Earned, Insolvent, MineConnected, PhaseStarted
from harz_desktop.engine.position import markers_left
from harz_desktop.engine.refusals import Reason
from harz_desktop.engine.rounds.concession_auction import items_on_offer
from tests.engine.setups import (
    Setup,
    cash,
    company,
    concession,
    earnings,
    lay,
    refusal,
    route,
)


def machines(game, name):
    return [game.state.mines[mine].machine.size for mine in game.mines_of(name)]


@pytest.mark.parametrize(
    ("kind", "profit", "price"),
    [("nothing", 500, 110), ("all", 110, 120), ("half", 240, 130), ("all", 900, 150)],
)
def test_the_price_moves_by_what_is_paid(kind, profit, price):
    game = Setup().railway("HBE", 1, cash=500).turn_of("HBE", Step.PAYOUT, profit=profit)
    game.play(PayOut(kind))
    assert company(game, "HBE").price == price


def test_switchers_are_moved_only_where_it_matters():
    setup = Setup("2").mining("U", [1, 2]).mine(1, switcher=2)
    assert setup.turn_of("U").decision.step is Step.PAYOUT
    game = setup.mine(2, connected=True).turn_of("U")
    game.play(SwapSwitchers(1, 2))
    assert Earned("U", 40 + 40 + 20, 0) in game.play(Pass())


def test_a_mine_brings_its_treasury_only_after_the_price_is_paid():
    setup = Setup().mining("U", [1, 2], share_count=5, cash=130).mine(4, player=1, cash=500)
    game = setup.turn_of("U", Step.BUY_MINE)
    assert refusal(game, BuyMine(4, 131)) is Reason.TREASURY_CASH
    assert refusal(game, BuyMine(3, 129)) is Reason.PRICE_OUT_OF_RANGE
    reopened = game.copy()
    reopened.play(BuyMine(3, 130))
    assert not reopened.state.mines[3].closed
    game.play(BuyMine(4, 100))
    game.play(Consent(True))
    assert (game.cash("U"), cash(game)[1]) == (530, 1100)


def test_a_closed_mine_pays_out_and_stays_connected():
    game = Setup("2").mine(1, 2, 2, cash=70, connected=True).mine(15, player=1)
    game = game.turn_of(1, Step.CLOSE)
    game.play(CloseMine())
    mine = game.state.mines[1]
    assert (cash(game)[0], mine.machine.size, mine.switcher, mine.connected) == (
        1070,
        1,
        None,
        True,
    )


def test_growing_to_10_needs_a_president_with_two_and_brings_markers():
    setup = Setup(players=5).railway("HBE", 1, holdings=(1, 1, 1, 1, 1)).mine(15)
    assert setup.turn_of("HBE", Step.GROW).decision.step is not Step.GROW
    game = setup.change("HBE", holdings=(2, 1, 1, 1, 0)).turn_of("HBE", Step.GROW)
    game.play(Grow())
    assert (company(game, "HBE").treasury_shares, markers_left(game, "HBE")) == (5, 10)


def test_a_mine_earns_as_connected_in_the_turn_that_connects_it():
    setup = Setup("2").mine(12, 2, cash=50)
    game = setup.tiles(lay("B17", "78", 0, 4)).turn_of(12)
    events = game.play(game.decision.choices[0])
    assert MineConnected(12) in events and Earned(12, 90, 0) in events


def test_a_tile_that_does_not_carry_the_route_reserves_its_upgrade():
    game = Setup("2").mine(9, cash=150).turn_of(9)
    game.play(lay("G2", "956", 0, 3))
    assert "SHE" in items_on_offer(game) and not game.state.reserved_tiles
    game = Setup("2").railway("KEZ", 2, cash=500).tiles(lay("G4", "972", 0, 2)).turn_of("KEZ")
    game.play(lay("F3", "76", 5, 3))
    assert (game.state.reserved_tiles, game.state.refunds) == ({"F3": "962"}, {"SHE": 150})


def test_a_tile_whose_upgrade_is_sold_out_is_refused():
    setup = Setup("2").railway("KEZ", 2, cash=500).tiles(lay("G4", "972", 0, 2))
    setup.tiles(*[LayTile(hex_id, "962", 0) for hex_id in ("D17", "G12", "G14", "G16", "F9")])
    assert setup.turn_of("KEZ").check(lay("F3", "76", 5, 3)) is None
    setup.set(reserved_tiles={"E6": "962"})
    assert refusal(setup.turn_of("KEZ"), lay("F3", "76", 5, 3)) is Reason.BLOCKS_CONCESSION


def test_a_route_that_others_built_is_paid_for_and_leaves_the_turn_free():
    setup = Setup("3").railway("SHE", cash=600).change("SHE", route_complete=False)
    game = setup.set(refunds={"SHE": 300}).turn_of("SHE")
    assert (game.cash("SHE"), game.decision.step, game.decision.may_pass) == (300, Step.TRACK, True)


def test_a_railway_builds_its_route_before_all_else():
    game = Setup().railway("HBE", built=False, cash=600).turn_of("HBE")
    assert game.decision.choices == (lay("B17", "78", 0, 4),)
    assert refusal(game, Pass()) is Reason.CONCESSION_FIRST
    game.play(game.decision.choices[0])
    assert game.decision.step is Step.STATION


def test_markers_off_the_routes_turn_inactive_even_without_a_train():
    setup = Setup("4").railway("QLB").marker("QLB", "E18")
    game = setup.turn_of("QLB", Step.RUN)
    assert [marker.active for marker in game.markers_of("QLB")] == [True, False]


def test_the_routes_of_a_train_hang_together():
    setup = Setup("3").railway("HBE", 2, 2).marker("HBE", "E10").mine(4)
    game = setup.tiles(lay("E10", "956", 0, 3), lay("D11", "75", 0, 5)).turn_of("HBE", Step.RUN)
    assert refusal(game, Run((*concession("HBE"), route(0, "E10 D11")))) is Reason.ROUTES_APART
    assert game.check(Run((*concession("HBE"), route(1, "E10 D11")))) is None


def test_no_route_passes_a_town():
    setup = Setup("3").railway("HBE", 3, 3).marker("HBE", "D13").tiles(lay("D13", "956", 1, 4))
    through = route(0, "B19 B17 C16 D15 D13")
    assert refusal(setup.turn_of("HBE", Step.RUN), Run((through,))) is Reason.THROUGH_TOWN


def test_only_qlb_may_leave_its_diesel_idle():
    setup = Setup("D").railway("QLB", diesel=True, concession_pending=False).marker("QLB", "E18")
    game = setup.turn_of("QLB", Step.RUN)
    assert game.check(Run(())) is None
    assert earnings(game, route(None, "E20 E18")) == 20


def test_mhe_takes_a_card_only_in_the_last_round_of_a_set():
    setup = Setup("3").set(cards_gone=19).mine(15, 3)
    assert setup.turn_of("MHE", number=1).state_railway.train == Train(1)
    assert setup.turn_of("MHE", number=2).state_railway.train == Train(4)
    assert PhaseStarted("4") in setup.events


def test_a_card_fills_as_many_mines_as_it_can():
    setup = Setup("3").mining("U", [1, 2, 3], share_count=5, cash=600).mine(2, 3)
    game = setup.turn_of("U", Step.EQUIPMENT)
    assert refusal(game, BuyMachines(3, (1,))) is Reason.MACHINE_COUNT
    game.play(BuyMachines(3, (3, 1)))
    assert refusal(game, BuyMachines(3, ())) is Reason.NO_SMALLER_MACHINE


def test_an_independent_mine_buys_nothing_in_phase_1():
    assert Setup("1").mine(15, cash=900).turn_of(15).decision.step is Step.CLOSE


def test_a_railway_has_one_diesel_and_the_first_starts_phase_d():
    setup = Setup("5").railway("HBE", 5, cash=900).railway("GHE", 5)
    assert refusal(setup.turn_of("HBE", Step.EQUIPMENT), BuyDiesel()) is Reason.NOT_ON_SALE
    game = Setup("5a", game=setup.turn_of("HBE")).change("GHE", diesel=True)
    game = game.turn_of("HBE", Step.EQUIPMENT)
    assert PhaseStarted("D") in game.play(BuyDiesel())
    assert refusal(game, BuyUsed(Diesel(), "GHE", 1)) is Reason.ONE_DIESEL
    assert refusal(game, Scrap(Diesel())) is Reason.CANNOT_SCRAP


def test_a_trade_needs_consent_and_money_for_the_maintenance():
    setup = Setup("4").railway("HBE", 4, cash=150).railway("GHE", 2, 4, president=1, cash=10)
    game = setup.change("GHE", holdings=(0, 3, 0)).turn_of("HBE", Step.EQUIPMENT)
    assert refusal(game, BuyUsed(Train(2), "GHE", 51)) is Reason.TREASURY_CASH
    assert refusal(game, BuyUsed(Train(2), "GHE", 89, None, True)) is Reason.SELLER_CANNOT_PAY
    for answer, cash_left in ((False, 150), (True, 0)):
        game.play(BuyUsed(Train(2), "GHE", 50))
        assert game.decision.player == 1
        game.play(Consent(answer))
        assert game.cash("HBE") == cash_left


def test_a_receiver_sells_nothing_and_a_company_not_to_itself():
    setup = Setup("2").mining("U", [1, 2], cash=50).mine(1, switcher=2)
    game = setup.mining("CO", [3, 4], ()).mine(3, switcher=2).turn_of("U", Step.EQUIPMENT)
    assert refusal(game, BuyUsed(Switcher(2), 3, 1, 2)) is Reason.IN_RECEIVERSHIP
    assert refusal(game, BuyUsed(Switcher(2), 1, 1, 2)) is Reason.OWN_PIECE
    assert refusal(game, BuySwitcher(2)) is Reason.NAME_A_MINE


def test_nwe_keeps_a_train_of_size_2_and_qlb_none():
    game = Setup("4").railway("NWE", 1, 2).turn_of("NWE", Step.EQUIPMENT)
    assert game.decision.choices == (Scrap(Train(1)),)
    game = Setup("4").railway("QLB", 2).turn_of("QLB", Step.EQUIPMENT)
    assert game.decision.choices == (Scrap(Train(2)),)


def test_a_first_train_is_due_from_the_bank_but_never_from_a_railway():
    setup = Setup("3").railway("SHE", cash=450).railway("HBE", 2, 2)
    game = setup.turn_of("SHE", Step.EQUIPMENT)
    assert refusal(game, Pass()) is Reason.MUST_BUY_TRAIN
    assert game.check(BuyTrain(3)) is None
    game = setup.change("SHE", cash=449).turn_of("SHE", Step.EQUIPMENT)
    assert BuyUsed(Train(2), "HBE", 1) in game.decision.choices
    assert Insolvent("SHE") in game.play(Pass())


def test_an_insolvent_mining_company_buys_cards_for_its_old_machines():
    setup = Setup("4").set(cards_gone=21).mining("U", [3, 1, 2, 4, 5], (3,), 10, price=300)
    game = setup.mine(2, 2, 2).mine(4, switcher=3).mine(15, 4).turn_of("U", Step.EARN)
    assert BankAid("U", 500 + 800) in setup.events and PhaseStarted("5") in setup.events
    assert machines(game, "U") == [5] * 5
    assert [game.state.mines[mine].switcher for mine in (2, 4)] == [None, Switcher(3)]
    assert company(game, "U").price == 390


def test_what_is_left_of_a_card_replaces_smaller_machines():
    setup = Setup("4").mining("U", [5, 4, 3, 2, 1], (3,), 10, cash=0).mine(15, 4)
    for mine in (5, 4, 3):
        setup.mine(mine, 3)
    game = setup.turn_of("U", Step.PAYOUT, profit=-10)
    assert machines(game, "U") == [4, 4, 3, 4, 4]


@pytest.mark.parametrize(("trains", "after"), [((2,), (4,)), ((2, 3), (3,))])
def test_an_insolvent_railway_needs_a_train_that_is_free_of_maintenance(trains, after):
    game = Setup("4").railway("HBE", *trains).mine(15, 4).turn_of("HBE", Step.PAYOUT, profit=-10)
    assert company(game, "HBE").trains == tuple(map(Train, after))


def test_insolvent_qlb_needs_no_train():
    game = Setup("4").railway("QLB", 2).mine(15, 4).turn_of("QLB", Step.PAYOUT, profit=-40)
    qlb = company(game, "QLB")
    assert (qlb.trains, qlb.share_count, qlb.price, qlb.receivership) == ((), 5, 120, True)


def test_a_receiver_only_runs_and_keeps_its_profit_and_price():
    game = Setup("3").railway("HBE", 3, holdings=(), cash=900).mine(15, 3).turn_of("HBE")
    assert (game.decision.step, game.decision.player) == (Step.RUN, None)
    game.play(game.decision.choices[0])
    assert (game.cash("HBE"), company(game, "HBE").price) == (900 + 60 + 10 + 40, 120)
    assert game.decision.operator == 15

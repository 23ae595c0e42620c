"""House rules change play as they say."""

import random

import pytest

from harz_desktop.bots import choose
from harz_desktop.engine import (
    BidPremium,
    BuyItem,
    BuyTrain,
    Game,
    HouseRules,
    Pass,
    PlaceMarker,
    Run,
    SellShares,
    Step,
    Train,
)
from harz_desktop.engine.events import (
    EquipmentBought,
    Insolvent,
    MarkersTurned,
    PremiumSet,
    ReceivershipBegan,
    TileLaid,
)
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.engine.network.railway_map import RailwayMap
from harz_desktop.engine.position import Position
from harz_desktop.engine.refusals import Reason
from tests.engine.network.test_search_small import assert_best, network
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
from tests.support.random_play import random_move
from tests.support.random_rules import random_rules


def hbe_towards_quedlinburg(**rules):
    track = lay("E16", "76", 2, 4)
    return Setup("3", **rules).railway("HBE", 3, cash=500).tiles(track)


def test_quedlinburgs_second_circle_takes_a_marker():
    move = PlaceMarker("E20", 0)
    printed = hbe_towards_quedlinburg().turn_of("HBE", Step.STATION)
    assert refusal(printed, move) is Reason.NO_EMPTY_CIRCLE
    game = hbe_towards_quedlinburg(quedlinburg_second_circle=True).turn_of("HBE", Step.STATION)
    game.play(move)
    assert [(m.railway, m.circle) for m in game.state.markers if m.stop.hex == "E20"] == [
        ("HBE", 1)
    ]


def test_derenburg_earns_the_bonus_that_was_set():
    def run_to_derenburg(**rules):
        setup = Setup("3", **rules).railway("HBE", 3).tiles(lay("B15", "78", 1, 5))
        game = setup.marker("HBE", "C16").turn_of("HBE", Step.RUN)
        to_factory = earnings(game, *concession("HBE"), route(0, "B13 B15 C16"))
        return to_factory - earnings(game, *concession("HBE"))

    assert (run_to_derenburg(), run_to_derenburg(derenburg_bonus=25)) == (10 + 70, 10 + 25)


def test_with_an_opening_premium_the_seats_start_the_dutch_auction():
    game = Game(NAMES[:3], HouseRules(opening_premium=120))
    assert refusal(game, BidPremium(0)) is Reason.NOT_NOW
    assert (game.decision.step, game.decision.player) == (Step.DUTCH_BUY, 0)
    game.play(Pass())
    game.play(BuyItem(1))
    assert (cash(game), game.state.order) == ([1400, 1400 - 110 - 120, 1400], (0, 1, 2))
    events = [event for _ in range(3) for event in game.play(Pass())]
    assert of_kind(events, PremiumSet) == [PremiumSet(110)]


def test_an_opening_premium_of_nothing_still_drops_the_auction():
    assert Game(NAMES[:2], HouseRules(opening_premium=0)).decision.step is Step.DUTCH_BUY


def test_markers_turn_active_at_the_start_of_their_own_station_step():
    def cut_off(**rules):
        """Only the inactive marker at Eisfelder Talmühle has track to Stiege."""
        setup = Setup("3", **rules).railway("HBE", 3, cash=500).railway("GHE", 3)
        setup.tiles(lay("H11", "78", 1, 3), lay("G12", "76", 0, 4))
        return setup.marker("HBE", "H9", active=False).marker("GHE", "E18", active=False)

    move = PlaceMarker("G12", 0)
    assert refusal(cut_off().turn_of("HBE", Step.STATION), move) is Reason.NO_ACTIVE_MARKER
    game = cut_off(reactivate_markers=True).turn_of("HBE")
    assert sum(not marker.active for marker in game.state.markers) == 2
    assert of_kind(game.play(Pass()), MarkersTurned) == [MarkersTurned("HBE", (("H9", 0),), True)]
    assert [marker.railway for marker in game.state.markers if not marker.active] == ["GHE"]
    game.play(move)
    game.play(Run(concession("HBE")))
    inactive = {marker.stop.hex for marker in game.markers_of("HBE") if not marker.active}
    assert inactive == {"H9", "G12"}


@pytest.mark.parametrize(
    ("rules", "after_paying", "after_sale"),
    [
        ({"figures": {"mhe.starting_price": 150}}, 160, 130),
        ({"mhe_fixed_price": 150}, 150, 150),
    ],
)
def test_a_fixed_price_moves_neither_by_dividends_nor_by_sales(rules, after_paying, after_sale):
    setup = Setup("2", **rules).change("MHE", holdings=(2, 0, 0), pool_shares=8, train=Train(2))
    assert company(setup.turn_of("MHE", count=1), "MHE").price == after_paying
    game = setup.stock_round()
    game.play(SellShares("MHE", 2))
    assert (company(game, "MHE").price, cash(game)[0]) == (after_sale, 1300)


def test_prices_and_counts_of_cards_are_the_games_own():
    figures = {"train.2.price": 30, "card.2.count": 2, "train.3.price": 70}
    setup = Setup("2", figures=figures).railway("HBE", 2, cash=1000)
    game = setup.turn_of("HBE", Step.EQUIPMENT)
    game.play(BuyTrain(2))
    game.play(BuyTrain(3))
    assert (company(game, "HBE").cash, game.phase.id) == (900, "3")


def test_terrain_and_the_supply_are_the_games_own():
    figures = {"hex.E16.terrain_cost": 7, "tile.75.count": 0}
    game = Setup("3", figures=figures).railway("HBE", 3, cash=500).turn_of("HBE")
    assert "75" not in {move.tile for move in game.decision.choices}
    assert of_kind(game.play(lay("E16", "76", 2, 4)), TileLaid)[0].cost == 7


def test_a_mine_earns_and_pays_by_the_games_figures():
    figures = {"mine.15.revenue.machine_1": 300, "machine.1.maintenance.phase_2": 100}
    assert cash(Setup("2", figures=figures).mine(15).turn_of(15))[0] == 1100


def test_an_insolvent_company_needs_no_machine_while_none_is_on_sale():
    setup = Setup(figures={"machine.1.maintenance.phase_1": 999}).set(cards_gone=1)
    setup.mining("HW", (12, 14)).turn_of("HW")
    first_turn = setup.events[: setup.events.index(ReceivershipBegan("HW"))]
    assert (Insolvent("HW") in first_turn, of_kind(first_turn, EquipmentBought)) == (True, [])


def test_games_with_other_rules_leave_each_other_alone():
    Game(NAMES[:2], HouseRules(quedlinburg_second_circle=True, figures={"starting_cash.2": 500}))
    game = Game(NAMES[:2])
    assert (cash(game), game.components.hexes["E20"].face.stops[0].circles) == ([2100] * 2, 1)


def test_the_best_run_is_found_where_others_stops_pay_more_than_its_own():
    rng = random.Random(1)
    figures = {f"mine.{mine}.multiplier": rng.choice([0, 1, 90]) for mine in range(1, 16)}
    figures |= {"foreign_stop_revenue": 45, "hex.F5.revenue": 0, "hex.H9.factory_bonus": 0}
    components = components_for(HouseRules(figures=figures | {"diesel.revenue_per_hex": 0}))
    for seed in range(24):
        view = network(seed)
        assert_best(RailwayMap(Position(components, view.position.state), view.charter.id))


@pytest.mark.parametrize(
    ("level", "seed"),
    [*[(None, seed) for seed in range(1, 8)], ("easy", 26), ("easy", 44), ("strong", 41)],
)
def test_games_under_random_house_rules_reach_the_end(level, seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    assert rules != HouseRules()
    game = Game(NAMES[: 2 + seed % 4], rules)
    for _ in range(10_000):
        game.play(choose(game, level, seed) if level else random_move(game.decision, rng))
        if game.finished:
            break
    assert game.finished
    assert min(cash(game) + [each.cash for each in game.state.companies.values()]) >= 0

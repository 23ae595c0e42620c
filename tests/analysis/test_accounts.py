"""Each forecast is checked against what then really happens."""

import pytest

from harz_desktop.analysis.accounts import accounts, incomes, run_revenue, sale_proceeds
from harz_desktop.analysis.bank_offers import bank_offers, state_railway_takes_card
from harz_desktop.analysis.equipment import switcher_gain
from harz_desktop.analysis.founding import prospectus
from harz_desktop.analysis.solvency import dearer_phase
from harz_desktop.analysis.turn_ahead import concession_build
from harz_desktop.engine import (
    BuyShare,
    BuyTrain,
    FoundRailway,
    Pass,
    PayOut,
    SellShares,
    Step,
    Switcher,
    Train,
)
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.state import OperatingRound
from tests.engine.setups import Setup, advance, cash
from tests.support.games import opened


def stock_rounds(name):
    """The start of each."""
    record, games = opened(name).record, {}
    for node in record.nodes.values():
        if node.step is Step.STOCK:
            games.setdefault((game := record.game_at(node.parent)).state.turn, game)
    return games.values()


def test_a_rounds_income_is_what_the_players_get_if_nothing_changes():
    setup = Setup("2").mine(9, player=2).mining("HW", (4, 12), (2, 1, 1), 5)
    game = setup.railway("HBE", 2, holdings=(1, 3), president=1).turn_of(9)
    expected, before = incomes(game), cash(game)
    while game.round(OperatingRound).number == 1:
        moves = {Step.RUN: game.decision.choices[:1], Step.PAYOUT: [PayOut("all")]}
        game.play(*moves.get(game.state.step, [Pass()]))
    assert [now - then for now, then in zip(cash(game), before, strict=True)] == expected
    assert all(expected)


def test_the_remembered_run_is_the_best_one_all_through_a_game():
    record = opened("sim_17").record
    games = [record.game_before(n.id) for n in record.nodes.values() if n.step is Step.RUN]
    assert len(games) == 30
    for game in games:
        assert run_revenue(game, game.operator) == game.decision.choices[0].revenue


def test_accounts_add_up_to_what_a_company_earns():
    setup = Setup("3").mining("HW", (4, 12)).mine(12, 3, 2, connected=True)
    game = setup.turn_of("HW", Step.EARN)
    assert accounts(game, "HW") == (0, 200, 50, 50)
    assert accounts(game, "HW").profit == game.round(OperatingRound).profit


def test_the_proceeds_are_what_selling_all_that_may_be_sold_brings():
    raised = []
    for game in stock_rounds("sim_17"):
        seat, branch = game.decision.player, game.copy()
        for company in game.state.companies:
            sales = [m for m in game.decision.choices if isinstance(m, SellShares)]
            for sale in [m for m in sales if m.company == company][-1:]:
                branch.play(sale)
        raised.append(cash(branch)[seat] - cash(game)[seat])
        assert sale_proceeds(game, seat) == raised[-1]
    assert raised[0] == 0 < raised[-1]


@pytest.mark.parametrize(("now", "dearer"), [("1", "3"), ("3", "4"), ("4", "D"), ("D", None)])
def test_the_next_phase_with_other_maintenance(now, dearer):
    phase = dearer_phase(Setup(now).stock_round())
    assert (phase and phase.id) == dearer


def test_a_railway_starts_as_its_prospectus_says():
    game = Setup("2").set(refunds={"GHE": 50}).player(0, concessions=("GHE",)).stock_round()
    plan, share = prospectus(game, "GHE"), BuyShare("GHE", "treasury")
    start = plan.starts[2]
    for move in (FoundRailway("GHE", start.price), share, Pass(), Pass(), share):
        game.play(move)
    assert (1000 - cash(game)[0], game.cash("GHE")) == (start.to_float, start.capital)
    advance(game, Step.TRACK, "GHE")
    for lay in concession_build(game):
        game.play(lay)
    advance(game, Step.EQUIPMENT, "GHE")
    game.play(BuyTrain(plan.trains[0].train.size))
    assert (game.cash("GHE"), accounts(game, "GHE").profit) == (start.left[0], plan.profit)
    assert plan.floated_with(490) == [120, 150]


@pytest.mark.parametrize(("price", "size"), [(190, 4), (240, 4), (300, 3)])
def test_a_railway_that_runs_first_takes_the_last_cheap_card(price, size):
    setup = Setup("3").set(cards_gone=18).railway("NWE", price=240, cash=1200, operated=False)
    game = setup.player(0, concessions=("SHE",)).stock_round()
    plan, share = prospectus(game, "SHE"), BuyShare("SHE", "treasury")
    (start,) = [each for each in plan.starts if each.price == price]
    assert (plan.cards_left, start.must_buy_first) == (1, ["NWE"] * (size == 4))
    for move in (FoundRailway("SHE", price), share, Pass(), Pass(), share):
        game.play(move)
    if start.must_buy_first:
        advance(game, Step.EQUIPMENT, "NWE")
        game.play(BuyTrain(3))
    advance(game, Step.TRACK, "SHE")
    for lay in concession_build(game):
        game.play(lay)
    assert game.next_card.size == plan.trains[start.cheapest].train.size == size
    assert game.cash("SHE") - game.next_card.train_price == start.left[start.cheapest]


def test_whoever_runs_first_and_can_pay_may_take_a_card():
    setup = Setup("2").mine(1, cash=130).mine(2, cash=120).mining("U", (3, 4), price=150, cash=70)
    game = setup.player(0, concessions=("GHE",)).player(1, concessions=("HBE",)).stock_round()
    buyers = [start.may_buy_first for start in prospectus(game, "GHE").starts]
    assert buyers[1:3] == [[1, "HBE", "U"], [1, "HBE"]]


@pytest.mark.parametrize(("phase", "railway"), [("5", "SHE"), ("4", "QLB")])
def test_no_card_is_scarce_if_there_is_any_number_or_none_is_needed(phase, railway):
    assert len(prospectus(Setup(phase).stock_round(), railway).trains) == 1


def test_a_switchers_gain_counts_the_best_places_for_all():
    setup = Setup("3").mining("U", (2, 14)).mine(2, 2, connected=True)
    game = setup.mine(14, 2, 2, connected=True).stock_round()
    assert [switcher_gain(game, mine, Switcher(3)) for mine in (2, 14)] == [30, 10]


def test_the_bank_offers_what_the_company_could_use_whatever_it_has():
    setup = Setup("3").mining("U", (2, 14)).mine(2, 2, connected=True).mine(14, 2, connected=True)
    assert bank_offers(setup.turn_of("U")) == [(Machine(3), 300, 40), (Switcher(3), 100, 80)]
    game = Setup("3").railway("HBE", 2).turn_of("HBE", Step.PAYOUT, profit=10)
    assert [offer[:2] for offer in bank_offers(game)] == [(Train(3), 450)]


def test_the_state_railway_takes_a_card_in_the_last_round_of_a_set():
    games = [Setup("3").mine(2, 2).turn_of(2, number=number) for number in (1, 2)]
    assert list(map(state_railway_takes_card, games)) == [False, True]

from harz_desktop.analysis.bids import item_prices, place_after_passing
from harz_desktop.analysis.choices import candidates, why_skipped
from harz_desktop.analysis.equipment import fitting_rank, machine_advice
from harz_desktop.analysis.previews import outcome
from harz_desktop.analysis.summaries import ranking
from harz_desktop.engine import (
    BuyMachines,
    Game,
    Grow,
    Pass,
    Step,
    Switcher,
)
from harz_desktop.engine.assets.finances import fixed_profit
from harz_desktop.engine.refusals import Reason
from tests.engine.setups import Setup
from tests.support.games import opened


def machine_offers(game):
    return [move for move in candidates(game) if isinstance(move, BuyMachines)]


def test_the_advised_mines_make_the_most_profit_in_recorded_games():
    record, choices = opened("sim_28").record, 0
    for node in record.nodes.values():
        game = record.game_at(node.parent)
        if node.step is Step.EQUIPMENT and len(offers := machine_offers(game)) > 1:
            if game.check(offers[0]):
                continue
            profits = {m: fixed_profit(outcome(game, m), game.operator) for m in offers}
            assert profits[machine_advice(game, offers).best] == max(profits.values())
            choices += 1
    assert choices


def test_a_machines_gain_counts_the_maintenance_of_the_phase_that_it_starts():
    setup = Setup("2").set(cards_gone=12).mining("U", (7, 9), cash=300)
    game = setup.mine(7, 1).mine(9, 2, connected=True).turn_of("U", Step.EQUIPMENT)
    assert machine_advice(game, machine_offers(game)).gains == {7: 50, 9: 30}


def test_among_unconnected_mines_the_better_prospect_wins():
    game = Setup("2").mine(2).mine(14).stock_round()
    assert [fitting_rank(game, mine, Switcher(2)) for mine in (2, 14)] == [(0, 20), (0, 70)]


def test_the_premium_auction_ends_as_foretold():
    game = Game(["Ada", "Ben", "Cleo"])
    assert item_prices(game, 30) == (130, 330)
    places = []
    for _ in range(3):
        places.append(place_after_passing(game))
        game.play(Pass())
    assert places == [game.state.order.index(seat) + 1 for seat in range(3)]


def test_why_a_step_is_skipped():
    game = Setup("2").mining("U", (2, 3), (1,), cash=300).turn_of("U", Step.EQUIPMENT)
    assert why_skipped(game, Step.GROW).reason is Reason.SHARES_UNSOLD
    assert why_skipped(game, Step.EQUIPMENT) is None
    assert outcome(game, Grow()) is None


def test_equal_scores_share_a_place():
    game = Setup(players=4).players(500, 900, 500, 400).stock_round()
    assert list(ranking(game).items()) == [(1, 1), (0, 2), (2, 2), (3, 4)]

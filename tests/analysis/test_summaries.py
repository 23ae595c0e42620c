"""The summaries and the outlook of a stock round, against what the recorded games went on to do."""

import pytest

from harz_desktop.analysis.history import history
from harz_desktop.analysis.outlook import after_stock_round, share_return
from harz_desktop.analysis.recent import round_results
from harz_desktop.analysis.summaries import company_summary, player_summary
from harz_desktop.engine import Pass, Step, events
from tests.engine.setups import Setup
from tests.support.games import needs_shared, opened


@needs_shared
def test_the_next_order_is_the_one_that_the_last_pass_brings():
    record, rounds = opened("sim_10").record, 0
    for node, happened in record.entries(record.line_end):
        orders = [each.order for each in happened if isinstance(each, events.PlayerOrderSet)]
        if orders and (node.step, node.move) == (Step.STOCK, Pass()):
            assert after_stock_round(record.game_before(node.id)).state.order == orders[0]
            rounds += 1
    assert rounds > 3


def test_the_results_by_round_are_those_of_the_history():
    record = opened("sim_28").record
    rounds = [each for each in history(record, record.current) if each.operating]
    results = round_results(record)
    profits = {key: {id: r.profit for id, r in found.items()} for key, found in results.items()}
    assert profits == {(each.turn, each.round.number): each.earnings for each in rounds}
    assert list(round_results(record, 3).items()) == list(results.items())[-3:]


@pytest.mark.parametrize(
    ("profit", "gain"),
    [
        # From 150: two steps to 170, one to 180, one to 190.
        (300, 3 * 60 + 40),
        # A share's part is rounded up, and the price stays.
        (101, 3 * 21),
        (0, -30),
        (-50, -30),
    ],
)
def test_a_share_returns_its_dividends_and_the_change_of_its_price(profit, gain):
    game = Setup("2").railway("HBE", 1, holdings=(0, 3), president=1, price=150).stock_round()
    assert share_return(game, "HBE", profit, 3) == gain


def test_a_summary_adds_up():
    setup = Setup("3").mining("HW", (4, 12), (1, 3), 5, president=1, price=150).mine(9)
    game = setup.mine(4, 2).mine(12, 3, 2, connected=True).stock_round()
    company, ada = company_summary(game, "HW"), player_summary(game, 0)
    assert (company.accounts, company.later) == ((0, 200, 50, 0), ("4", 70))
    assert [mine.earnings for mine in company.mines] == [40, 160]
    assert (ada.mines, ada.could_raise, ada.net_worth) == ((9,), 150, game.scores["Ada"])

"""What `expert` must do whatever its weights."""

from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace

from harz_desktop.bots import choose
from harz_desktop.bots.building import ranked_tiles
from harz_desktop.bots.expert import think
from harz_desktop.bots.expert.appraiser import Appraiser
from harz_desktop.bots.expert.network import WEIGHTS
from harz_desktop.bots.expert.opening import fair_price
from harz_desktop.bots.expert.style import BEST
from harz_desktop.bots.expert.value import outlook, worths_in
from harz_desktop.engine import (
    BuyItem,
    BuyTrain,
    BuyUsed,
    Consent,
    FormMiningCompany,
    Game,
    LayTile,
    PayOut,
    Step,
    Train,
)
from harz_desktop.engine.assets.shares import enter_market
from harz_desktop.engine.state import DutchAuction, Proposal, Railway
from harz_desktop.engine.table import Table
from tests.bots.playing import NAMES, edited, expert_game, play_on, strong_game, under


def positions(step):
    return [before for before, _, _ in expert_game()[1] if before.decision.step is step]


def test_seeds_give_different_games_from_one_position():
    start = next(game for game in positions(Step.STOCK) if game.state.turn == 6)
    ends = [start.copy() for _ in range(3)]
    for seed, game in enumerate(ends, start=1):
        play_on(game, ["expert"] * 4, seed)
    assert len({tuple(game.scores.values()) for game in ends}) > 1


def test_shares_of_a_railway_that_has_not_floated_count_for_something():
    game = positions(Step.TRACK)[0]
    founded = Railway(
        id="KEZ", price=300, share_count=5, holdings=(2, 0, 0, 0), treasury_shares=3, president=0
    )
    richer = edited(game, lambda table: enter_market(table, founded))
    money, gain = Appraiser(game, BEST).money, worths_in(richer, BEST) - worths_in(game, BEST)
    assert gain[0] - gain[1:].mean() > 0.3 * 600 * money


def test_the_weights_are_small_and_plain_numbers():
    assert WEIGHTS.stat().st_size < 2_000_000
    with np.load(WEIGHTS, allow_pickle=False) as file:
        assert all(np.isfinite(array).all() for array in file.values())


def test_chances_add_up_and_leads_cancel():
    for before, _, _ in expert_game()[1][::23]:
        chances, leads = outlook(before)
        assert sum(chances) == pytest.approx(1)
        assert sum(leads) == pytest.approx(0, abs=1e-6)


def test_the_chances_do_not_follow_whoever_has_bid_last():
    game = [g for g in positions(Step.CONCESSION_BID) if g.state.round.lot][-1]
    lot = game.state.round.lot
    rich = edited(game, lambda table: [table.pay_player(seat, lot.bid) for seat in lot.bidders])
    led = [edited(rich, partial(Table.set_round, lot=replace(lot, leader=s))) for s in lot.bidders]
    assert len({outlook(each) for each in led}) == 1


def test_the_first_to_form_a_company_does_not_seem_to_run_away():
    def rise(settled):
        first, then = (outlook(game, settled=settled).leads[seat] for game in (before, formed))
        return then - first

    before, move, _ = next(
        each for each in expert_game()[1] if isinstance(each[1], FormMiningCompany)
    )
    seat, formed = before.decision.player, before.copy()
    formed.play(move)
    assert abs(rise(settled=False)) < rise(settled=True) / 3


def test_the_outlook_of_a_finished_game_is_its_result():
    game, _ = expert_game()
    scores = list(game.scores.values())
    chances, leads = outlook(game)
    assert chances[scores.index(max(scores))] == 1
    assert leads[0] == pytest.approx(scores[0] - sum(scores[1:]) / 3)


def test_a_gift_raises_the_chance_and_the_lead_at_any_time():
    for before, _, _ in expert_game()[1][:-150:97]:
        poor, rich = outlook(before), outlook(edited(before, lambda t: t.pay_player(1, 500)))
        assert rich.chances[1] > poor.chances[1]
        assert rich.leads[1] > poor.leads[1] + 400


def test_a_mine_that_earns_more_by_a_house_rule_is_worth_more():
    game = Game(NAMES[:4])
    richer = under(game, figures={"mine.3.revenue.machine_1": 60})
    assert fair_price(richer, 3, BEST) > fair_price(game, 3, BEST) + 20


def test_only_the_richer_half_keeps_cash_once_it_has_two_mines():
    def merit(cash, mines):
        def arrange(table):
            table.set(round=DutchAuction(0, (8,), 0))
            table.pay_player(0, cash)
            for mine in mines:
                table.set_mine(mine, player=0)

        plans = think(edited(Game(NAMES[:4]), arrange), 0)
        return next(plan.merit for plan in plans if plan.moves == [BuyItem(8)])

    assert merit(100, [1, 2]) < merit(100, [1]) == merit(-100, [1, 2])


def test_a_profit_is_kept_for_a_purchase_in_the_same_turn():
    planned = 0
    for game in positions(Step.PAYOUT):
        payout, *later = think(game, 0)[0].moves
        if payout != PayOut("all") and later and isinstance(later[0], BuyTrain):
            kept, paid = game.copy(), game.copy()
            kept.play(payout)
            paid.play(PayOut("all"))
            assert kept.check(later[0]) is None
            planned += paid.check(later[0]) is not None
    assert planned


def test_a_good_train_is_not_sold_for_a_song():
    game = next(
        g for g in reversed(positions(Step.EQUIPMENT)) if g.operator in g.components.railways
    )
    seller = next(
        company
        for company in game.state.companies.values()
        if isinstance(company, Railway) and company.president not in (None, game.decision.player)
    )

    def offer(table):
        table.set_company(seller.id, trains=(Train(3), Train(5)))
        table.set(proposal=Proposal(BuyUsed(Train(5), seller.id, 1), seller.president))

    assert choose(edited(game, offer), "expert") == Consent(False)


def test_it_lays_fewer_tiles_that_lead_nowhere_than_strong():
    def idle_part(history):
        lays = [
            (game, m) for game, m, _ in history if isinstance(m, LayTile) and game.decision.may_pass
        ]
        promises = [
            next(promise for promise, each in ranked_tiles(game) if each == lay)
            for game, lay in lays
            if isinstance(game.operator, str)
        ]
        return sum(promise <= 10 for promise in promises) / len(promises)

    assert idle_part(expert_game()[1]) < idle_part(strong_game()[1])

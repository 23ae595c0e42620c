"""What the evaluator, the candidates, the playout and the comparison must do with any weights."""

import pickle
from functools import cache, partial
from operator import methodcaller

import numpy as np
import pytest
from msgspec.structs import replace

from harz_desktop.analysis.previews import supposing
from harz_desktop.analysis.review.branch import is_past
from harz_desktop.bots import chances, choose
from harz_desktop.bots.judgement import candidates, compare, error_of, evaluate, play_out
from harz_desktop.bots.judgement.appraisal import appraise
from harz_desktop.bots.judgement.draft import Draft
from harz_desktop.bots.judgement.flotation import shares_taken
from harz_desktop.bots.judgement.player import WHIM, Player
from harz_desktop.bots.judgement.value import evaluate_all
from harz_desktop.bots.judgement.weights import WEIGHTS_FILE, shipped
from harz_desktop.engine import (
    BidPremium,
    BuyItem,
    BuyShare,
    BuyTrain,
    Game,
    HouseRules,
    Pass,
    PayOut,
    SellShares,
    Step,
)
from harz_desktop.engine.assets.shares import enter_market
from harz_desktop.engine.rounds.dutch_auction import unsold_items
from harz_desktop.engine.state import Railway, StockRound
from tests.bots.playing import NAMES, edited
from tests.engine.setups import Setup


@cache
def quick_game():
    """The finished game, and each position with its move. Every move passes the engine's check."""
    game, history = Game(NAMES[:4]), []
    for move in play_out(game, lambda _: False, Player(1, WHIM)).moves:
        history.append((game.copy(), move))
        game.play(move)
    return game, history


def positions(step):
    return [before for before, _ in quick_game()[1] if before.state.step is step]


def rich_payout():
    """A payout in the last turn but one, by a company that its president owns much of."""
    return max(
        (game for game in positions(Step.PAYOUT) if game.turn == quick_game()[0].turn - 1),
        key=lambda game: game.state.round.profit,
    )


def test_the_weights_are_small_and_plain_numbers():
    assert WEIGHTS_FILE.stat().st_size < 2_000_000
    with np.load(WEIGHTS_FILE, allow_pickle=False) as file:
        assert all(np.isfinite(array).all() for array in file.values())


def test_chances_add_up_and_leads_cancel():
    for before, _ in quick_game()[1][::23]:
        chances, leads = evaluate(before)
        assert sum(chances) == pytest.approx(1)
        assert sum(leads) == pytest.approx(0, abs=1e-6)


def test_a_position_has_one_value_whatever_it_is_evaluated_with():
    games = [before for before, _ in quick_game()[1][::41]]
    together = evaluate_all(games)
    for game, value in reversed(list(zip(games, together, strict=True))):
        assert evaluate(pickle.loads(pickle.dumps(game))).leads == pytest.approx(value.leads, abs=1)


def test_the_value_of_a_finished_game_is_its_result():
    game, _ = quick_game()
    scores, (chances, leads) = list(game.scores.values()), evaluate(game)
    assert chances[scores.index(max(scores))] == 1
    assert leads[0] == pytest.approx(scores[0] - sum(scores[1:]) / 3)


def test_the_value_just_before_the_end_is_near_the_result():
    game, _ = quick_game()
    last = evaluate(positions(Step.PAYOUT)[-1]).leads
    assert last == pytest.approx(evaluate(game).leads, abs=0.02 * max(game.scores.values()))


def test_a_gift_raises_the_chance_and_the_lead_at_any_time():
    for before, _ in quick_game()[1][:-150:97]:
        poor, rich = evaluate(before), evaluate(edited(before, lambda t: t.pay_player(1, 500)))
        assert rich.chances[1] > poor.chances[1]
        assert rich.leads[1] > poor.leads[1] + 400


def test_shares_of_a_railway_that_has_not_floated_count_for_something():
    game = positions(Step.TRACK)[0]
    founded = Railway(
        id="KEZ", price=300, share_count=5, holdings=(2, 0, 0, 0), treasury_shares=3, president=0
    )
    richer = edited(game, lambda table: enter_market(table, founded))
    assert evaluate(richer).leads[0] > evaluate(game).leads[0] + 600


def test_every_candidate_can_be_played_as_it_stands():
    for before, _ in quick_game()[1][::13]:
        turns = candidates(before)
        assert len(set(turns)) == len(turns) > 0
        for turn in turns:
            game = before.copy()
            for move in turn:
                assert game.decision.player == before.decision.player
                game.play(move)


def test_candidates_are_whole_turns():
    stock_turns = [turn for game in positions(Step.STOCK)[::3] for turn in candidates(game)]
    assert any(type(turn[0]) is SellShares and type(turn[-1]) is BuyShare for turn in stock_turns)
    saving = [
        (game, turn[1])
        for game in positions(Step.PAYOUT)[::2]
        for turn in candidates(game)
        if turn[0] == PayOut("nothing") and turn[1:] and type(turn[1]) is BuyTrain
    ]
    assert any(game.cash(game.operator) < game.next_card.train_price for game, _ in saving)


def test_a_playout_stops_where_it_is_told_and_follows_its_seed():
    start = next(game for game in positions(Step.STOCK) if game.turn == 6)
    until = partial(is_past, (7, 1))
    lines = [play_out(start, until, Player(seed, WHIM)) for seed in (1, 1, 2, 3)]
    assert all(until(line.game) and line.game.turn <= 8 for line in lines)
    assert lines[0].moves == lines[1].moves
    assert len({tuple(line.moves) for line in lines}) > 1


def test_without_a_budget_turns_are_compared_by_the_value_at_their_ends():
    game = rich_payout()
    best, worst = compare(game, [(PayOut("nothing"),), (PayOut("all"),)])
    leads = [evaluate(each.end).leads[game.decision.player] for each in (best, worst)]
    assert [best.lead, worst.lead] == pytest.approx(leads, abs=1)
    assert (best.loss, best.error, best.playouts, worst.playouts) == (0, 0, 0, 0)
    assert worst.loss == pytest.approx(leads[0] - leads[1], abs=1)
    assert worst.error > 0
    assert game.operator != best.end.operator == worst.end.operator


def test_the_budget_goes_to_turns_in_doubt_and_not_to_a_blunder():
    for game in positions(Step.PAYOUT)[40:]:
        best, *others = compare(game, candidates(game))
        close = [each.moves for each in others if 0.05 * each.error < each.loss < 0.2 * each.error]
        bad = [each.moves for each in others if each.loss > each.error]
        if close and bad:
            break
    playouts = {e.moves: e.playouts for e in compare(game, [bad[0], close[0], best.moves], 1)}
    assert playouts == {best.moves: 1, close[0]: 1, bad[0]: 0}


def test_playouts_can_be_demanded_and_cancelled():
    game, turns = rich_payout(), [(PayOut("nothing"),), (PayOut("all"),)]
    assert [each.playouts for each in compare(game, turns, least_playouts=2)] == [2, 2]
    stopped = compare(game, turns, budget=10**9, least_playouts=10**9, cancelled=lambda: True)
    assert [each.playouts for each in stopped] == [0, 0]


def test_a_mine_that_earns_more_by_a_house_rule_is_bid_higher():
    def premium(**figures):
        game = Game(NAMES[:4], HouseRules(figures=figures))
        while game.premium is None:
            game.play(choose(game, "veteran"))
        return game.premium

    earnings = Game(NAMES[:4]).components.mines[12].machine_earnings
    richer = {f"mine.12.revenue.machine_{size}": each + 50 for size, each in earnings.items()}
    assert premium(**richer) > premium() + 20


@pytest.mark.parametrize("mine", [1, 9, 12, 14, 15])
def test_higher_earnings_never_lower_what_a_mine_is_worth_at_the_start(mine):
    def lead(more):
        earnings = Game(NAMES[:4]).components.mines[mine].machine_earnings
        figures = {f"mine.{mine}.revenue.machine_{n}": each + more for n, each in earnings.items()}
        game = Game(NAMES[:4], HouseRules(figures=figures))
        return evaluate(edited(game, methodcaller("set_mine", mine, player=0))).leads[0]

    assert lead(0) < lead(20) < lead(100)


def test_the_draft_sees_a_dump_and_a_takeover_coming():
    def drafted(bens_cash):
        setup = Setup("2", turn=4).players(0, bens_cash, 0)
        setup.mining("U", (14, 15), holdings=(1,), share_count=5, price=150)
        setup.change("U", treasury_shares=0, pool_shares=4)
        setup.change("MHE", holdings=(0, 10, 0), pool_shares=0)
        (appraisal,) = appraise([setup.stock_round(actor=1)], shipped())
        for stock, rate in zip(appraisal.stocks, (0.5, 2), strict=True):
            stock.rate = rate * appraisal.money
            stock.worth = stock.rate * stock.company.price
        Draft(appraisal).run()
        return appraisal.stocks

    (dumped, taken), (kept, _) = drafted(bens_cash=0), drafted(bens_cash=600)
    assert (dumped.holdings[1], kept.holdings[1]) == (5, 10)
    assert dumped.worth < kept.worth
    assert taken.president == 1
    assert dumped.price < kept.price == dumped.proceeds[1]
    assert dumped.proceeds[2] == dumped.price


@pytest.mark.parametrize(
    ("cash", "price", "shares"),
    [
        ((900, 300, 150, 0), 150, [3, 1, 1, 0]),
        ((900, 300, 150, 0), 190, [4, 1, 0, 0]),
        ((300, 300, 300, 300), 150, [2, 1, 1, 1]),
        ((300, 140, 140, 140), 150, [0, 0, 0, 0]),
        ((290, 900, 900, 900), 150, [0, 0, 0, 0]),
    ],
)
def test_a_new_railways_shares_go_round_the_table_as_far_as_the_cash_lasts(cash, price, shares):
    assert shares_taken(cash, price, share_count=5) == shares


def start_auction_won_by_the_first_seat(premium):
    game = Game(NAMES[:4])
    for move in BidPremium(premium), Pass(), Pass(), Pass():
        game.play(move)
    return game


@pytest.mark.parametrize("seed", range(8))
def test_the_buyer_of_mine_12_keeps_the_means_to_form_hw_in_turn_1(seed):
    game = start_auction_won_by_the_first_seat(250)
    game.play(BuyItem(12))
    line = play_out(game, lambda position: position.state.turn > 1, Player(seed, WHIM))
    assert line.game.companies["HW"].president == 0


@pytest.mark.parametrize(
    ("players", "rules", "seed"),
    [
        (2, HouseRules(), 3),
        (2, HouseRules(), 8),
        (4, HouseRules(opening_premium=120), 0),
        (4, HouseRules(figures={"starting_cash.4": 3000}), 0),
    ],
)
def test_the_first_stock_round_starts_both_hw_and_hbe(players, rules, seed):
    game = Game(NAMES[:players], rules)
    while game.current_round.kind != "operating":
        game.play(choose(game, "veteran", seed))
    assert game.companies["HW"].floated and game.companies["HBE"].floated


def test_a_founder_in_turn_1_does_not_pass_up_the_second_share():
    game = next(each for each in positions(Step.STOCK) if each.state.round.buying)
    assert game.turn == 1
    assert candidates(game) == [(BuyShare("HBE", "treasury"),)]


def test_mine_12_counts_for_less_without_the_cash_for_a_vor_harz_mine():
    def lead(second_mine, cash):
        def change(table):
            table.set_mine(second_mine, player=0)
            table.set_player(0, cash=cash)

        game = start_auction_won_by_the_first_seat(0)
        game.play(BuyItem(12))
        return evaluate(edited(game, change)).leads[0]

    # Mine 5 is in the Vor-Harz, and mine 15 is not.
    with_cash, without = (lead(15, cash) - lead(5, cash) for cash in (400, 100))
    assert without < with_cash - 2000


def test_the_buyer_of_mine_12_takes_a_vor_harz_mine_before_rivals_can_take_them_all():
    def choice(*taken):
        game = start_auction_won_by_the_first_seat(60)
        for move in BuyItem(12), *map(BuyItem, (15, 14, 13)):
            game.play(move)
        for seat, mine in enumerate(taken):
            game = edited(game, methodcaller("set_mine", mine, player=1 + seat % 3))
        auction = replace(game.state.round, items=unsold_items(game))
        return choose(game.at(replace(game.state, round=auction)), "veteran")

    assert choice(10, 11) == Pass()
    assert choice(10, 11, 6) in map(BuyItem, (1, 4, 5))


def test_a_bid_is_valued_as_the_purchase_that_it_leads_to():
    game = Game(NAMES[:5])
    for move in BidPremium(410), *[Pass()] * 4:
        game.play(move)
    before = evaluate(game).leads[0]
    game.play(choose(game, "veteran"))
    assert evaluate(game).leads[0] == pytest.approx(before)


def test_the_start_auction_has_one_value_whatever_was_asked_before():
    def leads(*cards_gone):
        # House rules of their own keep other tests' positions out of the caches.
        game = Game(NAMES[:4], HouseRules(figures={"mine.1.revenue.machine_5": 90 + cards_gone[0]}))
        game = edited(game, methodcaller("set_player", 0, concessions=("HBE",), cash=500))
        games = [edited(game, methodcaller("set", phase=2, cards_gone=n)) for n in cards_gone]
        return [evaluate(each).leads for each in games][-1]

    assert leads(11, 18) == pytest.approx(leads(18), abs=50)


def test_a_pass_that_ends_the_start_auction_is_compared_with_purchases_at_its_end():
    game = positions(Step.DUTCH_BUY)[-1]
    game = edited(game, methodcaller("set_player", game.decision.player, cash=800))
    estimates = compare(game, candidates(game))
    assert len(estimates) > 1
    assert {each.end.state.step for each in estimates} == {Step.STOCK}


def test_the_chances_stay_about_even_when_the_items_go_at_fair_prices():
    assert max(evaluate(positions(Step.STOCK)[0]).chances) < 0.45


def test_a_bid_that_will_be_outbid_does_not_raise_the_chances():
    game = Game(NAMES[:4])
    game.play(BidPremium(0))
    assert evaluate(game).chances[0] > 0.6
    assert chances(game) == pytest.approx([0.25] * 4, abs=0.08)


def test_two_rivals_are_left_to_bid_the_premium_up_but_one_is_not():
    def answer(*moves):
        game = Game(NAMES[:4])
        for move in moves:
            game.play(move)
        return choose(game, "veteran")

    assert answer(BidPremium(200), BidPremium(210)) == Pass()
    assert answer(BidPremium(210), Pass(), Pass()) == BidPremium(220)


def test_a_railway_with_no_train_places_no_marker():
    trainless = [g for g in positions(Step.STATION) if not g.railway(g.operator).trains]
    assert trainless
    assert {candidates(game)[0] for game in trainless} == {(Pass(),)}


def test_experts_building_earns_more_than_the_rule_of_thumb():
    def revenue(game, level):
        game, railway = game.copy(), game.operator
        while game.state.step in (Step.TRACK, Step.STATION) and game.operator == railway:
            game.play(choose(game, level))
        return game.best_run(railway).revenue

    starts = [game for game in positions(Step.TRACK) if not game.state.round.tiles_laid][-30::4]
    gains = [revenue(game, "expert") - revenue(game, "veteran") for game in starts]
    assert sum(gains) > 0
    assert min(gains) > -100


def test_a_player_who_has_passed_is_still_expected_to_buy_once_another_has():
    def bens_shares(cleos_cash):
        setup = Setup("2", turn=4).players(0, 150, cleos_cash)
        setup.mining("U", (14, 15), holdings=(3,), share_count=5, price=150)
        setup.change("U", treasury_shares=0, pool_shares=2)
        game = setup.stock_round(actor=2)
        game = game.at(replace(game.state, round=StockRound(actor=2, passes=1)))
        (appraisal,) = appraise([game], shipped())
        for stock in appraisal.stocks:
            stock.rate = 2 * appraisal.money * (stock.company.id == "U")
        Draft(appraisal).run()
        return appraisal.stocks[-1].holdings[1]

    assert (bens_shares(cleos_cash=150), bens_shares(cleos_cash=0)) == (1, 0)


def test_the_value_learns_from_a_run_what_the_network_earns():
    game = next(
        each
        for each in positions(Step.PAYOUT)[-30:]
        if each.operator in each.components.railways and each.railway(each.operator).trains
    )
    railway = game.railway(game.operator)
    assert railway.last_run.trains == railway.trains

    def worth(revenue):
        position = supposing(game, railway.id, last_run=railway.last_run._replace(revenue=revenue))
        (appraisal,) = appraise([position], shipped())
        return next(each.worth for each in appraisal.stocks if each.company.id == railway.id)

    assert worth(railway.last_run.revenue // 2) < worth(railway.last_run.revenue)


def test_a_low_bid_is_judged_by_where_the_bidding_ends():
    game = Game(["Ada", "Ben", "Cleo"])
    (estimate,) = compare(game, [(BidPremium(0),)])
    assert estimate.end.state.step is Step.DUTCH_BUY and estimate.end.premium > 0
    game.play(BidPremium(0))
    assert estimate.chance < evaluate(game).chances[0]


def test_no_number_of_playouts_makes_an_early_gap_certain():
    start = Game(["Ada", "Ben", "Cleo", "Dan"])
    assert error_of(start, [100] * 1000) > error_of(start, [100]) / 3

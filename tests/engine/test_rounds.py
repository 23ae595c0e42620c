"""Auctions, stock rounds and the end: what recorded games seldom show."""

import pytest

from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    BuyShare,
    BuyTrain,
    Consent,
    EndGame,
    FormMiningCompany,
    FoundRailway,
    Game,
    Pass,
    PayOut,
    SellShares,
    Step,
    Train,
)
from harz_desktop.engine.assets.shares import by_price
from harz_desktop.engine.events import ConcessionLapsed, GameEnded, RoundStarted
from harz_desktop.engine.refusals import Reason
from harz_desktop.engine.state import OperatingRound
from tests.engine.setups import NAMES, Setup, advance, cash, company, of_kind, refusal


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def test_the_premium_falls_and_unsold_mines_close():
    game = Game(NAMES[:2])
    play(game, BidPremium(10), Pass(), BuyItem("HBE"), Pass(), Pass())
    assert (game.state.round.premium, game.decision.player) == (0, 1)
    play(game, BuyItem(15), Pass(), Pass())
    assert (game.decision.step, cash(game)) == (Step.STOCK, [1990, 1800])
    assert [mine.id for mine in game.state.mines.values() if not mine.closed] == [15]


def test_an_opening_bid_that_nobody_can_beat_wins_at_once():
    game = Setup().players(500, 200, 200).concession_auction()
    game.play(BidConcession("HBE", 200))
    assert (game.state.players[0].concessions, cash(game)[0]) == (("HBE",), 300)


def test_the_player_after_the_opener_goes_on():
    game = Setup().concession_auction()
    play(game, BidConcession("HBE", 100), BidConcession("HBE", 120))
    assert refusal(game, BidConcession("GHE", 130)) is Reason.OTHER_AUCTION
    play(game, Pass(), Pass())
    assert (cash(game), game.decision.player) == ([1000, 880, 1000], 1)


def test_unused_concessions_and_options_lapse():
    setup = Setup("2").railway("GHE", 2, holdings=()).mine(15)
    game = setup.player(0, concessions=("HBE",), options=("GHE",)).stock_round()
    assert of_kind(advance(game, Step.CLOSE, 15), ConcessionLapsed) == [
        ConcessionLapsed(0, "HBE", False),
        ConcessionLapsed(0, "GHE", True),
    ]
    advance(game, Step.CONCESSION_BID, 0)
    assert game.state.round.items == ("HBE", "GHE")


def test_nobody_sells_in_turn_1_or_buys_back_in_a_round():
    setup = Setup(turn=1).change("MHE", holdings=(2, 0, 0), pool_shares=8)
    assert refusal(setup.stock_round(), SellShares("MHE")) is Reason.NO_SALES_IN_TURN_ONE
    game = setup.set(turn=2).stock_round()
    play(game, SellShares("MHE"), Pass(), Pass(), Pass())
    assert refusal(game, BuyShare("MHE", "pool")) is Reason.SOLD_THIS_ROUND


def test_a_company_that_has_not_operated_sells_a_step_lower_and_goes_under():
    game = Setup().railway("HBE", operated=False).railway("GHE").stock_round()
    game.play(SellShares("HBE", 2))
    assert (cash(game)[0], company(game, "HBE").price) == (1220, 120)
    assert [each.id for each in by_price(game)] == ["MHE", "GHE", "HBE"]


def test_a_president_needs_a_successor_with_20_percent():
    game = Setup().railway("HBE", 1, holdings=(3, 1, 1), share_count=10).stock_round()
    assert refusal(game, SellShares("HBE", 2)) is Reason.NO_SUCCESSOR
    game = Setup().railway("HBE", holdings=(1, 2)).stock_round()
    assert refusal(game, SellShares("HBE")) is Reason.PRESIDENT_BOUND


def test_of_two_successors_the_next_in_player_order_takes_over():
    game = Setup().railway("HBE", 1, holdings=(1, 1, 1)).set(order=(1, 0, 2)).stock_round()
    game.play(SellShares("HBE"))
    assert company(game, "HBE").president == 2


def test_a_railway_floats_by_three_shares_from_its_treasury():
    game = Setup(players=2).player(0, concessions=("GHE",)).stock_round()
    treasury = BuyShare("GHE", "treasury")
    play(game, FoundRailway("GHE", 150), treasury, Pass(), SellShares("GHE"), Pass())
    game.play(BuyShare("GHE", "pool"))
    assert not company(game, "GHE").floated
    play(game, Pass(), treasury)
    ghe = company(game, "GHE")
    assert (ghe.floated, ghe.cash, ghe.pool_shares, len(game.state.markers)) == (True, 750, 2, 2)


@pytest.fixture
def asked_to_form():
    game = Setup().mine(1, cash=20).mine(15, 2, 2, player=2, cash=70).stock_round()
    game.play(FormMiningCompany("U", 1, 15))
    assert (game.decision.step, game.decision.player) == (Step.CONSENT, 2)
    assert refusal(game, Pass()) is Reason.CANNOT_PASS
    return game


def test_with_consent_each_owner_gets_a_share(asked_to_form):
    asked_to_form.play(Consent(True))
    u = company(asked_to_form, "U")
    assert (u.holdings, u.president, u.price, u.cash) == ((1, 0, 1), 0, 200, 90)
    assert asked_to_form.decision.player == 1


def test_without_consent_the_player_goes_on(asked_to_form):
    asked_to_form.play(Consent(False))
    assert "U" not in asked_to_form.state.companies
    assert (asked_to_form.decision.step, asked_to_form.decision.player) == (Step.STOCK, 0)


def test_a_game_can_end_while_consent_is_asked(asked_to_form):
    asked_to_form.play(EndGame())
    assert asked_to_form.scores == {"Ada": 1110, "Ben": 1000, "Cleo": 1300}
    assert refusal(asked_to_form, Consent(True)) is Reason.GAME_OVER


def test_turn_1_forms_only_hw_from_mine_12():
    game = Setup(turn=1).mine(12).mine(1).mine(2).stock_round()
    forms = [move for move in game.decision.choices if isinstance(move, FormMiningCompany)]
    assert forms == [FormMiningCompany("HW", 12, 1)]
    assert refusal(game, FormMiningCompany("HW", 1, 12)) is Reason.FIRST_TURN_FORMING
    assert refusal(game, FormMiningCompany("HW", 12, 2)) is Reason.VOR_HARZ_ONLY


@pytest.mark.parametrize(("share_count", "holdings"), [(2, [1]), (5, [1, 2]), (10, [2, 3, 4])])
def test_an_option_buys_up_to_40_percent_in_one_turn(share_count, holdings):
    game = Setup().mining("U", [1, 2], (), share_count).player(0, options=("U",)).stock_round()
    held = []
    while game.decision.player == 0:
        game.play(BuyShare("U", "pool"))
        held.append(company(game, "U").holdings[0])
    assert (held, company(game, "U").president) == (holdings, 0)
    assert game.check(BuyShare("U", "pool")) is None


def test_a_price_of_1000_ends_the_game_after_the_round():
    setup = Setup("3").railway("HBE", 3, price=950).railway("GHE", 3)
    game = setup.turn_of("HBE", Step.PAYOUT, profit=950)
    game.play(PayOut("all"))
    advance(game, Step.RUN, "GHE")
    events = advance(game, Step.GAME_OVER, None)
    assert of_kind(events, GameEnded)[0].ending == "top_price"
    assert not of_kind(events, RoundStarted)


def test_the_first_5_leaves_the_set_and_two_more_turns():
    setup = Setup("4", turn=6).set(cards_gone=22).railway("HBE", 4, cash=1200)
    game = setup.change("MHE", train=Train(4)).turn_of("HBE", Step.EQUIPMENT)
    game.play(BuyTrain(5))
    assert game.phase.id == "5"
    started = of_kind(advance(game, Step.GAME_OVER, None), RoundStarted)
    rounds = [(e.turn, e.round.number) for e in started if isinstance(e.round, OperatingRound)]
    assert rounds == [(6, 2), (7, 1), (7, 2), (7, 3), (8, 1), (8, 2), (8, 3)]
    assert (game.state.round.ending, game.phase.id) == ("last_turn", "5a")


def test_an_early_end_counts_unused_concessions_and_unfloated_shares():
    game = Setup().player(0, concessions=("HBE", "GHE")).stock_round()
    play(game, FoundRailway("HBE", 300), EndGame())
    assert game.scores["Ada"] == 1100

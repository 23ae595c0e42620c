"""Bots refuse bad deals, and take no for an answer."""

import pytest

from harz_desktop.bots import choose
from harz_desktop.bots.bargaining import asking_price
from harz_desktop.bots.judgement.player import Player, quick_move
from harz_desktop.engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Game, Step, Train
from harz_desktop.engine.assets.shares import enter_market
from harz_desktop.engine.equipment import Machine, Switcher
from harz_desktop.engine.state import MiningCompany, OperatingRound, StockRound
from tests.bots.playing import NAMES, easy_game, edited

THINKING = ["easy", "medium", "expert"]


def position(round, phase=1, cards_gone=5, **owners):
    """Ada has Union with mines 2 and 3; `m7=1` gives Ben mine 7; the other mines are closed."""

    def arrange(table):
        table.set(round=round, turn=4, phase=phase, cards_gone=cards_gone)
        for mine in table.state.mines:
            owner = owners.get(f"m{mine}")
            table.set_mine(mine, player=owner, closed=owner is None, connected=True)
        union = MiningCompany(
            id="U", price=120, share_count=5, holdings=(5, 0), president=0, cash=2000, mines=(2, 3)
        )
        enter_market(table, union)
        for mine in union.mines:
            table.set_mine(mine, company="U", closed=False)

    return edited(Game(NAMES[:2]), arrange)


def unions(step):
    return OperatingRound(1, 1, ("U", "MHE"), "U", step)


def answer(game, offer, level):
    game = game.copy()
    game.play(offer)
    assert game.decision.step is Step.CONSENT
    return choose(game, level).given


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("price", [1, 150, 300])
def test_a_good_mine_is_not_sold_for_its_face_value_or_less(level, price):
    assert not answer(position(unions(Step.BUY_MINE), m15=1), BuyMine(15, price), level)


def with_a_mine_about_to_close():
    def near_the_end(table):
        table.set(last_turn=table.state.turn)
        table.set_round(count=2)
        # `expert` weighs the buyer's gain too, and misjudges a rich company with 1-machines.
        table.set_company("U", cash=300)
        for mine in (2, 3):
            table.set_mine(mine, machine=Machine(5))

    return edited(position(unions(Step.BUY_MINE), phase=6, cards_gone=25, m1=1), near_the_end)


@pytest.mark.parametrize("level", THINKING)
def test_a_mine_about_to_close_is_sold_for_a_good_price(level):
    assert answer(with_a_mine_about_to_close(), BuyMine(1, 220), level)


@pytest.mark.parametrize("level", THINKING)
def test_the_price_named_after_a_refusal_is_taken_and_a_mark_less_is_not(level):
    game = with_a_mine_about_to_close()
    game.play(BuyMine(1, 1))
    game.play(choose(game, level))
    price = asking_price(game, BuyMine(1, 1), level)
    assert answer(game, BuyMine(1, price), level)
    assert not answer(game, BuyMine(1, price - 1), level)


def test_no_price_is_named_that_the_buyer_cannot_pay():
    game = edited(with_a_mine_about_to_close(), lambda table: table.set_company("U", cash=20))
    assert asking_price(game, BuyMine(1, 1), "expert") is None


@pytest.mark.parametrize("level", THINKING)
def test_a_working_switcher_is_not_given_away(level):
    game = position(unions(Step.EQUIPMENT), m15=1)
    game = edited(game, lambda table: table.set_mine(15, switcher=Switcher(2)))
    assert not answer(game, BuyUsed(Switcher(2), 15, 60, mine=2), level)


@pytest.mark.parametrize("level", THINKING)
def test_a_train_is_not_sold_for_treasury_money_that_comes_too_late(level):
    late = next(
        before
        for before, _, _ in reversed(easy_game()[1])
        if before.decision.step is Step.EQUIPMENT
        and before.operator in before.components.railways
        and before.state.round.number == 1
    )
    railways = [name for name in late.components.railways if name in late.state.companies]
    seller = next(n for n in railways if late.controller(n) not in (None, late.decision.player))

    def arrange(table):
        table.set_company(seller, trains=(Train(2), Train(5)))
        table.set_company(table.operator, cash=2400)

    assert not answer(edited(late, arrange), BuyUsed(Train(5), seller, 2400), level)


@pytest.mark.parametrize("level", THINKING)
def test_the_best_mine_does_not_join_the_worst(level):
    game = position(StockRound(0), m1=0, m15=1)
    assert not answer(game, FormMiningCompany("CO", 1, 15), level)


@pytest.mark.parametrize("level", THINKING)
def test_a_lone_poor_mine_joins_a_good_one(level):
    def arrange(table):
        table.set(round=StockRound(0), turn=4, phase=1, cards_gone=5)
        for mine, owner in (dict.fromkeys(table.state.mines) | {15: 0, 4: 1, 9: 2, 10: 2}).items():
            table.set_mine(mine, player=owner, closed=owner is None)

    game = edited(Game(NAMES[:3]), arrange)
    assert answer(game, FormMiningCompany("CO", 15, 4), level)


def eager(game, level):
    """Whether `veteran` wants a partner at all depends on its weights, so it gets a push."""
    if level == "veteran":
        return quick_move(game, Player(liking=lambda _, m: 1e5 * (type(m) is FormMiningCompany)))
    return choose(game, level, seed=1)


@pytest.mark.parametrize("level", ["random", "easy", "veteran"])
def test_a_player_who_refuses_everything_is_not_asked_again(level):
    game = position(StockRound(1), phase=2, cards_gone=14, m13=0, m14=1)
    game = edited(game, lambda table: table.set_company("U", president=1, holdings=(0, 5)))
    refusals = []
    for _ in range(3000):
        if game.finished:
            break
        if game.decision.step is Step.CONSENT:
            now = game.state.round
            operating = isinstance(now, OperatingRound)
            refusals.append((game.state.turn, operating and (now.number, now.actor)))
            game.play(Consent(False))
        else:
            game.play(eager(game, level))
    assert game.finished
    assert refusals
    assert len(refusals) == len(set(refusals))

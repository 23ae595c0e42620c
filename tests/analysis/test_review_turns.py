from harz_desktop.analysis.review.turns import just_ended, turns_of
from harz_desktop.engine import (
    BidPremium,
    BuyItem,
    BuyShare,
    Consent,
    EndGame,
    FormMiningCompany,
    Pass,
    SellShares,
)
from harz_desktop.engine import changes as c
from harz_desktop.engine.flow import deciding_player
from harz_desktop.records import Record
from tests.support.games import opened


def recorded(*moves):
    record = Record(["Ada", "Ben", "Cleo"])
    for move in moves:
        record.play(move)
    return record


def turns(record):
    return turns_of(record, record.path(record.current))


def told(record):
    return [(turn.seat, turn.moves) for turn in turns(record)]


STOCK_ROUND = c.Edit((c.SetMineOwner(1, 0), c.SetMineOwner(2, 1), c.SetRound(2, "stock")))
FORMING = FormMiningCompany("U", 1, 2)


def test_every_move_of_a_player_is_in_one_turn_and_a_receivers_in_none():
    record = opened("sim_28").record
    line = record.path(record.current)
    decided = [n.id for n in line if deciding_player(record.game_before(n.id)) is not None]
    assert len(decided) < len(line)
    found = turns(record)
    assert [node.id for turn in found for node in turn.nodes] == decided
    operating = [
        (state.turn, state.round.number, state.round.actor)
        for state in (turn.game.state for turn in found)
        if hasattr(state.round, "number")
    ]
    assert len(operating) == len(set(operating)) > 50


def test_a_sale_with_its_purchase_is_one_decision():
    found = [turn.moves for turn in turns(opened("sim_17").record)]
    assert any(isinstance(m[0], SellShares) and isinstance(m[-1], BuyShare) for m in found)
    assert not any(isinstance(m[0], BuyShare) and isinstance(m[-1], SellShares) for m in found)


def test_a_refusal_is_a_decision_and_the_asker_goes_on():
    record = recorded(STOCK_ROUND, FORMING, Consent(False), Pass())
    assert told(record) == [(0, (FORMING, Consent(False), Pass())), (1, (Consent(False),))]


def test_automatic_consent_is_no_decision():
    record = recorded(STOCK_ROUND, FORMING)
    record.play(Consent(True), follows=True)
    assert told(record) == [(0, (FORMING, Consent(True)))]


def test_edits_and_an_early_end_are_no_decisions():
    record = recorded(BidPremium(0), c.Edit((c.SetCash(0, 900),)), Pass(), EndGame())
    assert told(record) == [(0, (BidPremium(0),)), (1, (Pass(),))]


def test_only_the_last_bid_stands():
    record = recorded(BidPremium(0), Pass(), BidPremium(10), BidPremium(20))
    assert [turn.outbid for turn in turns(record)] == [True, False, True, False]


def test_a_turn_has_ended_only_once_the_player_can_add_nothing():
    record = recorded(STOCK_ROUND, FORMING)
    assert just_ended(record, 1) == []
    record.play(Consent(True))
    assert [turn.seat for turn in just_ended(record, 2)] == [0, 1]
    record = recorded(BidPremium(0), Pass(), Pass(), BuyItem(1))
    assert [turn.moves for turn in just_ended(record, 3)] == [(BuyItem(1),)]

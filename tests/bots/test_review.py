"""Nothing here depends on the weights, but that they value money and shares at all."""

import pickle
from random import Random

import pytest
from msgspec.structs import replace

from harz_desktop.analysis.review.differences import Aspect, Difference
from harz_desktop.analysis.review.turns import turns_of
from harz_desktop.bots import choose
from harz_desktop.bots.review.checking import borne_out, error_of
from harz_desktop.bots.review.judging import Kind, Mistake, judge
from harz_desktop.bots.review.playing import played_out
from harz_desktop.bots.review.reasons import reasons
from harz_desktop.bots.review.review import Findings, Review
from harz_desktop.engine import BidConcession, BuyTrain, EndGame, HouseRules, Pass, Run, Step
from harz_desktop.engine import changes as c
from harz_desktop.engine.replay import cue_of
from harz_desktop.records import Record
from harz_desktop.records.node import Node
from harz_desktop.wording.review import verdict
from harz_desktop.wording.words import Words
from tests.support.edits import MID_GAME, NAMES, random_edit
from tests.support.reviews import (
    before_short_run,
    finish_turn,
    reviewed,
    short_run_game,
    short_run_review,
)
from tests.support.sessions import played_up_to, record_before


def last_turn(record):
    return turns_of(record, record.path(record.current))[-1]


def assert_sound(turn, mistake):
    game = turn.game.copy()
    for move in mistake.better:
        game.play(move)
    assert mistake.better != turn.moves
    assert mistake.loss == sum(mistake.parts.values()) > mistake.error
    assert mistake.error == error_of(turn.game) or (mistake.exact and mistake.missed > 0)


def test_a_short_run_is_exact():
    record, run = before_short_run()
    game = record.game
    record.play(run)
    earned, best = record.nodes[record.current].move.revenue, game.best_run(game.operator)
    # The turn is judged as far as it has come, and only from the run on.
    turn = last_turn(record)._replace(nodes=(record.nodes[record.current],), game=game)
    mistake = judge(turn)
    assert_sound(turn, mistake)
    assert (mistake.exact, mistake.kind) == (True, Kind.RUNS)
    assert (mistake.missed, mistake.better[0]) == (best.revenue - earned, best)
    assert reasons(turn, mistake) == (
        Difference(Aspect.BEST_RUN, game.operator, earned, best.revenue),
    )


def test_a_waived_run_that_earns_more_than_the_best_has_missed_nothing():
    record, run = before_short_run()
    node = Node(record.next_id, record.current, *cue_of(record.game), Run(run.routes, 5000))
    record.attach(node)
    record.go_to(node.id)
    finish_turn(record.play, lambda: record.game)
    assert judge(last_turn(record)) is None


def test_experts_own_play_costs_nothing():
    record = played_up_to(record_before("sim_17", lambda node: node.step is Step.RUN, 3))
    start = record.current
    for _ in range(45):
        record.play(choose(record.game, "expert"))
    turns = turns_of(record, record.path(record.current))
    assert {judge(turn) for turn in turns if turn.nodes[0].id > start} == {None}


def overbid():
    record = played_up_to(record_before("sim_17", lambda n: isinstance(n.move, BidConcession), -1))
    seat = record.game.decision.player
    record.play(c.Edit((c.SetCash(seat, 4000),)))
    record.play(replace(record.game.decision.choices[0], price=4000))
    return record


def test_a_ruinous_bid_is_a_mistake_and_playing_it_out_agrees():
    turn = last_turn(record := overbid())
    mistake = judge(turn)
    assert_sound(turn, mistake)
    assert (mistake.kind, mistake.exact) == (Kind.AUCTIONS, False)
    assert mistake.loss > 2000
    assert "for 4000 M" in verdict(Words(record.names), turn, mistake, reasons(turn, mistake)).why
    gain = played_out(*mistake.ends, turn.seat, 1)
    assert gain > 0
    assert played_out(*mistake.ends[::-1], turn.seat, 1) == -gain


def test_no_mistake_is_called_that_playing_on_does_not_bear_out(monkeypatch):
    monkeypatch.setattr("harz_desktop.bots.review.checking.played_out", lambda *_: 0)
    assert judge(last_turn(overbid())) is None


@pytest.mark.parametrize(
    ("value", "near", "far", "loss"),
    [(0.9, 9, 9, 0), (2, 0.4, 9, 0), (2, 2, 0.9, 0), (2, 9, 9, 2), (3, 1.5, 2, 2), (9, 5, -9, 5)],
)
def test_a_loss_needs_the_value_and_both_kinds_of_playout(monkeypatch, value, near, far, loss):
    turn = last_turn(overbid())
    error = error_of(turn.game)
    gains = iter([near * error] * 2 + [far * error] * 4)
    monkeypatch.setattr("harz_desktop.bots.review.checking.played_out", lambda *_: next(gains))
    assert borne_out(turn, turn.game, turn.game, value * error) == loss * error


def test_a_bid_that_was_overtaken_cost_nothing():
    assert judge(last_turn(overbid())._replace(outbid=True)) is None


def test_an_insolvency_is_named_with_its_cause():
    record = played_up_to(record_before("sim_17", lambda node: isinstance(node.move, BuyTrain)))
    game, (played, better) = record.game, (record.game, record.game)
    purchase = BuyTrain(game.next_card.size)
    record.play(purchase)
    events = played.play(c.Edit((c.SetTreasury(game.operator, 0),))), better.play(purchase)
    turn = last_turn(record)
    mistake = Mistake(900, 500, 0, 0.1, {}, (purchase,), (played, better), events)
    said = verdict(Words(record.names), turn, mistake, reasons(turn, mistake))
    train = f"{game.next_card.size}-train"
    assert said.why.startswith(f"{game.operator} does not get the {train} that it needs and goes")


def test_wild_play_with_edits_gets_playable_advice_in_words():
    rng, record = Random(1), Record(NAMES)
    record.play(MID_GAME)
    while len(record.nodes) < 40 and (decision := (game := record.game).decision):
        moves = [*decision.choices, *[Pass()] * decision.may_pass]
        move = random_edit(game, rng) if rng.random() < 0.15 else rng.choice(moves)
        if not game.check(move):
            record.play(move)
    record.play(EndGame())
    review = reviewed(record)
    assert all(sum(chances) == pytest.approx(1) for _, chances in review.curve())
    lapses = review.costliest()
    assert lapses
    for _, turn, mistake in lapses:
        assert_sound(turn, mistake)
    for lapse in lapses[:2]:
        said = verdict(Words(NAMES), lapse.turn, lapse.mistake, review.reasons(lapse))
        assert all(said) and "None" not in said.why


def test_a_longer_line_takes_over_what_was_found():
    record = short_run_game()
    assert Review(record, record.current, short_run_review()).parts() == []
    record.play(choose(record.game, "easy"))
    longer = Review(record, record.current, short_run_review())
    assert longer.done == len(longer.turns) - 1


def auction_of_passes(count):
    record = Record(["A", "B", "C", "D"], HouseRules(opening_premium=740, figures={"bid_step": 1}))
    for _ in range(count):
        record.play(Pass())
    return record


def test_the_bookkeeping_of_a_long_auction_grows_in_line_with_it():
    record = auction_of_passes(1280)
    half, whole = Review(record, 640), Review(record, 1280)
    sizes = [len(pickle.dumps([(t, t.key) for t in each.turns])) for each in (half, whole)]
    assert sizes[1] < 2.1 * sizes[0]
    assert len(whole.parts()) < 1.2 * len(half.parts())


def test_findings_are_kept_only_while_the_players_later_turns_stay_the_same():
    record = auction_of_passes(6)
    earlier = Review(record, 5)
    earlier.take(Findings({}, dict.fromkeys(turn.key for turn in earlier.turns)))
    review = Review(record, 6, earlier)
    assert [len(list(turn.later)) for turn in review.turns] == [1, 1, 0, 0, 0, 0]
    kept = [turn.key in review.found.mistakes for turn in review.turns]
    assert kept == [True, False, True, True, True, False]

"""Nothing here depends on the weights, but that they value money and shares at all."""

import os
import pickle
import re
from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from harz_desktop.analysis.review.differences import DifferenceKind
from harz_desktop.analysis.review.turns import Turn, turns_of
from harz_desktop.bots import choose
from harz_desktop.bots.hint import advise
from harz_desktop.bots.judgement import evaluate
from harz_desktop.bots.review import cache as kept
from harz_desktop.bots.review import judging
from harz_desktop.bots.review.judging import (
    estimates,
    gap_between,
    judge,
    judge_again,
    played_out,
    whole_turn,
)
from harz_desktop.bots.review.review import Review, SwingCause
from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    BuyShare,
    EndGame,
    HouseRules,
    Pass,
    PayOut,
    Run,
    SellShares,
    Step,
)
from harz_desktop.engine import changes as c
from harz_desktop.engine.replay import cue_of
from harz_desktop.records import Record
from harz_desktop.records.autosave import data_folder
from harz_desktop.records.node import Node
from harz_desktop.wording.review import explain_mistake, explain_turning_point, reasons
from harz_desktop.wording.words import Words
from tests.bots.playing import easy_game
from tests.support.edits import MID_GAME, NAMES, random_edit
from tests.support.reviews import (
    before_short_run,
    finish_turn,
    reviewed,
    short_run_game,
    short_run_review,
)
from tests.support.sessions import played_up_to, record_before


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    for name, count in ("FIRST_PLAYOUTS", 1), ("_FULL_PLAYOUTS", 2), ("_MORE_PLAYOUTS", 4):
        monkeypatch.setattr(judging, name, count)


def last_turn(record):
    return turns_of(record, record.path(record.current))[-1]


def recorded(*moves, names=("Ada", "Ben", "Cleo")):
    record = Record(names)
    for move in moves:
        record.play(move)
    return record


def log_of(game, moves):
    """Raises if a move is illegal."""
    game = game.copy()
    return " ".join(Words(game.names).events(e for move in moves for e in game.play(move)))


def assert_reason_is_in_the_logs(record, turn, mistake):
    words, before = Words(record.names), turn.nodes[0].parent
    earlier = " ".join(words.events(e for entry in record.entries(before) for e in entry.events))
    told = reasons(words, record, before, turn.moves, mistake.better)
    assert told[0] != told[1] and "in another way" not in told[1]
    for text, moves in zip(told, (turn.moves, mistake.better), strict=True):
        now, _, past = text.partition(" last paid out ")
        assert set(re.findall(r"\d+ M", now)) <= set(re.findall(r"\d+ M", log_of(turn.game, moves)))
        assert all(amount in earlier for amount in re.findall(r"\d+ M", past))


def test_a_short_run_is_exact():
    record, review = short_run_game(), short_run_review()
    ((_, turn, mistake),) = review.lapses()
    assert (mistake.kind, mistake.missed, mistake.loss > 0) == (DifferenceKind.RUNS, 50, True)
    account = explain_mistake(Words(record.names), record, turn, mistake)
    assert re.search("runs its routes for 180 M.\n.*runs its routes for 230 M", account.why)
    assert account.cost.startswith("Exactly 50 M")
    assert_reason_is_in_the_logs(record, turn, mistake)


def test_a_waived_run_that_earns_more_than_the_best_has_missed_nothing():
    record, run = before_short_run()
    node = Node(record.next_id, record.current, *cue_of(record.game), Run(run.routes, 5000))
    record.attach(node)
    record.go_to(node.id)
    finish_turn(record.play, lambda: record.game)
    assert not any(mistake.missed for mistake in judge(last_turn(record)))


def test_the_computers_own_turns_cost_nothing():
    record = played_up_to(record_before("sim_17", lambda node: node.step is Step.RUN, 3))
    for _ in range(8):
        start = record.current
        for move in whole_turn(record.game, ()):
            record.play(move)
        turn = last_turn(record)
        assert turn.nodes[0].id <= start or judge(turn) == ()


@cache
def overbid():
    record = played_up_to(record_before("sim_17", lambda n: isinstance(n.move, BidConcession), -1))
    record.play(c.Edit((c.SetCash(record.game.decision.player, 4000),)))
    record.play(replace(record.game.decision.choices[0], price=4000))
    return record, last_turn(record)


def test_a_ruinous_bid_is_a_mistake():
    record, turn = overbid()
    (mistake,) = judge(turn)
    assert (mistake.kind, mistake.missed) == (DifferenceKind.AUCTIONS, 0)
    assert mistake.loss > 2000 and mistake.gap.playouts == judging._FULL_PLAYOUTS
    assert "bids 4000 M" in explain_mistake(Words(record.names), record, turn, mistake).why


def before_a_last_run():
    """Returns a record near the end, and a run that is a little short of the best."""
    final, history = easy_game()
    for place, (game, run, _) in reversed(list(enumerate(history))):
        if isinstance(run, Run) and game.decision.player is not None:
            holdings = sorted(game.state.companies[game.operator].holdings)
            short = Run(game.best_run(game.operator).routes[:-1])
            if len(short.routes) > 1 and not game.check(short) and holdings[-1] > holdings[-2] + 1:
                return recorded(*[move for _, move, _ in history[:place]], names=final.names), short
    raise AssertionError


def before_a_clear_choice():
    """Returns a record near the end, where the hint calls its last option clearly worse."""
    final, history = easy_game()
    for place, (game, move, _) in reversed(list(enumerate(history))):
        if isinstance(move, BuyShare) and len(options := advise(game).options) > 1:
            worst = options[-1].gap
            if worst.marks < -worst.error:
                return recorded(*[each[1] for each in history[:place]], names=final.names)
    raise AssertionError


def test_the_hint_the_review_play_it_out_and_try_again_agree_within_their_errors():
    record, tries = before_a_clear_choice(), []
    start, game = record.current, record.game.copy()
    advised, *_, worst = advise(game).options
    (played_further,) = [o for o in advise(game, playouts=2).options if o.moves == worst.moves]
    gaps = [each.gap._replace(marks=-each.gap.marks) for each in (worst, played_further)]
    for option in (advised, worst):
        record.go_to(start)
        for move in option.moves:
            record.play(move)
        tries.append(Turn(game.decision.player, tuple(record.path(record.current)[start:]), game))
    # The tutor and the review both show what `judge` finds.
    (mistake,) = judge(tries[1])
    gaps += [mistake.gap, played_out(tries[1], mistake).gap, judge_again(*tries)[0]]
    assert gaps[3].playouts == 2 * mistake.gap.playouts
    assert all(gap.marks > 0 for gap in gaps)
    for one, other in combinations(gaps, 2):
        assert abs(one.marks - other.marks) <= one.error + other.error


def test_no_mistake_is_listed_that_playouts_do_not_bear_out(monkeypatch):
    _, turn = overbid()
    same_for_both = evaluate(turn.game)
    monkeypatch.setattr("harz_desktop.bots.judgement.comparison.evaluate", lambda *_: same_for_both)
    assert judge(turn) == ()


def test_a_bid_that_was_overtaken_cost_nothing_and_leaves_the_chart_alone():
    assert judge(overbid()[1]._replace(outbid=True)) == ()
    record = recorded(BidPremium(600), Pass(), BidPremium(610))
    first, second, third, last = Review(record, record.current).chances
    assert first == second == third != last


def test_the_reason_names_the_move_that_carries_the_loss_and_not_a_small_slip_before_it():
    record, run = before_a_last_run()
    record.play(run)
    record.play(PayOut("nothing"))
    finish_turn(record.play, lambda: record.game)
    turn = last_turn(record)
    mistakes = {mistake.kind: mistake for mistake in judge(turn)}
    assert mistakes.keys() == {DifferenceKind.PAYOUTS, DifferenceKind.RUNS}
    why = explain_mistake(Words(record.names), record, turn, mistakes[DifferenceKind.PAYOUTS]).why
    assert "keeps all" in why and "pays out" in why and "runs its routes" not in why


def test_wild_play_with_edits_gets_playable_advice_and_reasons_from_the_log():
    rng, record = Random(1), Record(NAMES)
    record.play(MID_GAME)
    while len(record.nodes) < 25 and (decision := (game := record.game).decision):
        moves = [*decision.choices, *[Pass()] * decision.may_pass]
        move = random_edit(game, rng) if rng.random() < 0.15 else rng.choice(moves)
        if not game.check(move):
            record.play(move)
    record.play(EndGame())
    review = reviewed(record)
    assert all(sum(chances) == pytest.approx(1) for chances in review.chances)
    assert review.lapses()
    for _, turn, mistake in review.lapses():
        assert mistake.missed or mistake.loss > mistake.gap.error
        assert_reason_is_in_the_logs(record, turn, mistake)


def test_the_chart_shows_the_start_auction_as_one_step():
    record = recorded(BidPremium(900), Pass(), Pass(), BuyItem(1), Pass())
    *during, last = Review(record, record.current).chances
    assert len(set(during)) == 1
    assert last[0] < during[0][0]


@pytest.mark.parametrize(
    ("after", "cause"),
    [((0.35, 0.55, 0.1), SwingCause.HELPS_A_RIVAL), ((0.45, 0.1, 0.45), SwingCause.GOOD_MOVE)],
)
def test_a_turn_that_lifts_a_rival_most_is_not_called_a_good_move(after, cause):
    record = recorded(c.Edit((c.SetRound(2, "stock"),)), Pass())
    review = Review(record, record.current)
    place = len(review.turns) - 1
    review.chances[place:] = (0.3, 0.3, 0.4), after
    assert review._turning_point(place, place + 1, seat=1).cause is cause


def test_turning_points_are_the_largest_swings_each_with_its_cause():
    record = recorded(BidPremium(900), Pass(), Pass(), BuyItem(1))
    record.play(c.Edit((c.SetRound(2, "stock"),)))
    record.play(Pass())
    record.play(c.Edit((c.SetCash(0, 90_000),)))
    review = Review(record, record.current)
    point = review.turning_points()[-1]
    assert (point.seat, point.cause, review.chances[point.end][0] > 0.9) == (
        0,
        SwingCause.EDIT,
        True,
    )
    record = recorded(BidPremium(900), Pass(), Pass(), BuyItem(1))
    (point,) = (review := Review(record, record.current)).turning_points()
    assert (point.place, point.end, point.seat, point.cause) == (0, 4, 0, SwingCause.AUCTION)
    assert (
        explain_turning_point(Words(record.names), review, point).why
        == "Ada buys Mine 1 for 1010 M."
    )


def test_a_longer_line_takes_over_what_was_found():
    record = short_run_game()
    assert Review(record, record.current, short_run_review()).parts() == []
    record.play(choose(record.game, "easy"))
    longer = Review(record, record.current, short_run_review())
    assert len(longer.found) == len(longer.turns) - 1


def is_kept(record):
    return Review(record, record.current).is_complete


def keep(record):
    review = Review(record, record.current)
    review.found = {turn.key: () for turn in review.turns}
    review.keep()


def test_a_finished_review_comes_back_for_the_same_moves_program_and_weights(monkeypatch):
    short_run_review().keep()
    record = short_run_game()
    assert Review(record, record.current).found == short_run_review().found
    keep(recorded(BidPremium(0)))
    assert is_kept(recorded(BidPremium(0), names=list("XYZ")))
    assert not is_kept(recorded(BidPremium(10))) and not is_kept(
        recorded(BidPremium(0), names=list("XY"))
    )
    for name, other in ("__version__", "9"), ("_weights_digest", lambda: "other"):
        with monkeypatch.context() as changed:
            changed.setattr(kept, name, other)
            assert not is_kept(record)


def test_the_cache_drops_what_was_used_longest_ago_and_ignores_damage(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    records = [recorded(BidPremium(price)) for price in (0, 10, 20)]
    for record in records[:2]:
        keep(record)
    for path in (folder := data_folder() / "reviews").iterdir():
        os.utime(path, (0, 0))
    assert is_kept(records[0])
    keep(records[2])
    assert list(map(is_kept, records)) == [True, False, True]
    for path in folder.iterdir():
        path.write_bytes(b'[[{"kind": "\xff')
    assert not any(map(is_kept, records))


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


def test_a_pass_is_judged_anew_once_its_chance_has_come_again():
    record = auction_of_passes(10)
    earlier = Review(record, 9)
    earlier.found = {turn.key: () for turn in earlier.turns}
    review = Review(record, 10, earlier)
    assert [turn.key in review.found for turn in review.turns[4:]] == [1, 0, 1, 1, 1, 0]
    assert judge(review.turns[5]) == ()


def test_a_loss_that_many_moves_share_is_listed_nearly_whole():
    final, history = easy_game()
    place = max(
        (place for place, (game, _, _) in enumerate(history) if game.state.step is Step.STOCK),
        key=lambda place: (history[place][0].turn, -place),
    )
    record = recorded(*[move for _, move, _ in history[:place]], names=final.names)
    game, seat = record.game.copy(), record.game.decision.player
    while sale := next((m for m in record.game.decision.choices if type(m) is SellShares), None):
        record.play(sale)
        if record.game.decision.player != seat:
            break
    else:
        record.play(Pass())
    turn = last_turn(record)
    assert len(turn.moves) > 5
    whole = gap_between(*estimates(game, [whole_turn(game, ()), turn.moves]))
    (mistake,) = judge(turn)
    assert mistake.loss > whole.marks / 2

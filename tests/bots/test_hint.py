from statistics import fmean

import pytest

from harz_desktop.bots.hint import Advice, advise
from harz_desktop.engine import BuyShare, Pass, PayOut, Step
from tests.bots.playing import edited, expert_game


def test_the_advice_is_experts_move_with_legal_alternatives():
    for before, move, _ in expert_game()[1][::19]:
        advice = advise(before)
        moves = [option.moves[0] for option in advice.options]
        assert advice.move == move
        if before.decision.player is not None:
            assert moves[0] == move
            assert len(set(moves)) == len(moves)
            assert [before.check(each) for each in moves] == [None] * len(moves)


def test_passing_costs_something_where_a_share_is_advised():
    purchases = [b for b, move, _ in expert_game()[1] if isinstance(move, BuyShare)]
    losses = [o.loss for b in purchases[-12:] for o in advise(b).options if o.moves == [Pass()]]
    assert losses
    assert fmean(losses) > 50


def test_the_last_payout_is_forecast_closely():
    final, history = expert_game()
    game = next(before for before, move, _ in reversed(history) if isinstance(move, PayOut))
    scores = list(final.scores.values())
    own = scores.pop(game.decision.player)
    assert advise(game).lead == pytest.approx(own - fmean(scores), abs=0.02 * own)


def test_a_receivers_run_comes_without_figures():
    game = next(before for before, _, _ in expert_game()[1] if before.decision.step is Step.RUN)
    game = edited(game, lambda t: t.set_company(t.operator, president=None, receivership=True))
    assert advise(game) == Advice(game.decision.choices[0])

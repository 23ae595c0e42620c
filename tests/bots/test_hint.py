from statistics import fmean

import pytest

from harz_desktop.bots.hint import advise
from harz_desktop.engine import BuyShare, Pass, PayOut, Step
from tests.bots.playing import edited, strong_game


def test_the_advice_is_strongs_move_with_legal_alternatives():
    for before, move, _ in strong_game()[1][::9]:
        advice = advise(before)
        moves = [option.move for option in advice.options]
        assert advice.move == move
        if before.decision.player is not None:
            assert moves[0] == move
            assert len(set(moves)) == len(moves)
            assert [before.check(each) for each in moves] == [None] * len(moves)


def test_a_share_is_advised_with_its_price_paid_and_a_gain_over_passing():
    game, move = next((b, m) for b, m, _ in reversed(strong_game()[1]) if isinstance(m, BuyShare))
    options = {option.move: option for option in advise(game).options}
    price = game.state.companies[move.company].price
    assert options[move].worth.cash == options[Pass()].worth.cash - price
    assert options[move].worth.total > options[Pass()].worth.total


def test_the_last_payout_is_forecast_closely():
    final, history = strong_game()
    game = next(before for before, move, _ in reversed(history) if isinstance(move, PayOut))
    scores = list(final.scores.values())
    own, best = scores.pop(game.decision.player), advise(game).options[0]
    assert best.worth.total == pytest.approx(own, rel=0.01)
    assert best.lead == pytest.approx(own - fmean(scores), abs=0.01 * own)


def test_a_receivers_run_comes_without_figures():
    game = next(before for before, _, _ in strong_game()[1] if before.decision.step is Step.RUN)
    game = edited(game, lambda t: t.set_company(t.operator, president=None, receivership=True))
    assert advise(game) == (game.decision.choices[0], ())

from statistics import fmean

import pytest

from harz_desktop.bots import choose
from harz_desktop.bots.hint import Advice, advise
from harz_desktop.engine import PayOut, Step
from tests.bots.playing import easy_game, edited


def test_the_advice_is_experts_move_with_playable_alternatives_and_their_errors():
    for game, _, _ in easy_game()[1][::97]:
        advice = advise(game, 3)
        assert advice.move == choose(game, "expert", 3)
        firsts = [option.moves[0] for option in advice.options]
        assert firsts[:1] in ([], [advice.move]) and len(set(firsts)) == len(firsts)
        assert all(option.gap.error > 0 for option in advice.options[1:])
        for option in advice.options:
            tried = game.copy()
            for move in option.moves:
                tried.play(move)


def test_the_last_payout_is_forecast_closely():
    game = next(before for before, move, _ in reversed(easy_game()[1]) if isinstance(move, PayOut))
    advice, seat, final = advise(game, playouts=3), game.decision.player, game.copy()
    assert {option.gap.playouts for option in advice.options} == {3}
    while not final.finished:
        final.play(choose(final, "expert"))
    scores = list(final.scores.values())
    own = scores.pop(seat)
    assert advice.lead == pytest.approx(own - fmean(scores), abs=0.05 * own)


def test_a_receivers_run_comes_without_figures():
    game = next(before for before, _, _ in easy_game()[1] if before.decision.step is Step.RUN)
    game = edited(game, lambda t: t.set_company(t.operator, president=None, receivership=True))
    assert advise(game) == Advice(game.decision.choices[0])

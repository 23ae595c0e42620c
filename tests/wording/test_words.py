import inspect
import re
from string import Formatter

import pytest

from harz_desktop.engine import BidPremium, Game, Step, Train, events, refusals
from harz_desktop.engine.refusals import Reason, Refusal
from harz_desktop.wording import refusals as refusal_words
from harz_desktop.wording.terms import money, percent, rounded, signed_money, step_task, step_title
from harz_desktop.wording.words import Words
from tests.support.games import OWN_PATHS, opened


def declared_facts(reason):
    comment = re.search(rf"{reason.name} = auto\(\)(?:  # (.*))?", inspect.getsource(refusals))[1]
    return comment.split(", ") if comment else []


@pytest.mark.parametrize("reason", Reason)
def test_a_refusal_is_worded_with_its_declared_facts(reason):
    sentence = refusal_words._SENTENCES[reason]
    assert {name for _, name, _, _ in Formatter().parse(sentence) if name} <= set(
        declared_facts(reason)
    )
    samples = {"piece": Train(2), "step": Step.RUN, "hex": "F7"}
    facts = {name: samples.get(name, 1) for name in declared_facts(reason)}
    assert Words(["Ada", "Ben"]).refusal(Refusal(reason, "1", facts)).endswith(".")


@pytest.mark.parametrize("name", OWN_PATHS)
def test_every_move_and_event_of_a_game_has_words(name):
    record = opened(name).record
    words = Words(record.names)
    for node, happened in record.entries(record.current):
        assert words.move(node.move)
        for event in happened:
            assert bool(words.event(event)) != isinstance(event, events.TurnStarted)


def test_a_name_is_never_taken_for_a_template():
    game = Game(["{price} <b>", "Ben"])
    words = Words(game.names)
    assert words.decision(game.decision) == "{price} <b>: bid a premium"
    assert words.events(game.play(BidPremium(20))) == ["{price} <b> bids a premium of 20 M."]


def test_mhe_pays_all_and_a_mine_pays_half_in_the_log():
    words = Words(["Ada", "Ben"])
    assert words.event(events.ProfitPaid("MHE", "all", 100, 0, (0, 0))) == (
        "MHE pays out all 100 M: all to the bank."
    )
    assert words.event(events.ProfitPaid(4, "half", 20, 20, (0, 20))) == (
        "Mine 4 keeps 20 M and pays out half: Ben 20 M."
    )


def test_money_and_steps():
    assert [money(-5), signed_money(5), signed_money(0)] == ["−5 M", "+5 M", "0 M"]
    assert (
        len({step_title(step) for step in Step}) == len({step_task(s) for s in Step}) == len(Step)
    )


def test_a_half_is_rounded_away_from_zero_whatever_a_floats_noise():
    fractions = [1 / 8, 1 / 8 - 1e-16, 3 / 8, -1 / 8, 0.285, 0.1249, -0.001]
    assert list(map(percent, fractions)) == ["13", "13", "38", "−13", "29", "12", "0"]
    assert (rounded(15.25, 1), rounded(16, 1), rounded(-0.04, 1)) == ("15.3", "16.0", "0.0")

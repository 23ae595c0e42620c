import pytest

from harz_desktop.analysis.concession_hexes import Reward, mine_rewards, rewards
from harz_desktop.engine import Step
from tests.engine.setups import Setup, cash


@pytest.mark.parametrize(
    ("early", "phase"), [(frozenset(), "2"), (frozenset({"SHE"}), None)], ids=["first", "later"]
)
def test_a_reward_is_what_laying_the_tile_brings(early, phase):
    game = Setup("1").set(early_concessions=early).mine(9, cash=150).turn_of(9, Step.TRACK)
    assert rewards(game) == mine_rewards(game, 9) == [Reward("G2", "Wieda", "SHE", 150, phase)]
    events = game.play(game.decision.choices[0])
    dividends = sum(getattr(event, "received", [0])[0] for event in events)
    assert cash(game)[0] - dividends == 1150
    assert game.state.early_concessions == {"SHE"}


def test_a_railway_gets_none_on_its_own_route():
    game = Setup("3").railway("SHE", built=False, cash=900).turn_of("SHE", Step.TRACK)
    assert game.decision.choices and rewards(game) == []

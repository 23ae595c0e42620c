import pytest

from harz_desktop.analysis.review.differences import Aspect, Difference
from harz_desktop.bots.simulation.estimates import Estimate
from harz_desktop.engine import Diesel, Game, Train
from harz_desktop.wording.review import playout_result
from harz_desktop.wording.review_reasons import describe_difference
from harz_desktop.wording.words import Words

NAMES = ["Ada", "{Ben}"]
CASES = [
    (Aspect.BEST_RUN, "SHE", 80, 90, "SHE runs for 80 M, and its best run earns 90 M."),
    (Aspect.RUN, "SHE", 80, 90, "SHE runs for 80 M instead of 90 M."),
    (Aspect.CASH, 1, 0, 90, "{Ben} is left with 0 M in cash instead of 90 M."),
    (Aspect.WORTH, 0, 5, 90, "Ada is then worth 5 M instead of 90 M."),
    (Aspect.INCOME, 0, None, 90, "Ada is paid 0 M instead of 90 M."),
    (Aspect.PAID, 0, None, ((4, 160),), "Ada goes without Mine 4 for 160 M."),
    (
        Aspect.SHARES,
        0,
        {"U": 3},
        {"U": 1, "MO": 1},
        "Ada has 2 shares of U instead of 1 share of MO.",
    ),
    (Aspect.TREASURY, 3, 5, 90, "The treasury of Mine 3 holds 5 M instead of 90 M."),
    (Aspect.PROFIT, "U", -5, 90, "Next round U makes −5 M instead of 90 M."),
    (Aspect.PRICE, "U", 80, 90, "The share price of U is 80 M instead of 90 M."),
    (Aspect.SIZE, "U", 5, 2, "U has 5 shares instead of 2 shares."),
    (Aspect.EQUIPMENT, "SHE", (Diesel(),), (), "SHE has money tied up in a diesel."),
    (Aspect.PURCHASE, "SHE", None, Train(4), "Next round SHE does not get to buy a 4-train."),
    (Aspect.PRESIDENT, "U", 1, 0, "{Ben} is president of U instead of Ada."),
    (Aspect.OWNER, 3, 0, "U", "Mine 3 belongs to Ada instead of U."),
    (Aspect.CONNECTED, 3, None, True, "Mine 3 stays unconnected."),
    (Aspect.CLOSED, 3, True, None, "Mine 3 closes."),
    (Aspect.LAPSED, "SHE", 0, None, "What Ada bought for SHE at the auction lapses."),
    (Aspect.INSOLVENT, "U", 40, None, "U lacks 40 M for maintenance and goes insolvent."),
    (Aspect.PHASE, None, 2, 1, "The game is then in phase 3 instead of 2."),
]


def test_every_aspect_has_its_sentence():
    assert {case[0] for case in CASES} == set(Aspect)
    said = [describe_difference(Words(NAMES), Game(NAMES), Difference(*case[:4])) for case in CASES]
    assert said == [case[4] for case in CASES]


@pytest.mark.parametrize(
    ("low", "high", "ending"),
    [(1, 9, "confirms the review."), (-1, 9, "does not settle it."), (-9, -1, "that was played.")],
)
def test_a_playout_claims_no_more_than_its_interval(low, high, ending):
    assert playout_result(Estimate((low + high) / 2, (low, high), 24)).endswith(ending)


def test_what_shows_only_in_playing_on_is_not_told_as_a_fact():
    said = [
        describe_difference(Words(NAMES), Game(NAMES), Difference(*case[:4], later=True))
        for case in CASES
    ]
    assert all(each.startswith(("Next round ", "When the computer plays on: ")) for each in said)

from random import Random

import pytest

from harz_desktop.bots.simulation.estimates import Sample, student_t
from harz_desktop.bots.simulation.faults import Fault, Trouble
from harz_desktop.bots.simulation.measures import Key, Measure, Topic
from harz_desktop.bots.simulation.plan import Job
from harz_desktop.bots.simulation.playing import Result
from harz_desktop.bots.simulation.summary import DIFFERENCE, Summary
from tests.support.simulation import new_plan


def sample(values):
    made = Sample()
    for value in values:
        made.add(value)
    return made


@pytest.mark.parametrize(
    ("freedom", "quantile"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (100, 1.984)]
)
def test_students_quantile(freedom, quantile):
    assert student_t(freedom) == pytest.approx(quantile, abs=0.001)


def test_a_mean():
    assert sample([1, 2, 3, 4, 5]).as_mean().interval == pytest.approx((1.0368, 4.9632), abs=1e-3)
    assert sample([7]).as_mean() == (7, None, 1)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(60, 100, (0.5020, 0.6906)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_a_rate(wins, games, interval):
    rate = sample([1] * wins + [0] * (games - wins)).as_rate()
    assert rate.interval == pytest.approx(interval, abs=1e-4)


def test_paired_rates_that_never_differ_leave_room_for_doubt():
    change = sample([0] * 8).as_change_of_rate()
    assert change.interval == pytest.approx((-0.196, 0.196), abs=1e-3)


def test_the_intervals_cover_the_truth_95_times_in_100():
    dice, hits = Random(1), [0, 0, 0]
    for _ in range(1000):
        trials = [
            (sample(dice.gauss(5, 2) for _ in range(6)).as_mean(), 5),
            (sample(dice.random() < 0.25 for _ in range(30)).as_rate(), 0.25),
            (sample(dice.choices((-1, 0, 1), (1, 6, 3), k=30)).as_change_of_rate(), 0.2),
        ]
        for place, (estimate, truth) in enumerate(trials):
            hits[place] += estimate.interval[0] <= truth <= estimate.interval[1]
    assert all(925 <= count <= 980 for count in hits), hits


def test_a_comparison_pairs_the_games_of_one_seed():
    plan, key = new_plan(5), Key(Topic.SEAT, 0, Measure.WORTH)
    summary = Summary(plan._replace(starts=plan.starts * 2))
    games = [(1, 0, 100), (1, 1, 110), (2, 0, 9000), (2, 1, 9010), (3, 0, 5), (3, 1, None)]
    for seed, side, worth in [*games, (4, 0, None), (4, 1, 7), (5, 1, 3)]:
        outcome = {"figures": {key: worth}} if worth else {"fault": Fault(Trouble.DIED, "")}
        summary.add(Result(Job(seed, side), plan.levels, 0, **outcome))
    assert (summary.played, summary.failed, summary.seeds_counted) == (9, 2, 2)
    assert summary.estimate(key, 0).value == 4550
    assert summary.estimate(key, DIFFERENCE) == (10, (10, 10), 2)

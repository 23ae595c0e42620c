from random import Random

import pytest

from harz_desktop.bots.simulation.estimates import Sample, student_t
from harz_desktop.bots.simulation.faults import FaultKind, GameFault
from harz_desktop.bots.simulation.measures import MEASURES, Key, Measure, Topic
from harz_desktop.bots.simulation.plan import GameJob
from harz_desktop.bots.simulation.playing import GameResult
from harz_desktop.bots.simulation.summary import BatchSummary
from harz_desktop.wording.simulation import heading, table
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
    summary = BatchSummary(plan._replace(starts=plan.starts * 2))
    games = [(1, 0, 100), (1, 1, 110), (2, 0, 9000), (2, 1, 9010), (3, 0, 5), (3, 1, None)]
    for seed, side, worth in [*games, (4, 0, None), (4, 1, 7), (5, 1, 3)]:
        outcome = {"figures": {key: worth}} if worth else {"fault": GameFault(FaultKind.DIED, "")}
        summary.add(GameResult(GameJob(seed, side), plan.levels, 0, **outcome))
    assert (summary.played, summary.failed, summary.seeds_counted) == (9, 2, 2)
    assert summary.estimate(key, 0).value == 4550
    assert summary.change(key, 1) == (10, (10, 10), 2)


def summary_of(*sides):
    """Each side is a list with the figures of each game."""
    plan = new_plan(len(sides[0]))
    summary = BatchSummary(plan._replace(starts=plan.starts * len(sides)))
    for seed, games in enumerate(zip(*sides, strict=True)):
        for side, figures in enumerate(games):
            summary.add(GameResult(GameJob(seed, side), plan.levels, 0, figures=figures))
    return summary


def random_games(dice, count):
    """120 figures for each game, of which the prices are coarse and often missing."""

    def figures(mine):
        rates = {measure: dice.random() < 0.3 for measure in MEASURES[Topic.MINE]}
        del rates[Measure.FIRST_PRICE]
        price = {Measure.FIRST_PRICE: dice.choice((110, 120))} if dice.random() < 0.4 else {}
        return rates | price | {Measure.PROFIT: dice.expovariate(1 / 500)}

    return [
        {
            Key(Topic.MINE, mine, measure): value
            for mine in range(1, 16)
            for measure, value in figures(mine).items()
        }
        for _ in range(count)
    ]


@pytest.mark.parametrize("games", [3, 14, 60])
def test_two_batches_with_the_same_rules_show_no_finding(games):
    dice, starred, uncorrected = Random(1), 0, 0
    for _ in range(20):
        first = random_games(dice, games)
        summary = summary_of(first, random_games(dice, games))
        starred += any("*" in cell for row in table(summary, Topic.MINE) for cell in row)
        changes = filter(None, (summary.change(key, 1) for key in first[0]))
        uncorrected += any(change.excludes_zero for change in changes)
    assert starred <= 1 and uncorrected >= 10


def test_a_real_difference_gets_the_only_star():
    dice, key = Random(1), Key(Topic.MINE, 3, Measure.PROFIT)
    richer = [game | {key: game[key] + 700} for game in random_games(dice, 60)]
    summary = summary_of(random_games(dice, 60), richer)
    starred = [cell for row in table(summary, Topic.MINE) for cell in row if cell.endswith("*")]
    assert summary.findings() == [(key, 1)] and len(starred) == 1
    assert "among 120 of them (Bonferroni, 5%)" in heading(summary)[-1]


def test_the_test_for_rates_is_mcnemars():
    assert sample([1] * 15 + [-1] * 5 + [0] * 80).p_value() == pytest.approx(0.02535, abs=1e-5)


@pytest.mark.parametrize(("wins", "p_value"), [(10, 0.027729), (1, 0.048625), (5, 1)])
def test_the_test_against_an_equal_share_is_binomial(wins, p_value):
    assert sample([1] * wins + [0] * (20 - wins)).p_of_rate(0.25) == pytest.approx(
        p_value, abs=1e-5
    )


def test_a_figure_tells_how_many_games_it_rests_on():
    won, closed = (Key(Topic.MINE, 3, each) for each in (Measure.BUYER_WINS, Measure.CLOSED))
    games = [{won: 1, closed: 0}, {won: 0, closed: 0}, *[{closed: 1}] * 12]
    head, _, _, mine, *_ = table(summary_of(games), Topic.MINE)
    assert head[0] == "Mines (games: 14)"
    assert mine[-3:-1] == ["86% (60–96)", "50% (9–91) n=2"]


def test_one_in_eight_is_the_same_whichever_game_it_was():
    key = Key(Topic.SEAT, 0, Measure.WINS)
    batches = [[{key: game == won} for game in range(8)] for won in range(8)]
    assert {table(summary_of(games), Topic.SEAT)[1][1] for games in batches} == {"13% (2–47)"}

"""How long building plans take. Run with `pytest tests/benchmarks/test_building.py -s`."""

from statistics import median, quantiles
from time import process_time

from harz_desktop.analysis.building.search import BuildingSearch
from harz_desktop.bots import building_plans
from tests.support.building import GAMES, every_outcome, listed_turns, unbeaten

POSITIONS = [game for name in GAMES for _, game in listed_turns(name)]


def measure(title, search, positions=POSITIONS):
    """CPU time from the bare state, so with reading the track off the map."""
    times = []
    for game in positions:
        fresh = type(game)(game.names, game.house_rules).at(game.state)
        start = process_time()
        search(fresh)
        times.append(process_time() - start)
    figures = sum(times), median(times), quantiles(times, n=20)[-1], max(times)
    text = "\n{}, {} turns: in all {:.1f} s, median {:.3f} s, 95% {:.3f} s, worst {:.2f} s"
    print(text.format(title, len(times), *figures))
    return figures


def test_every_listed_turn_is_exact():
    for listed, game in [turn for name in GAMES for turn in listed_turns(name)]:
        assert [[plan.cost, plan.revenue] for plan in building_plans(game)] == listed["best"]


def test_the_best_turns_against_trying_every_sequence():
    total, _, nearly_all, worst = measure("The best turns", building_plans)
    plain, *_ = measure("Every sequence", lambda game: unbeaten(every_outcome(game)))
    print(f"{plain / total:.0f} times as fast")
    assert (plain / total >= 10, nearly_all <= 0.3, worst <= 5) == (True, True, True)


def test_the_best_turn_of_each_first_piece():
    *_, worst = measure("By first piece", lambda game: BuildingSearch(game).best_by_first_piece())
    assert worst <= 5


def test_plans_over_three_turns():
    *_, worst = measure("Three turns", lambda game: building_plans(game, 3), POSITIONS[::3])
    assert worst <= 5

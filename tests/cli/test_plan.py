import msgspec

from harz_desktop.engine import Move, Step
from tests.support.building import FOLDER, played, position
from tests.support.games import OWN_PATHS, opened

FILE = FOLDER / "game_701.harz.gz"


def test_each_position_gets_a_line_with_playable_plans(harz):
    first, second = harz("plan", FILE, "--before", 256, "--before", 951, "--json").lines
    assert list(first) == ["before", "railway", "proven", "seconds", "plans"]
    assert (first["before"], first["railway"], first["proven"]) == (256, "HBE", True)
    assert [[p["cost"], p["revenue"]] for p in first["plans"]] == [
        [0, 150],
        [50, 230],
        [150, 250],
        [200, 330],
    ]
    plan = next(plan for plan in second["plans"] if plan["cost"] == 50)
    after = played(position("game_701", 951), msgspec.convert(plan["moves"], list[Move]))
    assert after.best_run("KEZ").revenue == plan["revenue"] == 1540


def test_several_turns_are_listed_as_turns_and_not_proven(harz):
    (line,) = harz("plan", FILE, "--before", 646, "--turns", 2, "--json").lines
    assert not line["proven"]
    assert [(list(plan), len(plan["turns"])) for plan in line["plans"]] == [
        (["cost", "revenue", "turns"], 2)
    ]


def test_the_table_names_the_pieces(harz):
    lines = harz("plan", FILE, "--before", 256).out.splitlines()
    assert lines[0] == "Before move 256. HBE: the best turns, proven"
    assert lines[2].split() == ["0", "150", "nothing"]
    assert (lines[-1].count("tile "), lines[-1].count("marker on ")) == (2, 1)


def test_a_position_at_which_nobody_builds_is_refused_before_any_result(harz):
    result = harz("plan", FILE, "--before", 256, "--before", 1, "--json")
    assert result.refusal.endswith("Nobody is at a track or station step before move 1.")
    assert "where the game stands" in harz("plan", FILE).refusal


def test_every_building_step_of_an_export_has_playable_plans(harz):
    game = opened("sim_17")
    steps = {n: g for n in range(1, 260) if (g := game.before(n))}
    steps = {n: g for n, g in steps.items() if g.state.step in (Step.TRACK, Step.STATION)}
    numbers = [word for number in steps for word in ("--before", number)]
    lines = harz("plan", OWN_PATHS["sim_17"], *numbers, "--json").lines
    assert {line["railway"] is None for line in lines} == {True, False}
    for line in lines:
        assert line["railway"] or line["mine"] == steps[line["before"]].operator
        for plan in line["plans"]:
            played(steps[line["before"]], msgspec.convert(plan["moves"], list[Move]))

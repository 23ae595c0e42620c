import json

import pytest

from harz_desktop import __version__
from harz_desktop.cli.group import SUBCOMMANDS
from harz_desktop.engine import BidPremium, Run
from harz_desktop.records import Record, save
from tests.support.files import encoded, export_before
from tests.support.games import OWN_PATHS, PATHS, SHARED, export, needs_shared, opened, trace

GAME = OWN_PATHS["sim_17"]
ACTIONS = export("sim_17")["actions"]
FIRST_RUN = next(action for action in ACTIONS if action["type"] == "run_routes")
UNDONE = next(
    a["id"] - 1 for a in ACTIONS if a["type"] == "undo" and not opened("sim_17").before(a["id"] - 1)
)


@pytest.fixture
def own_file(tmp_path):
    """Ada bids 10 and Ben 20, in moves 1 and 3. Move 2 is his bid of 50, in a variation."""
    record = Record(["Ada", "Ben\x1b", "Cléo"])
    record.play(BidPremium(10))
    record.play(BidPremium(50))
    record.undo()
    record.play(BidPremium(20))
    save(record, tmp_path / "my game.harz")
    return tmp_path / "my game.harz"


def test_help_and_version(harz):
    assert harz("--version") == (0, f"Harz Desktop {__version__}\n", "")
    for name in SUBCOMMANDS:
        assert f"\n  {name} " in harz("--help").out
        assert harz(name, "--help").out.startswith(f"Usage: harz {name} ")


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["replya", GAME], "'replay'"),
        (["--jsno"], "--jsno"),
        (["replay"], "FILE"),
        (["none.harz"], "no such file"),
        (["routes", "none\N{LINE SEPARATOR}.harz"], "no such file"),
        (["replay", __file__], "neither"),
        (["replay", GAME, "--before", "x"], "--before"),
        (["replay", GAME, "--before", 0], "no move 0"),
        (["routes", GAME, "--before", UNDONE], "undone"),
        (["routes", GAME, "--before", 1], "not a run"),
        (["moves", GAME, "--before", 1, "--before", 9999, "--json"], "no move 9999"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(harz, arguments, word):
    assert word in harz(*arguments).refusal


def test_replay_gives_a_line_per_file(harz, own_file):
    done, begun = harz("replay", GAME, own_file, "--json").lines
    assert done.pop("seconds") > 0
    scores = {"Player 1": 5515, "Player 2": 8092, "Player 3": 7676}
    assert done == {"file": str(GAME), "finished": True, "scores": scores, "warnings": []}
    assert (begun["finished"], list(begun["scores"])) == (False, ["Ada", "Ben", "Cléo"])


def test_replay_goes_on_after_a_bad_file(harz):
    status, out, err = harz("replay", "none.harz", GAME)
    assert (status, err) == (2, "harz: none.harz: There is no such file.\n")
    assert out.splitlines()[:2] == [f"{GAME}: finished", "  1.  Player 2  8092 M"]


def test_replay_before_a_move_is_the_game_up_to_there(harz, tmp_path):
    (tmp_path / "part").write_bytes(encoded(export_before(300)))
    (part,) = harz("replay", tmp_path / "part", "--json").lines
    (early,) = harz("replay", OWN_PATHS["sim_05"], "--before", 300, "--json").lines
    assert (early["scores"], early["finished"]) == (part["scores"], False)


def test_warnings_go_to_standard_error_as_far_as_the_position(harz, tmp_path):
    number, path = FIRST_RUN["id"], tmp_path / "game.json"
    fields = export_before(number + 3, "sim_17")
    fields["actions"][number - 1]["routes"][0]["revenue"] += 10
    path.write_bytes(encoded(fields))
    result = harz("replay", path, "--json")
    (warning,) = result.lines[0]["warnings"]
    assert warning.startswith(f"Move {number}: ") and warning in result.err
    assert harz("replay", path, "--before", number, "--json").lines[0]["warnings"] == []


def test_an_impossible_move_is_named_with_its_rule(harz, own_file):
    own_file.write_bytes(own_file.read_bytes().replace(b'"price":20', b'"price":9000'))
    assert "Move 3: This move cannot be carried out (rule 3.1)" in harz("replay", own_file).refusal


def test_moves_agree_with_the_trace(harz):
    states = [(line, dict(state.get("next", {}))) for line, state in trace("sim_17")]
    options = [word for line, _ in states[1:] for word in ("--before", line["id"])]
    answers = harz("moves", GAME, *options, "--json").lines
    assert [answer["before"] for answer in answers] == options[1::2]
    steps = set()
    for (line, waiting), answer in zip(states, answers, strict=False):
        assert answer["actor"] == waiting.get("actor")
        if legal := line.get("legal"):
            steps.add(legal["step"])
            tiles = legal.get("tiles", [])
            assert all(tile in tiles for tile in answer["tiles"])
            assert {(h, t) for h, t, _ in answer["tiles"]} == {(h, t) for h, t, _ in tiles}
            stations = {(h, stop) for h, stop, _ in legal.get("markers", [])}
            assert sorted(map(tuple, answer["stations"])) == sorted(stations)
            assert answer["may_pass"] == legal["may_pass"]
    assert steps == {"track", "station"}


def test_moves_in_our_own_file(harz, own_file):
    variation, first = harz("moves", own_file, "--before", 2, "--before", 1, "--json").lines
    assert (variation["actor"], first["actor"]) == ("Ben", "Ada")
    bid = {"type": "bid_premium", "price": 20, "max_price": 1300, "price_step": 10}
    assert variation["choices"] == [bid]
    assert harz("moves", own_file).out.splitlines() == [
        "Cléo: bid a premium",
        "  Bid a premium of 30 M, or up to 1300 M",
        "  Pass",
    ]


def test_moves_after_the_end(harz):
    (line,) = harz("moves", GAME, "--json").lines
    assert (line["actor"], line["step"], line["choices"]) == (None, "game_over", [])


def test_routes_lists_each_run_beside_the_best(harz):
    runs = [a for a in ACTIONS if a["type"] == "run_routes" and opened("sim_17").before(a["id"])]
    lines = harz("routes", GAME, "--json").lines
    assert [(line["before"], line["railway"], line["recorded"]) for line in lines] == [
        (run["id"], run["entity"], sum(route["revenue"] for route in run["routes"])) for run in runs
    ]
    for line in lines:
        assert line["recorded"] <= line["best"] == sum(route["revenue"] for route in line["routes"])
        assert line["proven"]
    assert len(harz("routes", GAME).out.splitlines()) == len(runs) + 1


def test_routes_before_a_move_is_that_run_alone(harz, tmp_path):
    record = opened("sim_17").record
    save(record, tmp_path / "game.harz")
    node = next(node for node in record.nodes.values() if isinstance(node.move, Run))
    for path, number in ((GAME, FIRST_RUN["id"]), (tmp_path / "game.harz", node.id)):
        (line,) = harz("routes", path, "--before", number, "--json").lines
        assert (line["before"], line["railway"], line["recorded"]) == (number, "HBE", 130)
        assert "1-train" in harz("routes", path, "--before", number).out


@needs_shared
def test_routes_finds_the_known_best_runs_of_a_game_between_people(harz):
    known = json.loads((SHARED / "routes/positions.json").read_bytes())["positions"]
    lines = harz("routes", PATHS["real_4p"], "--json").lines
    assert [(line["before"], line["recorded"], line["best"]) for line in lines] == [
        (each["action"], each["recorded"], each["best"])
        for each in known
        if each["game"] == "real_4p"
    ]

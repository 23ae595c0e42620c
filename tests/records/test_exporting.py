import json
import random

import pytest
from msgspec import defstruct

from harz_desktop.bots import choose
from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuySwitcher,
    Consent,
    EndGame,
    HouseRules,
    LayTile,
    Pass,
    Scrap,
    Step,
)
from harz_desktop.engine.equipment import Switcher, Train
from harz_desktop.records import Record
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.node import Node
from harz_desktop.records.site.exporting import export_game, write_export
from harz_desktop.records.site.importing import import_game
from harz_desktop.records.site.limits import ExportObstacle, NotExportable, obstacle_to
from harz_desktop.records.site.questions import site_asks
from harz_desktop.wording.site_limits import describe_obstacle
from tests.engine.setups import COMPONENTS, Setup
from tests.support.files import export_before
from tests.support.games import ALL_GAMES, OWN_PATHS, export, opened
from tests.support.random_play import random_move
from tests.support.site_audit import audit, flattened

NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil"]
MINING_COMPANIES = ("HW", "U", "CO", "SN", "MO")


def comparable(fields):
    """The actions without what the format leaves open; `audit` checks that."""
    seats = {player["id"]: seat for seat, player in enumerate(fields["players"])}
    actions = flattened(fields)
    for action in actions:
        action["entity"] = seats.get(action["entity"], action["entity"])
        for name in ("id", "created_at", "user", "slot"):
            action.pop(name, None)
        if action.get("corporation") in MINING_COMPANIES:
            del action["share_price"]
        for name in {"tile", "city", "train"} & action.keys() if "variant" not in action else ():
            kind, _, *stop = action[name].split("-")
            action[name] = kind, stop
        if "shares" in action:
            action["shares"] = [name.split("_")[0] for name in action["shares"]]
        if "routes" in action:
            action["routes"] = [
                (
                    route["train"] if route["train"][0] == "D" else route["train"][:2],
                    route["revenue"],
                    sorted(min(leg, leg[::-1]) for leg in route["connections"]),
                    sorted(route["nodes"]),
                    min(route["hexes"], route["hexes"][::-1]),
                    "concession" in route["revenue_str"],
                )
                for route in action["routes"]
            ]
    return actions


def results(fields):
    return [fields["result"][str(player["id"])] for player in fields["players"]]


def assert_survives(record):
    again = audit(json.loads(write_export(record)))
    assert again.game.scores == record.game.scores
    assert again.game.state.players == record.game.state.players
    assert again.game.state.companies == record.game.state.companies
    assert again.game.state.mines == record.game.state.mines
    assert again.warnings == []


def refusal_of(record):
    with pytest.raises(NotExportable) as caught:
        export_game(record)
    return caught.value


@pytest.mark.parametrize("name", ALL_GAMES)
def test_a_recorded_game_comes_out_as_it_went_in(name):
    original, ours = export(name), export_game(opened(name).record)
    assert comparable(ours) == comparable(original)
    assert results(ours) == results(original)
    for field in ("title", "status", "game_end_reason", "turn", "round"):
        assert ours[field] == original[field]
    assert ours["settings"]["optional_rules"] == original["settings"]["optional_rules"]
    assert [action["id"] for action in ours["actions"]] == [*range(1, len(ours["actions"]) + 1)]
    assert list(audit(ours).game.scores.values()) == results(original)


@pytest.mark.parametrize("name", OWN_PATHS)
def test_the_audit_accepts_what_the_site_wrote(name):
    assert audit(export(name)).game.finished


@pytest.mark.parametrize(
    ("kind", "field", "wrong"),
    [("sell_shares", "shares", "{}_9"), ("lay_tile", "tile", "{}-9")],
)
def test_the_audit_finds_an_id_that_the_import_lets_pass(kind, field, wrong):
    fields = export_game(opened("sim_17").record)
    action = next(action for action in fields["actions"] if action["type"] == kind)
    old = action[field]
    if isinstance(old, list):
        action[field] = [wrong.format(old[0].split("_")[0]), *old[1:]]
    else:
        action[field] = wrong.format(old.split("-")[0])
    assert import_game(fields).game.finished
    with pytest.raises(AssertionError):
        audit(fields)


def test_a_saved_game_holds_all_that_its_export_needs():
    reloaded = read_game(write_harz(opened("sim_17").record)).record
    assert comparable(export_game(reloaded)) == comparable(export("sim_17"))


@pytest.mark.parametrize("number", [1, 2, 30, 66, 200, 500])
def test_a_game_in_progress_is_exported_up_to_our_next_decision(number):
    fields = export_before(number)
    record = import_game(fields).record
    ours, theirs = export_game(record), comparable(fields)
    assert (ours["status"], ours["result"]) == ("active", {})
    assert comparable(ours)[: len(theirs)] == theirs
    added = {action["type"] for action in comparable(ours)[len(theirs) :]}
    assert added <= {"pass", "destination_connection"}
    assert_survives(record)


def test_only_the_line_up_to_the_current_move_is_exported():
    record = Record(NAMES[:3])
    record.play(BidPremium(10))
    record.undo()
    record.play(BidPremium(20))
    record.play(BidPremium(30))
    record.undo()
    assert [action["price"] for action in export_game(record)["actions"]] == [20]


def is_expressible(game, move):
    asked = site_asks(game, unseen_switcher=isinstance(move, Scrap))
    return isinstance(move, Consent | Pass) or not obstacle_to(game, move, asked)


def random_record(seed, stop=lambda game, move: False):
    """Random moves that the site can express, declined proposals among them."""
    record, rng = Record(NAMES[: 2 + seed % 4]), random.Random(seed)
    while decision := (game := record.game).decision:
        move = random_move(decision, rng)
        if stop(game, move):
            record.play(move)
            break
        if is_expressible(game, move):
            record.play(move)
    return record


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_survives(seed):
    record = random_record(seed)
    assert Consent(False) in [node.move for node in record.nodes.values()]
    assert_survives(record)


def test_a_game_of_bots_survives():
    record = Record(NAMES[:3], HouseRules(second_edition_map=True))
    while not (game := record.game).finished:
        move = choose(game, "easy", seed=1)
        record.play(move if is_expressible(game, move) else Pass())
    assert_survives(record)


def test_a_proposal_counts_only_once_it_is_accepted():
    record = random_record(1, lambda game, move: move == Consent(True))
    accepted = comparable(export_game(record))
    record.go_to(record.nodes[record.current].parent)
    open_proposal = comparable(export_game(record))
    record.play(Consent(False))
    assert comparable(export_game(record)) == open_proposal == accepted[: len(open_proposal)]
    assert accepted[len(open_proposal)]["type"] == "par"
    record.undo()
    record.play(EndGame())
    assert [action["type"] for action in export_game(record)["actions"]][-1] == "end_game"
    assert_survives(record)


def test_a_run_keeps_the_revenue_that_was_recorded():
    fields = export("sim_17")
    action = next(action for action in flattened(fields) if action.get("routes"))
    fields = export_before(action["id"] + 1, "sim_17")
    fields["actions"][-1]["routes"][0]["revenue"] -= 10
    record = import_game(fields).record
    (run,) = [each for each in export_game(record)["actions"] if each.get("routes")]
    assert sum(route["revenue"] for route in run["routes"]) == sum(
        route["revenue"] for route in fields["actions"][-1]["routes"]
    )


def test_an_unopposed_bid_is_refused_with_its_move(qapp):
    def unopposed(game, move):
        return isinstance(move, BidConcession) and obstacle_to(game, move, asked=True)

    record = random_record(2, unopposed)
    error = refusal_of(record)
    assert (error.obstacle, error.node) == (ExportObstacle.UNOPPOSED_BID, record.current)
    words = describe_obstacle(error, record)
    assert words.startswith(f"Move {record.number_of(error.node)} (")
    assert record.nodes[error.node].move.company in words
    assert "rules 4.2 and 13" in words


def obstacle(game, move, unseen_switcher=False):
    assert game.check(move) is None
    return obstacle_to(game, move, site_asks(game, unseen_switcher))


@pytest.mark.parametrize(("diesel", "expected"), [(False, ExportObstacle.LAST_TRAIN), (True, None)])
def test_qlb_scrapping_its_last_train(diesel, expected):
    game = Setup("D").railway("QLB", 5, diesel=diesel).turn_of("QLB", Step.EQUIPMENT)
    assert obstacle(game, Scrap(Train(5))) is expected


def test_scrapping_a_switcher_just_bought_with_the_last_money():
    game = Setup("2").mining("U", [1, 15], cash=50).turn_of("U", Step.EQUIPMENT)
    game.play(BuySwitcher(2, 1))
    assert (
        obstacle(game, Scrap(Switcher(2), 1), unseen_switcher=True) is ExportObstacle.STEP_SKIPPED
    )


def with_villages_apart(phase):
    """WBE's route lacks only C14, where its two exits lead to different villages."""
    setup = Setup(phase).railway("WBE", cash=1000, route_complete=False)
    for rotation, face in enumerate(COMPONENTS.tiles["914"].faces):
        if face.exits >= {1, 5} and not face.joins(1, 5):
            setup.tiles(LayTile("C14", "914", rotation)).set(reserved_tiles={"C14": "977"})
            if (game := setup.turn_of("WBE")).state.step is Step.TRACK:
                return game
    raise AssertionError("No rotation keeps the exits apart.")


@pytest.mark.parametrize(
    ("phase", "expected"), [("4", ExportObstacle.ROUTE_SEEMS_BUILT), ("5", None)]
)
def test_joining_two_villages_must_wait_for_the_colour_on_the_site(phase, expected):
    game = with_villages_apart(phase)
    assert obstacle(game, game.decision.choices[0]) is expected


def test_a_type_of_move_without_a_translation_is_refused():
    record = Record(NAMES[:2])
    record.attach(Node(1, 0, Step.PREMIUM_BID, 0, defstruct("SetCash", [])()))
    record.place(1, 1)
    error = refusal_of(record)
    assert (error.obstacle, error.node) == (ExportObstacle.UNKNOWN_MOVE, 1)


def test_any_house_rule_but_the_map_is_refused_by_name(qapp):
    figures = {"train.2.price": 300}
    record = Record(NAMES, HouseRules(second_edition_map=True, opening_premium=0, figures=figures))
    words = describe_obstacle(refusal_of(record), record)
    assert words.endswith("this game has: opening_premium, train.2.price.")

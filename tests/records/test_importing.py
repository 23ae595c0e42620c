import pytest

from harz_desktop.engine import BuyUsed, Consent, IllegalMove, PlaceMarker, Run
from harz_desktop.engine.refusals import Reason
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.problems import Cause
from harz_desktop.records.site.actions import Action, effective
from harz_desktop.wording.problems import describe_problem
from tests.support.files import encoded, export_before, fault_of
from tests.support.games import OWN_PATHS, export, needs_shared, opened, trace


def first(kind, name="sim_05"):
    return next(action for action in export(name)["actions"] if action["type"] == kind)


def with_action(number, name="sim_05", **changes):
    """The game up to this action, which is changed."""
    fields = export_before(number + 1, name)
    fields["actions"][-1] |= changes
    return fields


def new_game(*actions):
    """Of Ada and Ben. An action is a name, a type and its fields."""
    listed = [
        {"id": number, "entity": name, "entity_type": "player", "type": kind} | fields
        for number, (name, kind, fields) in enumerate(actions, 1)
    ]
    players = [{"name": "Ada"}, {"name": "Ben"}]
    return {"title": "Harzbahn 1873", "players": players, "actions": listed}


def assert_stands_with_warning(fields, number, rule):
    """Also once it is saved in our own format."""
    imported = read_game(encoded(fields))
    saved = read_game(write_harz(imported.record))
    (warning,), (again,) = imported.warnings, saved.warnings
    assert (warning.cause, warning.move, warning.refusal.rule) == (Cause.WAIVED, number, rule)
    assert describe_problem(warning).startswith(f"Move {number}: This move breaks rule {rule}")
    assert (again.refusal, saved.game.state) == (warning.refusal, imported.game.state)
    return imported


@pytest.mark.parametrize("name", OWN_PATHS)
def test_an_export_replays_to_its_result(name):
    fields, game = export(name), opened(name)
    scores = {player["name"]: fields["result"][str(player["id"])] for player in fields["players"]}
    assert (game.game.finished, game.game.scores, game.warnings) == (True, scores, [])
    assert game.record.game.state == game.game.state


@pytest.mark.parametrize("name", OWN_PATHS)
def test_exactly_the_effective_actions_have_a_position(name):
    numbers = [action["id"] for action in export(name)["actions"]]
    standing = [line["id"] for line, _ in trace(name)][1:]
    assert [number for number in numbers if opened(name).before(number)] == standing


@pytest.mark.parametrize(
    ("kinds", "standing"),
    [
        ("pass pass undo", [1]),
        ("pass pass undo undo undo", []),
        ("pass pass undo undo redo", [1]),
        ("pass pass pass 1", [1]),
        ("pass pass pass 0 redo", [1, 2, 3]),
        ("pass pass pass undo 0 redo", [1, 2]),
        ("pass message undo", [2]),
        ("pass undo message redo", [1, 3]),
        ("pass undo pass redo", [3]),
        ("pass program_disable undo", [1]),
        ("redo pass", [2]),
    ],
)
def test_undo_and_redo(kinds, standing):
    """A number is an undo back to that action."""
    actions = [
        Action("undo", id, action_id=int(kind)) if kind.isdigit() else Action(kind, id)
        for id, kind in enumerate(kinds.split(), 1)
    ]
    assert [action.id for action in effective(actions)] == standing


def test_only_the_moves_of_a_standing_order_count():
    bid = {"type": "bid", "entity": "Ada", "entity_type": "player", "price": 20}
    fields = new_game(
        ("Ben", "log", {"message": "hello"}),
        ("Ben", "program_disable", {"auto_actions": [bid]}),
        ("Ben", "program_disable", {}),
    )
    assert [node.move.price for node in read_game(encoded(fields)).record.nodes.values()] == [20]


@pytest.mark.parametrize("number", range(40, 400, 37))
def test_a_game_in_progress_can_be_played_on(number):
    imported = read_game(encoded(export_before(number)))
    record = imported.record
    assert record.game.state == imported.game.state
    record.play(record.game.decision.choices[0])
    assert read_game(write_harz(record)).game.state == record.game.state


def test_an_import_gives_consent_as_part_of_the_move():
    consents = [n for n in opened("sim_05").record.nodes.values() if isinstance(n.move, Consent)]
    assert consents
    assert all(node.follows and node.move.given for node in consents)


def test_a_premium_bid_of_all_the_cash_stands():
    cash = read_game(encoded(new_game())).game.scores["Ada"]
    assert_stands_with_warning(new_game(("Ada", "bid", {"price": cash})), 1, "3.1")


def test_a_run_keeps_the_revenue_that_was_recorded():
    run = first("run_routes")
    run["routes"][0]["revenue"] += 10
    imported = assert_stands_with_warning(with_action(run["id"], **run), run["id"], "8.4")
    (move,) = [n.move for n in imported.record.nodes.values() if isinstance(n.move, Run)]
    assert move.revenue == sum(route["revenue"] for route in run["routes"])


def test_an_illegal_run_stands():
    number = first("run_routes")["id"]
    assert_stands_with_warning(with_action(number, routes=[]), number, "8.4")


@pytest.fixture
def unbeatable_bid():
    """A game that ends with an opening bid of all the richest player's cash."""
    for action in export("sim_05")["actions"]:
        game = opened("sim_05").before(action["id"])
        if game.state.step == "concession_bid" and not game.state.round.lot:
            cash = [player.cash for player in game.state.players]
            own = cash.pop(game.state.actor)
            if game.decision.choices and own > max(cash) + 10:
                bid = game.decision.choices[0]
                price = game.decision.prices(bid)[-1]
                return with_action(action["id"], type="bid", company=bid.company, price=price)
    raise AssertionError("no such position")


def test_an_unbeatable_bid_wins_at_once(unbeatable_bid):
    imported = read_game(encoded(unbeatable_bid))
    held = [name for player in imported.game.state.players for name in player.concessions]
    assert unbeatable_bid["actions"][-1]["company"] in held
    assert imported.warnings == []


def test_an_unbeatable_bid_and_the_move_after_it_have_their_own_numbers(unbeatable_bid):
    number, won = unbeatable_bid["actions"][-1]["id"], read_game(encoded(unbeatable_bid)).game
    player = unbeatable_bid["players"][won.state.actor]["id"]
    unbeatable_bid["actions"].append({"type": "pass", "id": number + 1, "entity": player})
    imported = read_game(encoded(unbeatable_bid))
    assert imported.record.numbering.actions[-2:] == (number, number + 1)
    assert imported.before(number + 1).state == won.state


def test_an_unbeatable_bid_that_was_taken_back_stays_so(unbeatable_bid):
    bid = unbeatable_bid["actions"][-1]
    unbeatable_bid["actions"].append(bid | {"type": "pass", "id": bid["id"] + 1})
    imported = read_game(encoded(unbeatable_bid))
    assert [(w.cause, w.move) for w in imported.warnings] == [(Cause.BID_WITHDRAWN, bid["id"])]
    assert imported.game.state == opened("sim_05").before(bid["id"]).state


def test_a_run_without_revenue_is_priced():
    run = first("run_routes")
    earned = sum(route.pop("revenue") for route in run["routes"])
    record = read_game(encoded(with_action(run["id"], **run))).record
    assert [n.move.revenue for n in record.nodes.values() if isinstance(n.move, Run)] == [earned]


def test_a_receiver_moving_switchers_stands():
    fields = with_action(664, type="switch_trains", slots=[0, 1])
    assert_stands_with_warning(fields, 664, "11.2")


def test_a_purchase_from_a_receiver_stands():
    game = opened("sim_05").before(614)
    move = next(m for m, why in game.decision.refused.items() if why.waivable)
    assert isinstance(move, BuyUsed)
    with pytest.raises(IllegalMove):
        game.play(move)
    fields = with_action(614, type="buy_train", train="3S-18", price=move.price)
    assert_stands_with_warning(fields, 614, "11.2")


@needs_shared
@pytest.mark.parametrize("name", ["sim_02", "sim_10", "sim_18", "sim_20", "sim_29"])
def test_a_marker_that_only_the_site_takes_is_refused_in_play_and_stands_in_an_import(name):
    line = next(line for line, _ in trace(name) if line.get("legal", {}).get("site_only"))
    hex_id, stop, seller = line["legal"]["site_only"][0]
    fields, move = export_before(line["id"] + 1, name), PlaceMarker(hex_id, int(stop[1]), seller)
    before = read_game(encoded(fields))
    game = before.game
    assert game.check(move).reason is Reason.NO_ACTIVE_MARKER
    with pytest.raises(IllegalMove):
        before.record.play(move)

    railway, number = game.decision.operator, line["id"] + 1
    laid = [a["tile"] for a in fields["actions"] if a["type"] == "lay_tile" and a["hex"] == hex_id]
    here = [marker for marker in game.state.markers if marker.stop == (hex_id, move.stop)]
    slot = next((marker.circle for marker in here if marker.railway == seller), len(here))
    city = f"{laid[-1] if laid else f'{hex_id}-0'}-{move.stop}"
    action = {"type": "place_token", "entity": railway, "id": number, "city": city, "slot": slot}
    fields["actions"].append(action)
    after = assert_stands_with_warning(fields, number, "8.1").game
    assert (hex_id, move.stop) in [marker.stop for marker in after.markers_of(railway)]


@pytest.mark.parametrize(
    ("kind", "changes", "cause", "word"),
    [
        ("lay_tile", {"hex": "Z99"}, Cause.ILLEGAL_MOVE, "Z99"),
        ("lay_tile", {"entity": "MHE"}, Cause.ILLEGAL_MOVE, "It is for"),
        ("lay_tile", {"rotation": "left"}, Cause.MALFORMED, "rotation"),
        ("lay_tile", {"type": "take_loan"}, Cause.UNKNOWN_ACTION, "take_loan"),
        ("buy_train", {"train": "X-1"}, Cause.UNKNOWN_ID, "X-1"),
        ("buy_train", {"price": 7}, Cause.WRONG_PRICE, "7 M"),
    ],
)
def test_a_bad_action_is_named_and_the_game_before_it_offered(kind, changes, cause, word):
    number, fields = first(kind)["id"], export_before(400)
    fields["actions"][number - 1] |= changes
    error, words = fault_of(fields)
    assert error.problem.cause is cause
    assert words.startswith(f"Move {number}: ") and word in words
    assert error.partial.game.state == read_game(encoded(export_before(number))).game.state


@pytest.mark.parametrize(
    ("changes", "cause", "word"),
    [
        ({"title": "1830"}, Cause.OTHER_GAME, "1830"),
        ({"title": "18730"}, Cause.OTHER_GAME, "18730"),
        ({"title": "Harzbahn 1874"}, Cause.OTHER_GAME, "1874"),
        ({"title": ""}, Cause.OTHER_GAME, "not of"),
        ({"status": "archived"}, Cause.ARCHIVED, "deleted its moves"),
        ({"status": " Archived", "actions": None}, Cause.ARCHIVED, "deleted its moves"),
        ({"title": None}, Cause.NOT_A_GAME, "neither"),
        ({"players": [{"name": "Ada"}]}, Cause.BAD_PLAYERS, "1"),
        ({"settings": {"optional_rules": ["short"]}}, Cause.UNKNOWN_OPTION, "short"),
    ],
)
def test_what_is_not_our_game_is_refused(changes, cause, word):
    error, words = fault_of(new_game() | changes)
    assert (error.problem.cause, error.partial) == (cause, None)
    assert word in words


@pytest.mark.parametrize("title", ["1873", 1873, "Harzbahn", "1873: HARZBAHN", "G1873"])
def test_a_part_of_the_title_will_do(title):
    assert read_game(encoded(new_game() | {"title": title})).record.names == ("Ada", "Ben")


def test_an_archived_game_whose_moves_were_kept_opens():
    fields = new_game(("Ada", "bid", {"price": 10})) | {"status": "archived"}
    assert len(read_game(encoded(fields)).record.nodes) == 1


def test_every_player_gets_a_name_of_their_own():
    players = [{"id": id, "name": name} for id, name in enumerate(["A", "A", "A (2)", ""])]
    record = read_game(encoded(new_game() | {"players": players})).record
    assert record.names == ("A", "A (3)", "A (2)", "#4")


def test_a_player_may_be_called_no():
    fields = new_game(("No", "bid", {"price": 10})) | {"players": [{"name": "No"}, {"name": "7"}]}
    assert len(read_game(encoded(fields)).record.nodes) == 1

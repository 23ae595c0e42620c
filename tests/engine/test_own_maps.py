import pickle
import random
from pathlib import Path

import pytest

from harz_desktop.analysis.building.search import BuildingSearch
from harz_desktop.bots import choose
from harz_desktop.engine import BadHouseRule, Game, HouseRules, Step
from harz_desktop.engine.house_rules.faults import Fault
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.engine.network.railway_map import RailwayMap
from harz_desktop.engine.network.reach import blocked_stops
from harz_desktop.engine.state import Marker, StopId
from harz_desktop.records import Record, load, load_house_rules, save
from harz_desktop.records.rules_file import read_house_rules, save_house_rules
from harz_desktop.wording.house_rule_faults import describe_fault
from harz_desktop.wording.house_rules import house_rule_lines
from harz_desktop.wording.words import Words
from tests.support.building import every_outcome, unbeaten
from tests.support.random_maps import DOT, PRINTED, random_map, twice_as_large
from tests.support.random_play import random_move

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "own-map.toml"
NAMES = ["Ada", "Ben", "Cleo"]


def components(**changes):
    return components_for(HouseRules(map=changes))


def village(*exits, colour="green", circles=1, **more):
    return {
        "colour": colour,
        "stops": [{"circles": circles, "values": [30], "exits": exits}],
        **more,
    }


def test_the_example_moves_a_mine_and_adds_a_hex_and_a_tile():
    rules = load_house_rules(EXAMPLE)
    box = components_for(rules)
    assert (box.mines[12].hex, "D15" in box.mine_on) == ("E16", False)
    assert (box.hexes["B11"].name, box.hexes["B11"].cost) == ("Silstedt", 50)
    assert box.board.adjacent["B9"][4] == "B11"
    tile = box.tiles["X1"]
    assert (tile.count, tile.double_lay, tile.face.stops[0].circles) == (2, False, 2)
    assert house_rule_lines(rules) == [
        "Silstedt (B11) is a new hex",
        "Mine 12 lies on Timmenrode (E16)",
        "X1 is a new tile",
        "Silstedt (B11), terrain cost: 50",
        "Tile X1, count: 2",
    ]


def test_what_an_own_map_leaves_alone_is_worked_out_as_printed():
    box = components(hex_B11_face=DOT)
    assert (box.railways, box.mines, box.tiles) == (PRINTED.railways, PRINTED.mines, PRINTED.tiles)
    assert {id: hex for id, hex in box.hexes.items() if id != "B11"} == PRINTED.hexes


def test_what_repeats_the_printed_map_is_dropped():
    same = {"mine.12.hex": "d15", "hex.F7.name": "Tanne", "railway.NWE.phase": 3}
    same |= {"hex.D17.face": DOT, "hex.C10.borders": [5], "hex.C10.removed": False}
    assert HouseRules(map=same) == HouseRules()


def test_a_game_holds_its_map_and_a_rules_file_gives_it_back(tmp_path):
    name = 'St. Mary\'s: "#1"; {a} [b] = ü, \u0645\u200c\u0647'
    rules = HouseRules(map={**random_map(random.Random(3)).map, "hex.F7.name": name})
    save(Record(NAMES, rules), tmp_path / "game.harz")
    save_house_rules(rules, tmp_path / "rules.toml")
    assert load(tmp_path / "game.harz").house_rules == rules
    assert load_house_rules(tmp_path / "rules.toml") == rules == pickle.loads(pickle.dumps(rules))
    assert Words(NAMES, components_for(rules)).hex("F7") == f"{name} (F7)"


@pytest.mark.parametrize(
    "text",
    [
        'hex.B11.face = {colour="grey", stops=[{circles=1, values=[30], exits=[0, 1]}]}',
        "[Hex.b11.Face]\nColor = Gray\n[[hex.B11.face.stops]]\ncircles=1\nvalues=[30]\nexits=[0,1]",
        "[hex.B11]\nface.colour: GREY # x\nface.stops = [{circles=1, values=[30], exits=[0,1]}]",
    ],
)
def test_a_face_may_be_typed_in_any_of_tomls_ways(text):
    expected = HouseRules(map={"hex.B11.face": village(0, 1, colour="grey")})
    assert read_house_rules(text.encode()) == expected


def test_figures_apply_to_new_hexes_and_any_stop_can_get_a_factory():
    rules = read_house_rules(
        b"[hex.B11]\nface = {colour=grey, stops=[{circles=1, values=[30], exits=[0]}]}\n"
        b"revenue = 80\n[hex.E16]\nfactory_bonus = 40"
    )
    hexes = components_for(rules).hexes
    assert (hexes["B11"].face.stops[0].values, hexes["E16"].factory) == ((80,), 40)


def test_a_border_holds_from_both_sides():
    board = components(hex_D17_borders=[4], hex_C10_borders=[]).board
    assert (4 in board.open_sides["D17"], 1 in board.open_sides["D19"]) == (False, False)
    assert (5 in board.open_sides["C10"], 2 in board.open_sides["D11"]) == (True, True)


def test_only_printed_track_connects_a_mine_from_the_start():
    mines = components(mine_15_hex="E16", mine_1_hex="F15", mine_2_hex="E18").mines
    assert [number for number, mine in mines.items() if mine.connected] == [1, 2]


def test_a_moved_railway_gets_its_homes_and_the_tiles_of_its_route():
    box = components(railway_QLB_homes="E20, F15", railway_QLB_route="E20 E18 D17 E16 F15")
    railway = box.railways["QLB"]
    assert box.hexes["F15"].homes == ("QLB",)
    assert [(t.hex, t.tile, t.exits) for t in railway.concession_tiles] == [
        ("D17", "75", (0, 5)),
        ("E16", "956", (0, 3)),
    ]


def test_a_scarce_tile_that_a_route_needs_is_set_aside():
    rules = HouseRules(map={"railway.QLB.homes": "D9 F11", "railway.QLB.routes": "D9 E8 F9 F11"})
    assert list(Game(NAMES, rules).state.reserved_tiles) == ["D9", "F11"]


def test_a_locked_concession_hex_opens_with_its_railway():
    assert components(railway_WBE_phase="2").hexes["C12"].opens_in_phase == "2"


@pytest.mark.parametrize(
    ("changes", "fault", "named"),
    [
        ({"mine.12.hex": "B17"}, Fault.MINE_NEEDS_A_STOP, "B17"),
        ({"mine.12.hex": "D13"}, Fault.TWO_MINES_ON_A_HEX, "D13"),
        ({"mine.12.hex": "Z1"}, Fault.HEX_NOT_ON_THE_MAP, "Z1"),
        ({"mine.16.hex": "E16"}, Fault.NO_SUCH_THING, "16"),
        ({"hex.B10.face": DOT}, Fault.NO_PLACE_FOR_A_HEX, "B10"),
        ({"hex.B11.name": "Silstedt"}, Fault.NEEDS_A_FACE, "B11"),
        ({"hex.F7.name": "x" * 41}, Fault.NO_NAME, "F7"),
        ({"hex.F7.borders": [6]}, Fault.NO_SIDE, "F7"),
        ({"hex.F7.opens_in_phase": "9"}, Fault.NO_PHASE, "F7"),
        ({"hex.E8.removed": True}, Fault.HEX_NOT_ON_THE_MAP, "E8"),
        ({"hex.B17.removed": True}, Fault.HEX_NOT_ON_THE_MAP, "B17"),
        ({"hex.B17.borders": [0]}, Fault.ROUTE_IS_BROKEN, "B17"),
        ({"hex.B17.face": {"colour": "grey"}}, Fault.NO_TILE_CARRIES_THE_ROUTE, "B17"),
        ({"hex.C16.face": village(0, 3, framed=True)}, Fault.ROUTE_PASSES_A_TOWN, "C16"),
        ({"hex.B19.face": DOT}, Fault.HOME_NEEDS_A_CIRCLE, "B19"),
        (
            {"hex.D17.face": village(0, 3, colour="yellow"), "railway.QLB.homes": "D17"},
            Fault.HOME_COULD_SPLIT,
            "D17",
        ),
        ({"hex.B11.face": village(0, colour="white")}, Fault.WHITE_HEX_NOT_EMPTY, "B11"),
        ({"hex.B11.face": village(0, circles=4)}, Fault.TOO_MANY_STOPS, "B11"),
        ({"hex.B11.face": village(0, 0)}, Fault.MALFORMED, "fork"),
        ({"hex.B11.face": {"colour": "pink"}}, Fault.MALFORMED, "pink"),
        (
            {"hex.B11.face": village(0, state_tracks=[[1, 2]])},
            Fault.STATE_RAILWAY_OUT_OF_PLACE,
            "B11",
        ),
        ({"tile.X1.face": DOT}, Fault.TILE_WITHOUT_TRACK, "X1"),
        ({"tile.007.face": village(0)}, Fault.NO_TILE_ID, "007"),
        ({"tile.78.face": village(0, colour="yellow")}, Fault.NO_TILE_CARRIES_THE_ROUTE, "B17"),
        ({"railway.HBE.homes": ["B19"]}, Fault.ROUTE_NOT_BETWEEN_HOMES, "B19"),
        ({"railway.QLB.homes": []}, Fault.WRONG_NUMBER_OF_HOMES, "QLB"),
        ({"railway.QLB.homes": ["B19"]}, Fault.HOME_NEEDS_A_CIRCLE, "B19"),
        ({"railway.NWE.phase": "1"}, Fault.TWO_ROUTES_TOO_EARLY, "NWE"),
        ({"railway.HBE.routes": ["B19 B17 C16 D15"] * 2}, Fault.ROUTES_MUST_MEET, "HBE"),
        (
            {"railway.QLB.homes": "B13 C16", "railway.QLB.routes": "B13 B15 B17 C16"},
            Fault.ROUTE_PASSES_A_TOWN,
            "C16",
        ),
        (
            {f"hex.{row}{n}.face": DOT for row in "MOQSUWY" for n in range(0, 80, 2)},
            Fault.TOO_MANY_HEXES,
            "300",
        ),
    ],
)
def test_an_unplayable_map_is_refused_with_the_hex_and_the_cause(changes, fault, named):
    with pytest.raises(BadHouseRule) as caught:
        HouseRules(map=changes)
    error = caught.value
    assert error.fault is fault
    assert named in describe_fault(error.fault, {"key": error.key, **error.facts})


def test_a_switch_for_a_hex_that_is_gone_is_refused():
    with pytest.raises(BadHouseRule, match="B13"):
        HouseRules(derenburg_bonus=50, map={"hex.B13.removed": True})
    assert "B13" not in components(hex_B13_removed=True).hexes


@pytest.mark.parametrize("as_one", [False, True])
def test_the_switch_blocks_two_villages_only_together(as_one):
    track = Game(NAMES, HouseRules(one_village_per_hex=as_one)).track
    first, second = StopId("F5", 0), StopId("F5", 1)
    markers = [Marker("SHE", first, 0), Marker("KEZ", second, 0)]
    assert blocked_stops(track, markers[:1], "NWE") == (set() if as_one else {first})
    assert blocked_stops(track, markers, "NWE") == {first, second}


def play_to_the_end(rules, seed, level="easy"):
    """Some building is by lot. A few turns check the building search against every sequence."""
    game, rng, checked = Game(NAMES, rules), random.Random(seed), 0
    while decision := game.decision:
        builds = decision.step in (Step.TRACK, Step.STATION)
        if builds and isinstance(name := decision.operator, str) and game.railway(name).trains:
            view = RailwayMap(game, name)
            assert len(view.concession_routes) == len(view.charter.routes)
            if checked < 3 and 4 < len(decision.choices) < 12:
                checked += 1
                found = [[plan.cost, plan.revenue] for plan in BuildingSearch(game).best_turns()]
                assert found == unbeaten(every_outcome(game))
        by_lot = builds and rng.random() < 0.3
        game.play(random_move(decision, rng) if by_lot else choose(game, level, seed))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_random_maps_are_played_to_the_end(seed):
    rules = random_map(random.Random(seed))
    assert len(rules.map) > 5
    assert play_to_the_end(rules, seed, "veteran" if seed == 0 else "easy").tiles


def test_a_map_twice_as_large_is_played_to_the_end():
    rules = twice_as_large()
    assert len(components_for(rules).hexes) > 2 * len(PRINTED.hexes)
    assert play_to_the_end(rules, 1).tiles


def test_a_saved_game_on_an_own_map_keeps_opening():
    record = load(Path(__file__).parents[1] / "records" / "version_3_own_map.harz.gz")
    assert (len(record.house_rules.map), len(record.game.tiles)) == (34, 10)
    assert (record.game.scores, record.warnings(record.current)) == (
        {"A": 2586, "B": 2503, "C": 3011},
        [],
    )

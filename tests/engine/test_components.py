"""Our components against the published facts, and the map option."""

import json

import pytest
from msgspec.structs import replace

from harz_desktop.engine import HouseRules
from harz_desktop.engine.components import Board, Components
from harz_desktop.engine.components.charters import Charters
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.engine.network.upgrades import Fit, fit
from tests.engine.setups import COMPONENTS, Setup, lay
from tests.support.games import SHARED, needs_shared

COLOURS = ["yellow", "green", "brown", "grey"]


def facts(name):
    return json.loads((SHARED / "components" / f"{name}.json").read_text(encoding="utf-8"))


def sizes(table):
    return {int(size): amount for size, amount in table.items()}


def assert_same_face(face, given):
    assert (face.colour, face.label, face.framed) == (
        given["colour"],
        given["label"],
        given["framed"],
    )
    for stop, their in zip(face.stops, given["stops"], strict=True):
        value = their["revenue"]
        assert stop.values == (tuple(map(value.get, COLOURS)) if type(value) is dict else (value,))
        assert (stop.circles, stop.toward) == (their["slots"], their["toward_edge"])
    segments = set()
    for gauge, prefix in (("narrow", ""), ("state", "state_")):
        ends = [{f"e{a}", f"e{b}"} for a, b in getattr(face, f"{prefix}tracks")]
        for number, stop in enumerate(face.stops):
            ends += [{f"e{side}", f"s{number}"} for side in getattr(stop, f"{prefix}exits")]
        segments |= {(gauge, frozenset(pair)) for pair in ends}
    assert segments == {(s["gauge"], frozenset(s["ends"])) for s in given["segments"]}


@needs_shared
def test_the_board():
    hexes, board = facts("board")["hexes"], COMPONENTS.board
    assert {given["id"] for given in hexes} == set(COMPONENTS.hexes)
    for given in hexes:
        hex = COMPONENTS.hexes[given["id"]]
        assert_same_face(hex.face, given)
        assert (hex.name, hex.cost) == (given["name"], given["terrain_cost"])
        assert hex.factory == (given["factory"] or {"value": 0})["value"]
        assert hex.opens_in_phase == ("3" if given["locked"] else None)
        assert set(hex.borders) == {border["edge"] for border in given["borders"]}
        assert list(hex.homes) == [name for s in given["stops"] for name in s.get("home_of", ())]
        assert getattr(COMPONENTS.mine_on.get(hex.id), "id", None) == given["mine"]
        assert list(board.adjacent[hex.id]) == given["adjacent"]
        assert board.open_sides[hex.id] == {s for s in range(6) if given["neighbours"][s]}


@needs_shared
def test_the_tiles():
    tiles = facts("tiles")["tiles"]
    assert {given["id"] for given in tiles} == set(COMPONENTS.tiles)
    for given in tiles:
        design = COMPONENTS.tiles[given["id"]]
        assert_same_face(design.face, given)
        assert (design.count or "unlimited") == given["count"]
        assert design.double_lay == given["double_lay"]


def upgrades(face, open_sides):
    found = {
        design.id: [r for r in range(6) if isinstance(fit(face, open_sides, design, r), Fit)]
        for design in COMPONENTS.tiles.values()
    }
    return {tile: rotations for tile, rotations in found.items() if rotations}


@needs_shared
def test_the_upgrades():
    given = facts("tiles")
    for tile, expected in given["check_tile_upgrades"].items():
        found = upgrades(COMPONENTS.tiles[tile].face, frozenset(range(6)))
        assert found == {new: turns for new, turns in expected.items() if turns}, tile
    for hex_id, expected in given["check_hex_upgrades"].items():
        found = upgrades(COMPONENTS.hexes[hex_id].face, COMPONENTS.board.open_sides[hex_id])
        assert found == {new: turns for new, turns in expected.items() if turns}, hex_id


@needs_shared
def test_the_mines_and_mining_companies():
    given = facts("companies")
    assert [their["id"] for their in given["mines"]] == list(COMPONENTS.mines)
    for their in given["mines"]:
        mine = COMPONENTS.mines[their["id"]]
        for field in ("name", "hex", "face_value", "vor_harz"):
            assert getattr(mine, field) == their[field]
        assert mine.connected == their["connected_at_start"]
        assert mine.multiplier == their["railway_multiplier"]
        assert mine.machine_earnings == sizes(their["machine_revenue"])
        assert mine.switcher_earnings == sizes(their["switcher_revenue"])
    companies = given["public_mining_companies"]
    assert {their["id"] for their in companies} == set(COMPONENTS.mining_companies)
    for their in companies:
        charter = COMPONENTS.mining_companies[their["id"]]
        assert (charter.name, charter.bonus) == (their["name"], their["revenue_bonus"])
        assert charter.vor_harz_only == their["vor_harz_mines_only"]
        assert charter.room == sizes(their["mine_slots_by_share_count"])


@needs_shared
def test_the_railways():
    given = facts("companies")
    assert {their["id"] for their in given["railways"]} == set(COMPONENTS.railways)
    for their in given["railways"]:
        charter = COMPONENTS.railways[their["id"]]
        assert (charter.name, list(charter.homes)) == (their["name"], their["home_hexes"])
        count = their["token_count"]
        assert charter.markers == {5: count, 10: count + their["extra_tokens"]}
        assert charter.phase == their["concession_phase"]
        assert charter.local_train == their["built_in_local_train"]
        assert [list(hexes) for hexes in charter.routes] == their["concession_routes"]
        assert {(t.hex, t.tile, *t.exits) for t in charter.concession_tiles} == {
            (t["hex"], t["tile"], *t["exits"]) for t in their["concession_tiles"]
        }
        for tile in charter.concession_tiles:
            early = their["concession_can_come_one_phase_early"] and tile.hex != "D15"
            assert tile.brings_early == early
        for hex_id, exits in their["concession_through_exits"].items():
            assert set(dict(COMPONENTS.routes_through[hex_id])[charter.id]) == set(exits)
    mhe, their = COMPONENTS.state_railway, given["mhe"]
    assert (mhe.shares, mhe.price) == (their["shares"], their["start_price"])
    assert mhe.earnings_per_size == their["income_per_train_size"]


@needs_shared
def test_the_economy():
    given, economy = facts("economy"), COMPONENTS.economy
    assert economy.starting_cash == sizes(given["starting_cash"])
    assert list(economy.market) == given["stock_market"]["prices"]
    assert list(economy.starting_prices) == given["stock_market"]["par_values"]
    for phase, their in zip(economy.phases, given["phases"], strict=True):
        assert (phase.id, phase.colour) == (their["id"], their["tile_colours"][-1])
        assert phase.colour == their["revenue_colour"]
        assert phase.operating_rounds == their["operating_rounds"]
        assert phase.switcher == their["switcher_size_on_sale"]
        assert phase.diesels == their["diesel_on_sale"]
        tables = (phase.train_maintenance, phase.machine_maintenance, phase.switcher_maintenance)
        assert their["maintenance"] == {
            f"{size}{letter}": cost
            for letter, table in zip("TMS", tables, strict=True)
            for size, cost in table.items()
        }
    for card, their in zip(economy.cards, given["units"], strict=True):
        assert (card.size, card.count or "unlimited") == (their["size"], their["count"])
        assert card.train_price == their["train"]["price"]
        assert card.machine_price == (their["machine"] or {}).get("price")
        assert card.phase == (their["starts_phase"] or "1")
    assert economy.switcher_prices == {s["size"]: s["price"] for s in given["switchers"]}
    assert economy.diesel_price == given["diesel"]["price"]
    assert economy.diesel_count == given["diesel"]["count"]
    assert given["amounts"] == {
        "concession_minimum_bid": economy.concession_price,
        "bid_step": economy.bid_step,
        "inactive_token_takeover_price": economy.inactive_marker_price,
        "station_without_own_token_revenue": economy.foreign_stop_value,
        "diesel_revenue_per_station": economy.diesel_hex_value,
    }


@pytest.mark.parametrize(("second_edition", "cost"), [(False, 50), (True, 100)])
def test_the_map_option_sets_the_cost_of_tanne(second_edition, cost):
    setup = Setup("5", second_edition_map=second_edition).railway("HBE", 5, cash=500)
    game = setup.marker("HBE", "F7").turn_of("HBE")
    game.play(lay("F7", "975", 1, 3))
    assert game.cash("HBE") == 500 - cost


def test_the_map_option_changes_nothing_else():
    hexes = components_for(HouseRules(second_edition_map=True)).hexes
    assert [id for id, hex in COMPONENTS.hexes.items() if hex != hexes[id]] == ["F7"]


def test_components_that_do_not_fit_together_are_refused():
    ours = COMPONENTS
    mines = (replace(ours.mines[1], hex="Z9"),)
    charters = Charters(mines, tuple(ours.railways.values()), (), ours.state_railway)
    with pytest.raises(ValueError, match="unknown hex: Z9"):
        Components(Board(ours.board.hexes), ours.tiles.values(), charters, ours.economy)

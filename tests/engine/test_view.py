"""The read-only view of a game, against the traces of the recorded games."""

import pickle
from collections.abc import Mapping
from enum import Enum
from itertools import pairwise

import pytest
from msgspec import Struct

from harz_desktop.engine import BidPremium, Game, HouseRules, Pass, Run, Step
from harz_desktop.engine.events import RoutesRun
from tests.support.games import opened, trace

PARTS = "players", "companies", "mines", "tiles", "markers", "phase", "next_card", "order"


@pytest.mark.parametrize("name", ["sim_05", "sim_17"])
def test_the_view_agrees_with_the_trace(name):
    recorded, numbers = opened(name), [line["id"] for line, _ in trace(name)]
    sampled = dict(list(pairwise(numbers))[::10])
    assert len(sampled) > 30
    for line, state in trace(name):
        # The site forms a mining company in three actions, and we in one move.
        if line["id"] in sampled and state["next"]["step"] != "bring_mine":
            assert_agrees(recorded.before(sampled[line["id"]]), state)
    assert_agrees(recorded.game, state)
    assert {player.name: player.worth for player in recorded.game.players} == state["scores"]


def assert_agrees(game, state):
    names = dict(enumerate(game.names))
    started = {id: company for id, company in game.companies.items() if company.price}
    assert (game.phase.id, game.premium) == (state["phase"], state.get("premium"))
    assert game.finished or game.turn == state["round"]["turn"]
    assert [names[seat] for seat in game.order] == state["player_order"]
    assert game.next_card.size == state["bank"]["next_card"]
    assert {hex: [laid.tile, laid.rotation] for hex, laid in game.tiles.items()} == state["tiles"]
    for player in game.players:
        assert state["players"][player.name] == {
            "cash": player.cash,
            "shares": {id: n for id, each in started.items() if (n := each.holdings[player.seat])},
            "mines": list(player.mines),
            "concessions": sorted(player.concessions),
            "options": sorted(player.options),
        }
    for number, mine in game.mines.items():
        traced = {"owner": None, "switcher": None} | state["mines"][str(number)]
        owner = names.get(mine.owner, mine.owner)
        assert {key: getattr(mine, key) for key in traced} | {"owner": owner} == traced
    assert started.keys() == state["companies"].keys()
    for id, traced in state["companies"].items():
        company = started[id]
        spelt = {
            "president": names.get(company.president),
            "mines": list(company.mines),
            "trains": sorted([f"{size}T" for size in company.trains] + ["D"] * company.diesel),
            "switchers": sorted(f"{size}S" for size in company.switchers),
        }
        for key in traced.keys() - {"markers", "route_complete"}:
            assert (spelt[key] if key in spelt else getattr(company, key)) == traced[key]
        assert {(m.hex, f"s{m.stop}", m.active) for m in game.markers if m.railway == id} == {
            (m["hex"], m["stop"], m["active"]) for m in traced.get("markers", ())
        }


def test_a_company_that_has_not_started_owns_nothing():
    game = Game(["Ada", "Ben"])
    hbe = game.companies["HBE"]
    assert (hbe.price, hbe.holdings, hbe.floated, hbe.trains) == (None, (0, 0), False, ())
    assert [game.companies[id].kind for id in ("HBE", "HW", "MHE")] == [
        "railway",
        "mining",
        "state",
    ]
    assert game.best_run("HBE") == Run((), 0)
    with pytest.raises(ValueError, match="'MHE' runs no routes"):
        game.best_run("MHE")


def test_the_view_shows_the_figures_of_the_house_rules():
    figures = {"mine.1.revenue.machine_1": 77, "machine.1.maintenance.phase_1": 7}
    game = Game(["Ada", "Ben"], HouseRules(figures=figures | {"mhe.revenue_per_size": 90}))
    assert (game.mines[1].earnings, game.mines[1].maintenance) == (77, 7)
    assert game.companies["MHE"].earnings == 90


def test_a_snapshot_stays_as_it_was():
    game = Game(["Ada", "Ben"])
    game.play(BidPremium(0))
    game.play(Pass())
    players, mines, purchase = game.players, game.mines, game.decision.choices[0]
    game.play(purchase)
    assert (mines[purchase.item].owner, game.mines[purchase.item].owner) == (None, 0)
    assert players[0].cash - game.players[0].cash == mines[purchase.item].face_value
    assert pickle.loads(pickle.dumps(mines)) == mines


def assert_frozen(value):
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            assert_frozen(getattr(value, name))
            with pytest.raises(AttributeError):
                setattr(value, name, None)
    elif isinstance(value, Mapping):
        assert_frozen(tuple(value.values()))
        with pytest.raises(TypeError):
            value[1] = None
    elif isinstance(value, tuple):
        for item in value:
            assert_frozen(item)
    else:
        assert value is None or isinstance(value, int | str | Enum)


def test_nothing_in_the_view_can_be_changed():
    ruled = Game(["Ada", "Ben"], HouseRules(figures={"train.1.maintenance.phase_1": 5}))
    for game in (opened("sim_05").game, ruled):
        for part in PARTS:
            assert_frozen(getattr(game, part))
            with pytest.raises(AttributeError):
                setattr(game, part, None)


def test_any_railway_has_a_best_run_at_any_time():
    """Also with no train, or before its concession route is built."""
    moves, runs = opened("sim_17").record.moves()[:450], 0
    for game, move in moves:
        if game.decision.step is Step.RUN:
            best = game.best_run(game.decision.operator)
            (ran,) = (event for event in game.copy().play(best) if type(event) is RoutesRun)
            assert ran.amount == best.revenue >= move.revenue
            runs += 1
    assert runs > 5
    for game, _ in moves[::15]:
        for id, company in game.companies.items():
            if company.kind == "railway":
                assert bool(game.best_run(id).revenue) == bool(company.trains)

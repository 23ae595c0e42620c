"""Positions just before a run, from the recorded games."""

import json
from functools import cache

from msgspec.structs import replace

from harz_desktop.engine.equipment import Train
from harz_desktop.engine.network.railway_map import RailwayMap
from harz_desktop.engine.position import Position
from tests.support.games import SHARED, export, opened


@cache
def listed_positions():
    """Those whose best revenue was proven by other programs."""
    return json.loads((SHARED / "routes" / "positions.json").read_bytes())["positions"]


def run_actions(name):
    """The numbers of the game's runs, without those that were undone."""
    runs = [action["id"] for action in export(name)["actions"] if action["type"] == "run_routes"]
    return [number for number in runs if opened(name).before(number)]


def view_before(name, action, trains=None):
    """With nothing read off the map yet. Other trains come with a diesel."""
    game = opened(name).before(action)
    state, railway = game.state, game.railway(game.operator)
    if trains:
        railway = replace(railway, trains=tuple(map(Train, trains)), diesel=True)
        state = replace(state, companies=state.companies | {railway.id: railway})
    return RailwayMap(Position(game.components, state), railway.id)

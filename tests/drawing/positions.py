"""Positions to look at, which need not be reachable in a game."""

from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.engine.house_rules.rules import HouseRules
from harz_desktop.engine.position import Position
from harz_desktop.engine.state import Player, State, StockRound

COMPONENTS = components_for(HouseRules())
NAMES = ["Ada", "Ben"]


def position(**fields):
    empty = {
        "round": StockRound(0),
        "players": (Player(0), Player(0)),
        "order": (0, 1),
        "mines": {},
        "companies": {},
        "arrivals": (),
        "tiles": {},
        "reserved_tiles": {},
        "refunds": {},
    }
    return Position(COMPONENTS, State(**empty | fields))

"""Writes house rules onto the components, which are all that the rules of play read."""

from functools import lru_cache

from ..components.box import Components
from ..components.printed import Printed
from .catalogue import catalogue
from .own_map import components_of
from .rules import SWITCHES, HouseRules, Switch, changes


def overridden(rules: HouseRules) -> Printed:
    box = components_of(rules.second_edition_map, rules.map)
    for key, value in changes(rules).items():
        if key in rules.map:
            continue
        switch = SWITCHES.get(key, Switch(figure=key))
        for place in catalogue(False, rules.map)[switch.figure].places if switch.figure else ():
            box = box.with_value(place, value)
        if switch.place:
            box = box.with_value(switch.place, value if switch.writes is None else switch.writes)
    return box


@lru_cache(maxsize=16)
def components_for(house_rules: HouseRules) -> Components:
    box = overridden(house_rules)
    return Components(box.board, box.tiles, box.charters, box.economy)

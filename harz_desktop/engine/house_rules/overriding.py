"""Writes house rules onto the components, which are all that the rules of play read."""

from functools import lru_cache

from ..components.box import Components
from ..components.printed import Printed, printed
from .catalogue import catalogue
from .rules import HouseRules

_DERENBURG, _QUEDLINBURG = "B13", "E20"


def overridden(rules: HouseRules) -> Printed:
    box = printed(rules.second_edition_map)
    for key, value in rules.figures.items():
        for place in catalogue()[key].places:
            box = box.with_value(place, value)
    if rules.quedlinburg_second_circle:
        box = box.with_value((*box.place_of_hex(_QUEDLINBURG), "face", "stops", 0, "circles"), 2)
    if rules.derenburg_bonus is not None:
        box = box.with_value((*box.place_of_hex(_DERENBURG), "factory"), rules.derenburg_bonus)
    if rules.opening_premium is not None:
        box = box.with_value(("economy", "opening_premium"), rules.opening_premium)
    if rules.reactivate_markers:
        box = box.with_value(("economy", "reactivate_markers"), True)
    if rules.mhe_fixed_price is not None:
        box = box.with_value(("charters", "state_railway", "price"), rules.mhe_fixed_price)
        box = box.with_value(("charters", "state_railway", "price_fixed"), True)
    return box


@lru_cache(maxsize=16)
def components_for(house_rules: HouseRules) -> Components:
    box = overridden(house_rules)
    return Components(box.board, box.tiles, box.charters, box.economy)

"""Why a house rule is refused, in words."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from ..engine.game import DEFAULT_RULES
from ..engine.house_rules.faults import Fault
from ..engine.house_rules.overriding import components_for
from .names import Names

translate = QCoreApplication.translate

_HEX_IN_A_KEY = re.compile(r"'hex\.([A-Z][0-9]+)\.")


def describe_fault(fault: Fault, facts: Mapping[str, int | str]) -> str:
    """Says why a house rule is refused. `facts` holds the fault's facts and the `key`.

    Hexes go by their printed names, since refused rules have no map of their own.
    """
    sentences = [_subject(facts), (_reasons() | _map_reasons())[fault]]
    if "nearest" in facts and "value" in facts:
        sentences.append(translate("HouseRuleFault", "The nearest right value is {nearest}."))
    names, ready = Names((), components_for(DEFAULT_RULES)), dict(facts)
    # These two faults give hexes as `name`.
    has_hexes = fault in (Fault.ROUTE_IS_BROKEN, Fault.ROUTE_NOT_BETWEEN_HOMES)
    for fact in facts.keys() & ({"hex", "name"} if has_hexes else {"hex"}):
        ready[fact] = ", ".join(map(names.hex, str(facts[fact]).split(", ")))
    text = " ".join(sentences).format(**ready)
    for hex_id in dict.fromkeys(_HEX_IN_A_KEY.findall(text)):
        if names.hex(hex_id) not in text:
            sentence = translate("HouseRuleFault", "{hex} is {name}.")
            text += " " + sentence.format(hex=hex_id, name=names.place(hex_id))
    return text


def _subject(facts: Mapping[str, int | str]) -> str:
    if "other" in facts:
        return translate(
            "HouseRuleFault", "'{key}' cannot be {value} while '{other}' is {other_value}."
        )
    if "value" in facts:
        return translate("HouseRuleFault", "'{key}' cannot be {value}.")
    return translate("HouseRuleFault", "'{key}' cannot be set like this.")


def _reasons() -> dict[Fault, str]:
    return {
        Fault.UNKNOWN_KEY: translate(
            "HouseRuleFault", "There is no such key. The nearest right one is '{nearest}'."
        ),
        Fault.KEY_UNDER_A_HEADING: translate(
            "HouseRuleFault", "Put '{nearest}' above the first [heading] of the file."
        ),
        Fault.GIVEN_TWICE: translate("HouseRuleFault", "It is given twice. Remove one of them."),
        Fault.NOT_A_WHOLE_NUMBER: translate(
            "HouseRuleFault", "It takes a whole number, in digits only."
        ),
        Fault.NOT_TRUE_OR_FALSE: translate("HouseRuleFault", "It takes true or false."),
        Fault.WRONG_LENGTH_OF_LIST: translate(
            "HouseRuleFault", "Its list must have {count} numbers."
        ),
        Fault.BELOW_THE_LEAST: translate("HouseRuleFault", "That is too low."),
        Fault.ABOVE_THE_MOST: translate("HouseRuleFault", "That is too high."),
        Fault.EVERY_SIZE_NEEDS_A_CARD: translate(
            "HouseRuleFault", "Each size needs a card to start its phase (rule 10.1)."
        ),
        Fault.BUYING_WOULD_NEVER_END: translate(
            "HouseRuleFault", "The bank has any number of these, so buying would hardly end."
        ),
        Fault.HOMES_NEED_MARKERS: translate(
            "HouseRuleFault", "A railway needs a marker for each of its homes (rule 5.6)."
        ),
        Fault.CONCESSION_ROUTE_NEEDS_THE_TILE: translate(
            "HouseRuleFault", "A concession route cannot be built without this tile (rule 7.4)."
        ),
        Fault.CONCESSION_ROUTE_NEEDS_ANY_NUMBER: translate(
            "HouseRuleFault",
            "A concession route needs this tile, so it must never run out (rule 7.4).",
        ),
        Fault.NO_STARTING_SPACE_OF_THE_MARKET: translate(
            "HouseRuleFault", "It must be a space of the market below the top one (rule 5.9)."
        ),
        Fault.CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL: translate(
            "HouseRuleFault",
            "The concession route of {company} would cost {cost} M, but at the lowest starting "
            "price a railway has only {capital} M (rule 7.4).",
        ),
        Fault.CONTRADICTS_THE_OTHER: translate("HouseRuleFault", "Both set the same figure."),
        Fault.MUST_RISE: translate("HouseRuleFault", "Each price must be above the one before."),
        Fault.MUST_NOT_FALL: translate(
            "HouseRuleFault", "A company that grows keeps all that it has (rule 6.6)."
        ),
        Fault.CASH_BUYS_NO_ITEM: translate(
            "HouseRuleFault",
            "The starting cash must pay for the cheapest item of the start auction (rule 3.2).",
        ),
        Fault.FACE_VALUE_BELOW_THE_MARKET: translate(
            "HouseRuleFault", "No face value may be below the market's lowest space (rule 5.7)."
        ),
        Fault.NO_MULTIPLE_OF_THE_BID_STEP: translate(
            "HouseRuleFault", "A concession's price must be a multiple of the bid step (rule 4.2)."
        ),
    }


def _map_reasons() -> dict[Fault, str]:
    return {
        Fault.MALFORMED: translate("HouseRuleFault", "Its value has the wrong form: {detail}"),
        Fault.NO_PLACE_FOR_A_HEX: translate(
            "HouseRuleFault",
            "{hex} is no place for a hex. Rows A, C, E and so on have the even columns up to 98, "
            "and the other rows the odd ones.",
        ),
        Fault.NO_TILE_ID: translate("HouseRuleFault", "A tile's id reads like 991 or X1."),
        Fault.NO_NAME: translate("HouseRuleFault", "A name has at most {count} printable letters."),
        Fault.NO_LABEL: translate("HouseRuleFault", "A label has one to three letters."),
        Fault.NO_SIDE: translate(
            "HouseRuleFault", "The sides go clockwise from 0, the south-west, to 5."
        ),
        Fault.NO_PHASE: translate("HouseRuleFault", "The phases are {name}."),
        Fault.NO_SUCH_THING: translate("HouseRuleFault", "The game has no {name}."),
        Fault.NEEDS_A_FACE: translate("HouseRuleFault", "{name} is new, so it needs a face."),
        Fault.TOO_MANY_HEXES: translate("HouseRuleFault", "A map has at most {count} hexes."),
        Fault.TOO_MANY_TILES: translate(
            "HouseRuleFault", "There can be at most {count} kinds of tile."
        ),
        Fault.WHITE_HEX_NOT_EMPTY: translate(
            "HouseRuleFault", "A white hex has no track and no circle, and at most one dot."
        ),
        Fault.TOO_MANY_STOPS: translate(
            "HouseRuleFault",
            "A hex has at most one town or two villages, and at most three circles.",
        ),
        Fault.VILLAGES_DIFFER: translate(
            "HouseRuleFault", "Two villages of one hex have one circle each and the same values."
        ),
        Fault.WRONG_VALUES: translate(
            "HouseRuleFault", "A stop has one value, or four from yellow to grey, each up to 999."
        ),
        Fault.GAUGES_SHARE_A_SIDE: translate(
            "HouseRuleFault",
            "Narrow gauge and the state railway cannot share a side, and track joins two sides.",
        ),
        Fault.STATE_RAILWAY_OUT_OF_PLACE: translate(
            "HouseRuleFault",
            "The state railway runs only through towns and across printed grey hexes.",
        ),
        Fault.TILE_WITHOUT_TRACK: translate(
            "HouseRuleFault",
            "A tile is not white, and it has track. Each of its stops has a circle and an exit.",
        ),
        Fault.HEX_NOT_ON_THE_MAP: translate(
            "HouseRuleFault", "It needs {hex}, which is not on the map."
        ),
        Fault.MINE_NEEDS_A_STOP: translate(
            "HouseRuleFault", "A mine needs a stop or a dot, and {hex} has none."
        ),
        Fault.TWO_MINES_ON_A_HEX: translate(
            "HouseRuleFault", "Mines {name} and {mine} would both lie on {hex}."
        ),
        Fault.WRONG_NUMBER_OF_HOMES: translate(
            "HouseRuleFault", "A railway has one to {count} different homes."
        ),
        Fault.HOME_NEEDS_A_CIRCLE: translate(
            "HouseRuleFault",
            "{hex} needs a single printed stop, with a circle for each railway that is at home "
            "there.",
        ),
        Fault.HOME_COULD_SPLIT: translate(
            "HouseRuleFault",
            "A tile could split the home on {hex} into two villages. Make it a town, or green.",
        ),
        Fault.ROUTE_NOT_BETWEEN_HOMES: translate(
            "HouseRuleFault", "A concession route begins and ends at homes of its railway: {name}."
        ),
        Fault.ROUTE_IS_BROKEN: translate(
            "HouseRuleFault", "No track can lead straight from {hex} to {name}."
        ),
        Fault.ROUTE_VISITS_A_HEX_TWICE: translate(
            "HouseRuleFault", "The route visits {hex} twice."
        ),
        Fault.ROUTE_PASSES_A_TOWN: translate(
            "HouseRuleFault",
            "The route cannot pass {hex}, which is a town or another railway's home (rule 8.3).",
        ),
        Fault.NO_TILE_CARRIES_THE_ROUTE: translate(
            "HouseRuleFault", "No single tile carries the route across {hex} (rule 7.4)."
        ),
        Fault.HEX_NEEDED_TWICE: translate(
            "HouseRuleFault", "A concession route of {company} needs a tile on {hex} too."
        ),
        Fault.TOO_MANY_ROUTES: translate(
            "HouseRuleFault", "A railway has at most {count} concession routes."
        ),
        Fault.ROUTES_MUST_MEET: translate(
            "HouseRuleFault",
            "Two concession routes share one end and no other hex, so that one train can run both.",
        ),
        Fault.TWO_ROUTES_TOO_EARLY: translate(
            "HouseRuleFault",
            "Two concession routes need a 2-train, so phase 2 is the earliest (rule 10.4).",
        ),
        Fault.SWITCH_NEEDS_THE_PRINTED_HEX: translate(
            "HouseRuleFault", "This switch is for the printed {hex}, which the map changes."
        ),
    }

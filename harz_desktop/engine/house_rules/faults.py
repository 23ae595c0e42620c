"""Why a house rule is refused, and the check of a typed number. `wording` adds the words."""

from enum import StrEnum, auto
from numbers import Integral

_LONGEST_VALUE = 10**18


class Fault(StrEnum):
    """Why a house rule is refused. Each comment names its facts, besides `key`."""

    UNKNOWN_KEY = auto()  # nearest
    KEY_UNDER_A_HEADING = auto()  # nearest
    GIVEN_TWICE = auto()
    NOT_A_WHOLE_NUMBER = auto()  # value; nearest for a fraction
    NOT_TRUE_OR_FALSE = auto()  # value
    WRONG_LENGTH_OF_LIST = auto()  # count
    BELOW_THE_LEAST = auto()  # value, nearest
    ABOVE_THE_MOST = auto()  # value, nearest
    EVERY_SIZE_NEEDS_A_CARD = auto()  # value, nearest
    BUYING_WOULD_NEVER_END = auto()  # value, nearest
    HOMES_NEED_MARKERS = auto()  # value, nearest
    CONCESSION_ROUTE_NEEDS_THE_TILE = auto()  # value, nearest
    CONCESSION_ROUTE_NEEDS_ANY_NUMBER = auto()
    NO_STARTING_SPACE_OF_THE_MARKET = auto()  # value, nearest
    CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL = auto()  # value, company, cost, capital

    # These are about an own map.
    MALFORMED = auto()  # detail
    NO_PLACE_FOR_A_HEX = auto()  # hex
    NO_TILE_ID = auto()
    NO_NAME = auto()  # count
    NO_LABEL = auto()
    NO_SIDE = auto()
    NO_PHASE = auto()  # name
    NO_SUCH_THING = auto()  # name
    NEEDS_A_FACE = auto()  # name
    TOO_MANY_HEXES = auto()  # count
    TOO_MANY_TILES = auto()  # count
    WHITE_HEX_NOT_EMPTY = auto()
    TOO_MANY_STOPS = auto()
    VILLAGES_DIFFER = auto()
    WRONG_VALUES = auto()
    GAUGES_SHARE_A_SIDE = auto()
    STATE_RAILWAY_OUT_OF_PLACE = auto()
    TILE_WITHOUT_TRACK = auto()
    HEX_NOT_ON_THE_MAP = auto()  # hex
    MINE_NEEDS_A_STOP = auto()  # hex
    TWO_MINES_ON_A_HEX = auto()  # hex, mine, name
    WRONG_NUMBER_OF_HOMES = auto()  # count
    HOME_NEEDS_A_CIRCLE = auto()  # hex
    HOME_COULD_SPLIT = auto()  # hex
    ROUTE_NOT_BETWEEN_HOMES = auto()  # name
    ROUTE_IS_BROKEN = auto()  # hex, name
    ROUTE_VISITS_A_HEX_TWICE = auto()  # hex
    ROUTE_PASSES_A_TOWN = auto()  # hex
    NO_TILE_CARRIES_THE_ROUTE = auto()  # hex
    HEX_NEEDED_TWICE = auto()  # hex, company
    TOO_MANY_ROUTES = auto()  # count
    ROUTES_MUST_MEET = auto()
    TWO_ROUTES_TOO_EARLY = auto()
    SWITCH_NEEDS_THE_PRINTED_HEX = auto()  # hex

    # These come with: value, nearest, other, other_value.
    CONTRADICTS_THE_OTHER = auto()
    MUST_RISE = auto()
    MUST_NOT_FALL = auto()
    CASH_BUYS_NO_ITEM = auto()
    FACE_VALUE_BELOW_THE_MARKET = auto()
    NO_MULTIPLE_OF_THE_BID_STEP = auto()


class BadHouseRule(ValueError):
    """A house rule has an unknown key, or a value that no game could be played with."""

    def __init__(self, fault: Fault, key: str, facts: dict[str, int | str]) -> None:
        super().__init__(fault, key, facts)
        self.fault = fault
        self.key = key
        self.facts = facts
        """`nearest` is the nearest right key or value."""

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={fact}" for name, fact in self.facts.items())
        reason = f"{self.key}: {self.fault.replace('_', ' ')}"
        return f"{reason} ({facts})" if facts else reason


def bad_rule(fault: Fault, key: str, **facts: int | str) -> BadHouseRule:
    return BadHouseRule(fault, key, facts)


def quoted(value: object) -> int | str:
    """Returns a value as a refusal quotes it, without huge numbers, which Python cannot print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return value if abs(value) < _LONGEST_VALUE else "…"
    return "[…]" if isinstance(value, list) else repr(value) if type(value) is str else str(value)


def check_number(key: str, value: object, least: int, most: int, why_least: Fault) -> int:
    if isinstance(value, float) and least <= value <= most:
        raise bad_rule(Fault.NOT_A_WHOLE_NUMBER, key, value=str(value), nearest=round(value))
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise bad_rule(Fault.NOT_A_WHOLE_NUMBER, key, value=quoted(value))
    number = int(value)
    if number < least:
        raise bad_rule(why_least, key, value=quoted(number), nearest=least)
    if number > most:
        raise bad_rule(Fault.ABOVE_THE_MOST, key, value=quoted(number), nearest=most)
    return number

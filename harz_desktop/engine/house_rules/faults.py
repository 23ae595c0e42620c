"""Why a house rule is refused. The words are added outside, to be translated."""

from enum import StrEnum, auto


class Fault(StrEnum):
    """Each comment names the facts that come with the fault, besides `key`."""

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

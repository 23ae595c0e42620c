"""What can be wrong with a recorded game. The words are added outside, to be translated."""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct, field

from ..engine.refusals import Refusal


class Cause(StrEnum):
    """What is wrong with a file. Each comment names the facts that come with the cause."""

    # The game cannot be read past these.
    NO_FILE = auto()
    UNREADABLE = auto()  # detail
    IN_USE = auto()
    TOO_LARGE = auto()  # megabytes
    TOO_DEEP = auto()  # depth
    TOO_MANY_VALUES = auto()
    EMPTY = auto()
    NOT_A_GAME = auto()
    NEWER_FORMAT = auto()  # version
    MALFORMED = auto()  # detail
    FIELD_TWICE = auto()  # name
    BAD_NUMBER = auto()  # value
    ID_TWICE = auto()
    NO_PARENT = auto()  # parent
    ID_NOT_RISING = auto()  # parent
    NO_SUCH_MOVE = auto()  # name, number
    OFF_THE_LINE = auto()  # current, line_end
    OTHER_GAME = auto()  # title
    ARCHIVED = auto()
    BAD_PLAYERS = auto()  # count
    UNKNOWN_OPTION = auto()  # name
    UNKNOWN_ACTION = auto()  # name
    UNKNOWN_ID = auto()  # name
    WRONG_PRICE = auto()  # price, recorded
    HALF_A_PURCHASE = auto()  # company
    ILLEGAL_MOVE = auto()
    BAD_HOUSE_RULE = auto()  # fault, key, and the fault's own
    BAD_TOML = auto()  # line
    RULES_NOT_UNICODE = auto()  # line
    RULES_TOO_LARGE = auto()  # kilobytes
    RULES_TOO_DEEP = auto()  # depth

    # Nor past these, whose move is the last one that could be read.
    TRUNCATED = auto()
    BAD_ZIP = auto()
    BAD_JSON = auto()  # line, column

    # These are warnings: the game stands as recorded.
    WAIVED = auto()
    BID_WITHDRAWN = auto()  # company
    PURCHASE_UNFINISHED = auto()  # company
    POSITION_DIFFERS = auto()
    NOT_UNICODE = auto()
    NAMES_NOT_UNICODE = auto()  # names

    # This only comes with another.
    CUT_AT_HASH = auto()


class Problem(Struct, frozen=True):
    cause: Cause
    move: int | None = None
    """The move's number in its file: a node's id, or an action's on 18xx.games."""
    refusal: Refusal | None = None
    facts: dict[str, int | str] = field(default_factory=dict)
    also: tuple["Problem", ...] = ()
    """What may explain it, or is wrong besides."""


class BadRecord(Exception):
    """A game cannot be read or replayed."""

    def __init__(self, problem: Problem, partial: Any = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.partial = partial
        """The `Record` up to the move that failed, or None. `Record` imports this module."""

    def __str__(self) -> str:
        problem = self.problem
        parts = [problem.cause, *map(str, problem.facts.values())]
        if problem.refusal:
            parts.append(f"{problem.refusal.reason} (rule {problem.refusal.rule})")
        return ": ".join(parts if problem.move is None else [f"move {problem.move}", *parts])


def bad_record(cause: Cause, move: int | None = None, **facts: int | str) -> BadRecord:
    return BadRecord(Problem(cause, move, facts=facts))

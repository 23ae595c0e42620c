"""Why a game of a batch failed."""

import sys
import traceback
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

_LONGEST = 300
_LIBRARIES = str(Path(__file__).parents[2]), sys.prefix, sys.base_prefix


class FaultKind(StrEnum):
    CRASHED = "crashed"
    ILLEGAL = "illegal move"
    ENDLESS = "endless"
    STALLED = "stalled"
    DIED = "died"


class GameFault(NamedTuple):
    kind: FaultKind
    detail: str
    turn: str = ""
    """Which bot was at which move, if that is known."""
    seat: int | None = None
    """Where that bot sat, if it is a user's own."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.kind, self.turn, self.detail)))


def describe_error(error: BaseException) -> str:
    """Returns an error's text and its line: the last in a user's code, if there is one."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(("<", *_LIBRARIES))]
    frame = (own or frames)[-1]
    if frame.filename.startswith("<"):  # Python's importer, which has no file to name.
        return text
    return f"{text} in {Path(frame.filename).name}:{frame.lineno}"


def describe_move(move: object) -> str:
    return repr(move)[:_LONGEST]

"""Parses a game's JSON within limits."""

import gc
from typing import Any

import msgspec

from .problems import Cause, Problem, bad_record

MAX_DEPTH = 100


def parse(text: str) -> tuple[dict[str, Any], Problem | None]:
    """The object in this text as far as it is whole, and what is wrong after that."""
    if not text:
        return {}, Problem(Cause.EMPTY)
    try:
        value, fault = _parse(text)
        check_depth(value, MAX_DEPTH)
    except RecursionError as error:
        raise bad_record(Cause.TOO_DEEP, depth=MAX_DEPTH) from error
    if not isinstance(value, dict):
        raise bad_record(Cause.NOT_A_GAME)
    return value, fault


def _parse(text: str) -> tuple[object, Problem | None]:
    try:
        value = msgspec.json.decode(text)
        # Of two fields with one name the decoder keeps the last, and a colon goes missing.
        if msgspec.json.encode(value).count(b":") == text.count(":"):
            return value, None
    except msgspec.DecodeError:
        pass
    from .typed_json import parse_typed

    return parse_typed(text)


def check_depth(value: object, most: int) -> None:
    """Raises `RecursionError`, as a parser does when it gives up."""
    level = [value]
    for _ in range(most):
        level = gc.get_referents(*level)  # All that they hold, and far quicker than a loop.
    if any(isinstance(each, dict | list) for each in level):
        raise RecursionError

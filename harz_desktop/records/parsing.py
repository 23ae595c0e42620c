"""Parses a game's JSON within limits."""

import gc
from typing import Any

import msgspec

from .problems import Cause, Problem, bad_record

MAX_DEPTH = 100
MAX_LISTS_AND_OBJECTS = 1_500_000
MAX_COMMAS = 4_000_000
"""A game of the largest size has about 1.2 million of the first, and 3.5 million of these."""


def parse(text: str) -> tuple[dict[str, Any], Problem | None]:
    """Returns the JSON object as far as it is whole, and what is wrong after that."""
    if not text:
        return {}, Problem(Cause.EMPTY)
    _check_count(text, "[{", MAX_LISTS_AND_OBJECTS)
    _check_count(text, ",", MAX_COMMAS)
    try:
        value, fault = _parse(text)
        check_depth(value, MAX_DEPTH)
    except RecursionError as error:
        raise bad_record(Cause.TOO_DEEP, depth=MAX_DEPTH) from error
    if not isinstance(value, dict):
        raise bad_record(Cause.NOT_A_GAME)
    return value, fault


def _check_count(text: str, signs: str, most: int) -> None:
    """Refuses a flood of values before it is parsed, since `{},` then takes 24 times its size."""
    if len(text) > most and sum(map(text.count, signs)) > most:
        from .typed_json import has_more_than

        if has_more_than(most, signs, text):
            raise bad_record(Cause.TOO_MANY_VALUES)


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
    """Raises `RecursionError` if a value is nested more than `most` levels deep."""
    level = [value]
    for _ in range(most):
        level = gc.get_referents(*level)  # All that they hold, and far quicker than a loop.
    if any(isinstance(each, dict | list) for each in level):
        raise RecursionError

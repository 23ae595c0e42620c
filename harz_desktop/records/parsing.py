"""Parses JSON within limits, and saves what it can of a damaged text."""

import json
import re
from array import array
from itertools import accumulate
from typing import Any

import msgspec

from .problems import Cause, Problem, bad_record

MAX_DEPTH = 100

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_TEXT = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(_TEXT + r"|[\[\]{},]", re.DOTALL)
_COMMENT = re.compile(_TEXT + r"|(?://|#)[^\r\n]*|/\*.*?(?:\*/|\Z)|```\w*", re.DOTALL)
"""Also the fence around a file that was copied from a chat."""
_TRAILING_COMMA = re.compile(_TEXT + r"|,(?=\s*[\]}])", re.DOTALL)
_CUT_OFF = re.compile(r"[-+.eE]{0,2}")
"""Nothing, or what is left of a number that ends after its sign or its point."""
_CLOSING = {"[": "]", "{": "}"}


def parse(data: bytes) -> tuple[dict[str, Any], Problem | None]:
    """The object in this UTF-8 text as far as it is whole, and what is wrong after that."""
    if not data:
        return {}, Problem(Cause.EMPTY)
    _check_depth(data)
    if not data.lstrip().startswith(b"{"):
        return _parse_slowly(data.decode(), truncated=False)
    try:
        value: dict[str, Any] = msgspec.json.decode(data)
    except msgspec.MsgspecError as error:
        return _parse_slowly(data.decode(), truncated="truncated" in str(error))
    # Of two fields with one name the decoder keeps the last, and a colon goes missing.
    if msgspec.json.encode(value).count(b":") != data.count(b":"):
        return _parse_slowly(data.decode(), truncated=False)
    return value, None


def _check_depth(data: bytes) -> None:
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = data.translate(None, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*"?', b"", structure)
    if MAX_DEPTH + 1 in accumulate(array("b", brackets.translate(_STEPS))):
        raise bad_record(Cause.TOO_DEEP, depth=MAX_DEPTH)


def _parse_slowly(text: str, truncated: bool) -> tuple[dict[str, Any], Problem | None]:
    """For JSON as people type it, and to tell the line of a fault.

    Python's own parser also takes a tab or half an emoji inside a text.
    """
    if text.lstrip().startswith(("{", "/", "#", "`")):
        text = _TRAILING_COMMA.sub(_blank, _COMMENT.sub(_blank, text))
    if not text.lstrip().startswith("{"):
        raise bad_record(Cause.NOT_A_GAME)
    _check_depth(text.encode())
    try:
        return _loads(text), None
    except json.JSONDecodeError as fault:
        end = fault.pos
        problem = Problem(Cause.BAD_JSON, facts={"line": fault.lineno, "column": fault.colno})
    if truncated or _CUT_OFF.fullmatch(text, end):
        problem = Problem(Cause.TRUNCATED)
    try:
        return _loads(_whole_part(text[:end])), problem
    except json.JSONDecodeError:
        return {}, problem


def _blank(match: re.Match[str]) -> str:
    """Leaves texts alone, and everything on its line and in its column."""
    return match[0] if match[0][0] == '"' else re.sub(".", " ", match[0])


def _loads(text: str) -> dict[str, Any]:
    value: dict[str, Any] = json.loads(
        text, strict=False, object_pairs_hook=_object, parse_int=_integer
    )
    return value


def _object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    made = {}
    for name, value in fields:
        if name in made:
            raise bad_record(Cause.FIELD_TWICE, name=name)
        made[name] = value
    return made


def _integer(digits: str) -> float:
    """Python refuses to make an int of thousands of digits."""
    return int(digits) if len(digits) < 100 else float(digits)


def _whole_part(text: str) -> str:
    """The text up to the last whole field or move, with its brackets closed."""
    end, ending, closing = 0, "{}", ""
    for token in _TOKEN.finditer(text):
        sign = token[0]
        if sign in _CLOSING:
            closing = _CLOSING[sign] + closing
        elif sign in "]}":
            closing = closing[1:]
        elif sign != ",":
            continue
        if closing in ("", "}", "]}"):
            end, ending = token.start() if sign == "," else token.end(), closing
    return text[:end] + ending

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
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
_CLOSING = {"[": "]", "{": "}"}


def parse(data: bytes) -> tuple[dict[str, Any], Problem | None]:
    """The object in this UTF-8 text as far as it is whole, and what is wrong after that."""
    if not data:
        return {}, Problem(Cause.EMPTY)
    _check_depth(data)
    if not data.lstrip().startswith(b"{"):
        raise bad_record(Cause.NOT_A_GAME)
    try:
        value: dict[str, Any] = msgspec.json.decode(data)
    except msgspec.MsgspecError as error:
        return _salvage(data.decode(), error)
    # Of two fields with one name the decoder keeps the last, and a colon goes missing.
    if msgspec.json.encode(value).count(b":") != data.count(b":"):
        json.loads(data, object_pairs_hook=_check_names, parse_int=str)
    return value, None


def _check_depth(data: bytes) -> None:
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = data.translate(None, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*"?', b"", structure)
    if MAX_DEPTH + 1 in accumulate(array("b", brackets.translate(_STEPS))):
        raise bad_record(Cause.TOO_DEEP, depth=MAX_DEPTH)


def _check_names(fields: list[tuple[str, Any]]) -> None:
    seen = set()
    for name, _ in fields:
        if name in seen:
            raise bad_record(Cause.FIELD_TWICE, name=name)
        seen.add(name)


def _salvage(text: str, error: msgspec.MsgspecError) -> tuple[dict[str, Any], Problem]:
    end, problem = len(text), Problem(Cause.MALFORMED, facts={"detail": str(error)})
    if "truncated" in str(error):
        problem = Problem(Cause.TRUNCATED)
    else:
        try:
            json.loads(text, parse_int=str)  # This parser tells the line.
        except json.JSONDecodeError as fault:
            end = fault.pos
            problem = Problem(Cause.BAD_JSON, facts={"line": fault.lineno, "column": fault.colno})
            # A number that is cut off after its sign or its point.
            if re.fullmatch(r"[-+.eE]{1,2}", text[end:]):
                problem = Problem(Cause.TRUNCATED)
    try:
        return msgspec.json.decode(_whole_part(text[:end])), problem
    except msgspec.MsgspecError:
        return {}, problem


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

"""Parses TOML within limits, also where it was typed more loosely than the standard allows."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from .problems import Cause, bad_record

MAX_DEPTH = 10

_PLAIN_SIGNS = str.maketrans(
    "“”„«»\u2018’\u201a−–", '"""""\'\'\'--', "\u200b\u200e\u200f\u2060\ufeff"
)
_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'|#.*""")
_REMARK = re.compile(r"(?:#|//|;|```).*")
_HEADING = re.compile(r"\[([^\[\]=]++)\]")
_ENTRY = re.compile(r"([^=:\[\]{}]++)[=:]\s*+(.+)", re.DOTALL)


def parse_toml(text: str) -> list[tuple[str, Any]]:
    """Keys with their values, which may be tables. A fraction stays the text that was typed."""
    text = re.sub("\r+\n?", "\n", text).lstrip("\ufeff")
    _check_depth(text)
    try:
        return list(_loads(text).items())
    except ValueError:
        plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)
        return list(_typed_entries(plain))


def _loads(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))
    except RecursionError as error:
        raise bad_record(Cause.RULES_TOO_DEEP, depth=MAX_DEPTH) from error


def _check_depth(text: str) -> None:
    bare = _TEXT_OR_COMMENT.sub("", text)
    brackets = accumulate(1 if sign in "[{" else -1 for sign in re.findall(r"[\[\]{}]", bare))
    dots = (key.count(".") + 1 for key in re.findall(r"[^\n,=\[\]]+", bare) if ".." not in key)
    if max([*brackets, *dots], default=0) > MAX_DEPTH:
        raise bad_record(Cause.RULES_TOO_DEEP, depth=MAX_DEPTH)


def _typed_entries(text: str) -> Iterator[tuple[str, Any]]:
    """Takes spaces in keys, colons, other signs for comments, and any word or number as a value."""
    heading = ""
    for number, statement in _statements(text):
        if match := _HEADING.fullmatch(statement):
            heading = match[1].strip() + "."
        elif match := _ENTRY.fullmatch(statement):
            yield heading + match[1].strip(), _value(match[2], number)
        else:
            raise bad_record(Cause.BAD_TOML, line=number)


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. A list goes on until its bracket closes."""
    lines: list[str] = []
    first = depth = 0
    for number, typed in enumerate(text.split("\n"), start=1):
        if line := _REMARK.sub("", typed).strip():
            first = first if lines else number
            lines.append(line)
            depth += line.count("[") + line.count("{") - line.count("]") - line.count("}")
            if depth <= 0:
                yield first, " ".join(lines).rstrip(", ")
                lines, depth = [], 0
    if lines:
        raise bad_record(Cause.BAD_TOML, line=first)


def _value(typed: str, line: int) -> Any:
    if not typed.startswith(("[", "{")):
        return typed.strip("\"'")
    try:
        return _loads(f"value = {typed.lower()}")["value"]
    except ValueError as error:
        raise bad_record(Cause.BAD_TOML, line=line) from error

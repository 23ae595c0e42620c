"""Parses house rules as TOML, with every key and value as the text that was typed."""

import re
import tomllib
import unicodedata
from typing import Any

from ..engine.house_rules.faults import Fault
from .names import INVISIBLE
from .parsing import check_depth
from .problems import Cause, bad_record
from .unpacking import UNREADABLE

MAX_DEPTH = 10

_SIGNS = str.maketrans(":–", "=-", "\"'“”„«»\u2018’\u201a")
"""Quotes mean nothing, except around the name of a hex."""
_COMMENT_OR_NAME = re.compile(
    r"""(?:#|//|;|```).*|(name["']?\s*[=:]\s*)("(?:[^"\\\n]|\\.)*"|'[^'\n]*')""", re.IGNORECASE
)
_PLACEHOLDER = re.compile("'\0([0-9]+)'")
_KEY_OR_VALUE = re.compile(r"(?<==)[^\[\]{}=\n]++$|[^\[\]{}=,\n]+", re.MULTILINE)


def parse_toml(text: str) -> dict[str, Any]:
    """Returns the tables of the text. Each key and value is quoted first, so `1,200` is TOML."""
    names: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        """Drops a comment, and keeps a quoted name out of the way of what follows."""
        if not match[2]:
            return ""
        names.append(match[2])
        return f"{match[1]}\0{len(names) - 1}"

    text = _COMMENT_OR_NAME.sub(set_aside, text.replace("\0", UNREADABLE))
    # Once more, for the signs that only now have their usual form.
    text = _COMMENT_OR_NAME.sub(set_aside, INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    quoted = _KEY_OR_VALUE.sub(_in_quotes, text.translate(_SIGNS))
    quoted = _PLACEHOLDER.sub(lambda match: names[int(match[1])], quoted)
    if UNREADABLE in quoted:
        raise bad_record(Cause.RULES_NOT_UNICODE, line=quoted.split(UNREADABLE)[0].count("\n") + 1)
    try:
        check_depth(tables := tomllib.loads(quoted), MAX_DEPTH)
    except RecursionError as error:
        raise bad_record(Cause.RULES_TOO_DEEP, depth=MAX_DEPTH) from error
    except tomllib.TOMLDecodeError as error:
        lines, place = quoted.split("\n"), re.search(r"line (\d+), column \d+\)$", str(error))
        line = int(place[1]) if place else len(lines)
        if re.match("Cannot overwrite|Cannot declare", str(error)):
            key = lines[line - 1].partition("=")[0].strip("[]'")
            raise bad_record(Cause.BAD_HOUSE_RULE, fault=Fault.GIVEN_TWICE, key=key) from error
        raise bad_record(Cause.BAD_TOML, line=line) from error
    return tables


def _in_quotes(match: re.Match[str]) -> str:
    typed = match[0].strip().rstrip(", ")
    if typed.count(".") >= MAX_DEPTH:
        raise bad_record(Cause.RULES_TOO_DEEP, depth=MAX_DEPTH)
    return typed and f"'{typed}'"

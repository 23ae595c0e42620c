"""JSON that has comments or trailing commas, or that breaks off."""

import re
import sys
from typing import Any

import rapidjson

from .problems import Cause, Problem, bad_record

_Pairs = list[tuple[str, Any]]

_IN_TEXT = rb'(?:[^"\\\n]++|\\.)*+'
_TEXT = rb'"%b"?' % _IN_TEXT
_SLASH_COMMENT = rb"//.*|/\*(?s:.*?)(?:\*/|\Z)"
_HASH_OR_FENCE = re.compile(
    rb'((?:[^"/#`]++|%b|%b|/|`(?!``))++)|#.*|```\w*' % (_TEXT, _SLASH_COMMENT)
)
"""The two kinds of comment that the library lacks. The group is all else."""
_HALF_AN_EMOJI = re.compile(rb"(?i)((?:\\\\|\\ud[89ab]..\\ud[c-f]..)++)|\\ud[89a-f][0-9a-f]{2}")
"""A chat line that was cut to length may end in one. The group is what only looks like one."""
_NOTHING_MORE = re.compile(rb"(\\(u\w{0,3})?)?")
_ENDS_IN_USERS_TEXT = re.compile(rb'(?i)"(?:message|description|name)"\s*:\s*"%b\Z' % _IN_TEXT)


class _Decoder(rapidjson.Decoder):
    """Keeps hold of the objects that it is filling, for when it fails."""

    unfinished: list[_Pairs]
    outermost: _Pairs | None = None

    def start_object(self) -> Any:
        if self.outermost is None:
            self.outermost = []
            self.unfinished = [self.outermost]
        else:
            self.unfinished.append([])
        return self.unfinished[-1]

    def end_object(self, pairs: Any) -> dict[str, Any]:
        return _object(self.unfinished.pop())

    def whole_part(self) -> dict[str, Any]:
        """Returns what has been read, up to the last whole field or move."""
        if (fields := self.outermost) is None:
            raise bad_record(Cause.NOT_A_GAME)
        if len(self.unfinished) > 1 and fields:
            last = fields[-1][1]
            (fields if last is self.unfinished[1] or not isinstance(last, list) else last).pop()
        return _object(fields)


def parse_typed(text: str) -> tuple[object, Problem | None]:
    """Returns the value as far as it is whole, and what is wrong after that."""
    data = _replaced(_HASH_OR_FENCE, b"", text.rstrip().encode()).replace(b"\t", b" ")
    data = _replaced(_HALF_AN_EMOJI, rb"\ufffd", data).rstrip()
    decoder = _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        return decoder(data), None
    except rapidjson.JSONDecodeError as error:
        # The library tells the place of a mistake only in its message.
        offset = int(re.findall(r"offset (\d+)", str(error))[0])
    except ValueError as error:
        raise bad_record(Cause.BAD_NUMBER, value=_start_of_overlong_number(data)) from error
    fields = decoder.whole_part()
    if _NOTHING_MORE.fullmatch(data, offset):
        by_the_site = "format" not in fields and _ENDS_IN_USERS_TEXT.search(data)
        hints = (Problem(Cause.CUT_AT_HASH),) if by_the_site else ()
        return fields, Problem(Cause.TRUNCATED, also=hints)
    read = data[:offset].decode(errors="replace")
    line, column = read.count("\n") + 1, len(read) - read.rfind("\n")
    return fields, Problem(Cause.BAD_JSON, facts={"line": line, "column": column})


def has_more_than(most: int, signs: str, text: str) -> bool:
    """Whether these signs occur more often than that outside of texts and comments."""
    wanted = re.escape(signs.encode())
    all_else = rb'(?:[^"/#%b]++|%b|%b|#.*|/)*+' % (wanted, _TEXT, _SLASH_COMMENT)
    return bool(re.match(rb"(?:%b[%b]){%d}+" % (all_else, wanted, most + 1), text.encode()))


def _replaced(pattern: re.Pattern[bytes], replacement: bytes, data: bytes) -> bytes:
    """Replaces each match but those of the pattern's group.

    Unlike `sub`, it keeps no list of the pieces, of which there may be millions.
    """
    result, end = bytearray(), 0
    for match in pattern.finditer(data):
        if not match.lastindex:
            result += data[end : match.start()] + replacement
            end = match.end()
    return bytes(result) + data[end:]


def _start_of_overlong_number(data: bytes) -> str:
    """Returns the first digits of a number that has more than Python converts."""
    number = re.search(rb"(?<!\d)(\d{9})\d{%d}" % (sys.get_int_max_str_digits() - 8), data)
    return f"{number[1].decode()}…" if number else "…"


def _object(pairs: _Pairs) -> dict[str, Any]:
    made = {}
    for name, value in pairs:
        if name in made:
            raise bad_record(Cause.FIELD_TWICE, name=name)
        made[name] = value
    return made

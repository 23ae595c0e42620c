"""JSON that has comments or trailing commas, or that breaks off."""

import re
from typing import Any

import rapidjson

from .problems import Cause, Problem, bad_record

_Pairs = list[tuple[str, Any]]

_IN_TEXT = r'(?:[^"\\\n]++|\\.)*+'
_HASH_OR_FENCE = re.compile(
    rf'((?:[^"/#`]++|"{_IN_TEXT}"?|//.*|/\*(?s:.*?)(?:\*/|\Z)|/|`(?!``))++)|#.*|```\w*'
)
"""The two kinds of comment that the library lacks. The group is all else."""
_HALF_AN_EMOJI = re.compile(r"(?i)((?:\\\\|\\ud[89ab]..\\ud[c-f]..)++)|\\ud[89a-f][0-9a-f]{2}")
"""A chat line that was cut to length may end in one."""
_NOTHING_MORE = re.compile(rb"(\\(u\w{0,3})?)?")
_ENDS_IN_USERS_TEXT = re.compile(rf'(?i)"(?:message|description|name)"\s*:\s*"{_IN_TEXT}\Z')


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
        """Up to the last whole field or move."""
        if (fields := self.outermost) is None:
            raise bad_record(Cause.NOT_A_GAME)
        if len(self.unfinished) > 1 and fields:
            last = fields[-1][1]
            (fields if last is self.unfinished[1] or not isinstance(last, list) else last).pop()
        return _object(fields)


def parse_typed(text: str) -> tuple[object, Problem | None]:
    """The value as far as it is whole, and what is wrong after that."""
    text = "".join(_HASH_OR_FENCE.findall(text)).replace("\t", " ")
    data = _HALF_AN_EMOJI.sub(lambda match: match[1] or r"\ufffd", text).rstrip().encode()
    decoder = _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        return decoder(data), None
    except ValueError as error:
        offset = int(re.findall(r"\d+", str(error))[0])
        if not isinstance(error, rapidjson.JSONDecodeError):
            raise bad_record(Cause.BAD_NUMBER, value=f"{data[offset:][:9].decode()}…") from error
    fields = decoder.whole_part()
    if _NOTHING_MORE.fullmatch(data, offset):
        by_the_site = "format" not in fields and _ENDS_IN_USERS_TEXT.search(text)
        hints = (Problem(Cause.CUT_AT_HASH),) if by_the_site else ()
        return fields, Problem(Cause.TRUNCATED, also=hints)
    read = data[:offset].decode(errors="replace")
    line, column = read.count("\n") + 1, len(read) - read.rfind("\n")
    return fields, Problem(Cause.BAD_JSON, facts={"line": line, "column": column})


def _object(pairs: _Pairs) -> dict[str, Any]:
    made = {}
    for name, value in pairs:
        if name in made:
            raise bad_record(Cause.FIELD_TWICE, name=name)
        made[name] = value
    return made

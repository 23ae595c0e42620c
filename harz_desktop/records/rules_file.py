"""House rules in a TOML file of their own, and in the header of a saved game."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine.house_rules.entries import rules_from_entries
from ..engine.house_rules.faults import BadHouseRule
from ..engine.house_rules.rules import HouseRules, changes
from .atomic import write_atomically
from .problems import BadRecord, Cause, Problem, bad_record
from .spelling import identifier
from .unpacking import AnyPath, decode, read_bytes

MAX_KILOBYTES = 100

_FLAGS = dict.fromkeys(("ON", "JA", "WAHR"), True) | dict.fromkeys(("OFF", "NEIN", "FALSCH"), False)
_UNIT_OR_UNDERSCORE = re.compile(r"(?<=\d)(?:_(?=\d)|\s?[Mm\u2133]$)")
_OTHER_BASE = re.compile(r"0(x[0-9a-fA-F]+|o[0-7]+|b[01]+)")
_FRACTION = re.compile(r"[+-]?[0-9]{1,9}[.,][0-9]{1,2}")


def load_house_rules(path: AnyPath) -> HouseRules:
    """Read a TOML file of house rules. Raises `BadRecord`."""
    return read_house_rules(read_bytes(path))


def read_house_rules(data: bytes) -> HouseRules:
    """Reads house rules from the content of a file. Raises `BadRecord`."""
    from .toml_text import parse_toml

    if len(data) > MAX_KILOBYTES * 1000:
        raise bad_record(Cause.RULES_TOO_LARGE, kilobytes=MAX_KILOBYTES)
    if not (text := decode(data)):
        raise bad_record(Cause.EMPTY)
    return read_entries(parse_toml(text).items())


def read_entries(entries: Iterable[tuple[str, Any]]) -> HouseRules:
    try:
        return rules_from_entries(entries, _spell)
    except BadHouseRule as error:
        facts = {"fault": error.fault.value, "key": error.key, **error.facts}
        raise BadRecord(Problem(Cause.BAD_HOUSE_RULE, facts=facts)) from error


def _spell(value: Any) -> object:
    """Turns typed text into a number or a truth value. Anything else is returned as it is."""
    typed = _UNIT_OR_UNDERSCORE.sub("", value.strip()) if isinstance(value, str) else value
    if isinstance(typed, str) and _OTHER_BASE.fullmatch(typed):
        return int(typed, 0)
    with suppress(BadRecord):
        if isinstance(typed, str | float):
            if not isinstance(spelt := identifier(typed), str):
                return spelt
            if _FRACTION.fullmatch(spelt):
                return float(spelt.replace(",", "."))
            return _FLAGS.get(spelt, value)
    return value


def save_house_rules(rules: HouseRules, path: Path) -> None:
    """Writes the rules as TOML. If that raises `OSError`, the old file is as it was."""
    lines = [f"{key} = {_toml(value)}\n" for key, value in changes(rules).items()]
    write_atomically(path, "".join(["# House rules for Harzbahn 1873\n", *lines]).encode())


def _toml(value: object) -> str:
    """Writes a value as TOML, which spells numbers, truth values and texts as JSON does."""
    if isinstance(value, dict):
        return "{ " + ", ".join([f"{name} = {_toml(each)}" for name, each in value.items()]) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)

"""House rules in a TOML file of their own, and in the header of a saved game."""

import json
import tomllib
from pathlib import Path
from typing import Any

from ..engine.figures.entries import rules_from_tables
from ..engine.figures.faults import BadHouseRule
from ..engine.house_rules import HouseRules, changes
from .atomic import write_atomically
from .problems import BadRecord, Cause, Problem, bad_record
from .spelling import identifier
from .unpacking import decode

MAX_KILOBYTES = 100


def load_house_rules(path: "str | Path") -> HouseRules:
    """Read a TOML file of house rules. Raises `BadRecord`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_KILOBYTES * 1000 + 1)
    except FileNotFoundError as error:
        raise bad_record(Cause.NO_FILE) from error
    except OSError as error:
        raise bad_record(Cause.UNREADABLE, detail=error.strerror or str(error)) from error
    try:
        return read_tables(tomllib.loads(decode(data).lstrip("\ufeff")))
    except tomllib.TOMLDecodeError as error:
        raise bad_record(Cause.MALFORMED, detail=str(error)) from error


def read_tables(tables: dict[str, Any]) -> HouseRules:
    try:
        return rules_from_tables(tables, _spell)
    except BadHouseRule as error:
        facts = {"fault": error.fault.value, "key": error.key, **error.facts}
        raise BadRecord(Problem(Cause.BAD_HOUSE_RULE, facts=facts)) from error


def _spell(value: Any) -> object:
    return identifier(value) if isinstance(value, str) else value


def save_house_rules(rules: HouseRules, path: "str | Path") -> None:
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in changes(rules).items()]
    write_atomically(Path(path), "".join(lines).encode())

"""The keys with which house rules change the map, and the form of each one's value."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

import msgspec

from ..components import Face
from .faults import Fault, bad_rule, quoted
from .keys import plain_key

LONGEST_NAME = 40
_HEX_ID = re.compile(r"[A-Z](?:0|[1-9][0-9]?)")
# A saved game spells ids as people type them, so none may read as another number or a truth value.
_TILE_ID = re.compile(r"[1-9][0-9]{0,3}[A-Z]?|[A-Z]{1,3}[0-9]{1,3}|[A-Z]")
_JOINERS = re.compile("[\u200c\u200d]")
"""These are invisible, but shape the letters of some scripts."""
_KEY = re.compile(r"(hex|mine|railway|tile) (\w+) (.+)")
_ALSO_SPELT = {"remove": "removed", "home": "homes", "route": "routes", "border": "borders"}


class MapField(Enum):
    """What can be changed. The keys are part of saved games, so none may ever change."""

    MINE_HEX = "mine", "hex"
    HEX_REMOVED = "hex", "removed"
    HEX_FACE = "hex", "face"
    HEX_NAME = "hex", "name"
    HEX_BORDERS = "hex", "borders"
    HEX_OPENS = "hex", "opens_in_phase"
    TILE_FACE = "tile", "face"
    TILE_DOUBLE_LAY = "tile", "double_lay"
    RAILWAY_HOMES = "railway", "homes"
    RAILWAY_ROUTES = "railway", "routes"
    RAILWAY_PHASE = "railway", "phase"


class MapEntry(NamedTuple):
    """One thing that an own map changes, such as the face of B11."""

    field: MapField
    id: str
    """The hex, mine, tile or railway."""

    def __str__(self) -> str:
        subject, name = self.field.value
        return f"{subject}.{self.id}.{name}"


def map_entry(typed: str) -> MapEntry | None:
    """Returns the key that this spells, or None if it is no key of the map."""
    if match := _KEY.fullmatch(plain_key(typed)):
        subject, id, words = match.groups()
        name = words.removeprefix("concession ").replace(" ", "_")
        for field in MapField:
            if field.value == (subject, _ALSO_SPELT.get(name, name)):
                return MapEntry(field, id.upper())
    return None


def checked_value(key: MapEntry, value: Any) -> Any:
    """Returns the value in its one frozen form. Raises `BadHouseRule` if it has another type."""
    subject, _ = key.field.value
    if subject == "hex":
        _hex_id(key, key.id)
    elif subject == "tile" and not _TILE_ID.fullmatch(key.id):
        raise bad_rule(Fault.NO_TILE_ID, str(key))
    match key.field:
        case MapField.MINE_HEX:
            return _hex_id(key, value)
        case MapField.HEX_REMOVED | MapField.TILE_DOUBLE_LAY:
            if type(value) is not bool:
                raise bad_rule(Fault.NOT_TRUE_OR_FALSE, str(key), value=quoted(value))
            return value
        case MapField.HEX_FACE | MapField.TILE_FACE:
            return _converted(key, written(value), Face)
        case MapField.HEX_NAME:
            name = " ".join(_converted(key, value, str).split())
            if len(name) > LONGEST_NAME or not _JOINERS.sub("", name).isprintable():
                raise bad_rule(Fault.NO_NAME, str(key), count=LONGEST_NAME)
            return name
        case MapField.HEX_BORDERS:
            sides = _converted(key, value, frozenset[int])
            if not sides <= set(range(6)):
                raise bad_rule(Fault.NO_SIDE, str(key))
            return tuple(sorted(sides))
        case MapField.HEX_OPENS | MapField.RAILWAY_PHASE:
            return str(quoted(value) if not isinstance(value, str) else value).strip().capitalize()
        case MapField.RAILWAY_HOMES:
            return _hex_ids(key, value)
        case MapField.RAILWAY_ROUTES:
            is_several = isinstance(value, list | tuple) and not any(map(_is_one_word, value))
            return tuple([_hex_ids(key, route) for route in (value if is_several else [value])])


def written(value: Any) -> Any:
    """Returns a value as files write it: in lists and tables, and a face without its defaults."""
    if isinstance(value, msgspec.Struct):
        fields = [(field, getattr(value, field.name)) for field in msgspec.structs.fields(value)]
        return {field.name: written(each) for field, each in fields if each != field.default}
    if isinstance(value, Mapping):
        return {name: written(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(written, value))
    return value.value if isinstance(value, Enum) else value


def _converted(key: MapEntry, value: Any, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise bad_rule(Fault.MALFORMED, str(key), detail=str(error)) from error


def _is_one_word(value: object) -> bool:
    return isinstance(value, str) and value.strip().isalnum()


def _hex_ids(key: MapEntry, value: Any) -> tuple[str, ...]:
    ids = re.findall(r"\w+", value) if isinstance(value, str) else _converted(key, value, list)
    return tuple([_hex_id(key, each) for each in ids])


def _hex_id(key: MapEntry, value: Any) -> str:
    """Returns a hex's id, whose row (from A = 1) and column must add up to an odd number."""
    id = "".join(value.split()).upper() if isinstance(value, str) else ""
    if not _HEX_ID.fullmatch(id) or (ord(id[0]) - ord("A") + int(id[1:])) % 2:
        raise bad_rule(Fault.NO_PLACE_FOR_A_HEX, str(key), hex=id or quoted(value))
    return id

"""House rules from the nested tables of a file, with keys and values as people type them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .catalogue import catalogue, figure_keys, keys_with_synonyms
from .faults import Fault, bad_rule
from .keys import nearest_key, plain_key
from .map_keys import MapEntry, MapField, map_entry
from .own_map import OwnMap, checked_map
from .rules import FLAGS, NUMBERS, SWITCHES, HouseRules, rules_of

Speller = Callable[[Any], object]

_SWITCH_KEYS = {plain_key(name): name for name in SWITCHES}


def rules_from_entries(typed: Iterable[tuple[str, Any]], spell: Speller) -> HouseRules:
    """Returns the house rules for a file's keys and values. Raises `BadHouseRule`.

    `spell` makes a number or a truth value of what was typed.
    """
    leaves = [leaf for name, inner in typed for leaf in _leaves(name, inner)]
    # The map comes first, since it decides which figures there are.
    map_entries: dict[str, Any] = {}
    others = [leaf for leaf in leaves if not _take_map_entry(map_entries, *leaf, spell)]
    own_map = checked_map(map_entries)
    entries = dict(own_map)
    for key, raw in (entry for leaf in others for entry in _entries(*leaf, own_map)):
        if key in entries:
            raise bad_rule(Fault.GIVEN_TWICE, key)
        value = entries[key] = spell(raw)
        if key in FLAGS and value in (0, 1):
            entries[key] = bool(value)
        elif key in NUMBERS and value is False:
            entries[key] = None
    return rules_of(entries)


def _leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Yields each value that is no table, with the names that lead to it joined by dots."""
    if isinstance(value, dict):
        for part, inner in value.items():
            yield from _leaves(f"{name}.{part}", inner)
    else:
        yield name, value


def _spelt(name: str) -> str:
    return (
        plain_key(name).removeprefix("house rules ").removeprefix("figures ").removeprefix("map ")
    )


def _take_map_entry(entries: dict[str, Any], name: str, value: Any, spell: Speller) -> bool:
    """Puts the value among the map's entries if it is one, or a field of a face."""
    spelt = _spelt(name)
    head, face, field = spelt.partition(" face ")
    if key := map_entry(spelt):
        table, slot, value = entries, str(key), _map_value(key, value, spell)
    elif face and (key := map_entry(f"{head} face")):
        slot = _face_field(field)
        table, value = entries.setdefault(str(key), {}), _face_value(slot, value, spell)
    else:
        return False
    if not isinstance(table, dict) or slot in table:
        raise bad_rule(Fault.GIVEN_TWICE, name)
    table[slot] = value
    return True


def _map_value(key: MapEntry, value: Any, spell: Speller) -> Any:
    if key.field in (MapField.HEX_REMOVED, MapField.TILE_DOUBLE_LAY, MapField.HEX_BORDERS):
        return _face_value("", value, spell)
    return value


def _face_field(typed: str) -> str:
    return plain_key(typed).replace(" ", "_").replace("color", "colour")


def _face_value(field: str, value: Any, spell: Speller) -> Any:
    if isinstance(value, dict):
        fields = {_face_field(name): inner for name, inner in value.items()}
        return {name: _face_value(name, inner, spell) for name, inner in fields.items()}
    if isinstance(value, list):
        return [_face_value(field, each, spell) for each in value]
    if field == "colour" and isinstance(value, str):
        return plain_key(value).replace("gray", "grey")
    return value.strip().upper() if field == "label" and isinstance(value, str) else spell(value)


def _entries(name: str, value: Any, own_map: OwnMap) -> Iterator[tuple[str, Any]]:
    spelt = _spelt(name)
    if key := _key(spelt, own_map):
        yield key, value
    elif isinstance(value, list) and (row := _row(spelt, own_map)):
        if len(value) != len(row):
            raise bad_rule(Fault.WRONG_LENGTH_OF_LIST, name, count=len(row))
        yield from zip(row, value, strict=True)
    else:
        raise _unknown(name, spelt, own_map)


def _key(spelt: str, own_map: OwnMap) -> str | None:
    return _SWITCH_KEYS.get(spelt) or figure_keys(own_map).get(spelt)


def _row(spelt: str, own_map: OwnMap) -> list[str]:
    """The keys that a list fills, such as the four revenues of a town."""
    figures = catalogue(False, own_map)
    row = [key for name, key in figure_keys(own_map).items() if name.startswith(f"{spelt} ")]
    return row if len(row) > 1 and len({figures[key].kind for key in row}) == 1 else []


def _unknown(name: str, spelt: str, own_map: OwnMap) -> Exception:
    parts = name.split(".")[-5:]
    for start in range(1, len(parts)):
        if key := _key(plain_key(" ".join(parts[start:])), own_map):
            return bad_rule(Fault.KEY_UNDER_A_HEADING, name, nearest=key)
    keys = dict.fromkeys(SWITCHES, "") | keys_with_synonyms(own_map)
    subject, id, *_ = *spelt.split(), "", ""
    keys |= {
        str(MapEntry(field, id.upper())): "" for field in MapField if field.value[0] == subject
    }
    return bad_rule(Fault.UNKNOWN_KEY, name, nearest=nearest_key(spelt, keys))

"""House rules from the nested tables of a file, with keys and values as people type them."""

from collections.abc import Callable, Iterator
from typing import Any

from ..house_rules import FLAGS, NUMBERS, HouseRules, rules_of
from .catalogue import catalogue
from .faults import Fault, bad_rule
from .keys import figure_keys, nearest_key, plain

_SWITCHES = {plain(name): name for name in (*FLAGS, *NUMBERS)}


def rules_from_tables(tables: dict[str, Any], spell: Callable[[Any], object]) -> HouseRules:
    """`spell` makes a number or a truth value of what was typed. Raises `BadHouseRule`."""
    entries: dict[str, object] = {}
    for key, typed in _entries("", tables):
        if key in entries:
            raise bad_rule(Fault.GIVEN_TWICE, key)
        value = entries[key] = spell(typed)
        if key in FLAGS and value in (0, 1):
            entries[key] = bool(value)
        elif key in NUMBERS and value is False:
            entries[key] = None
    return rules_of(entries)


def _entries(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for part, inner in value.items():
            yield from _entries(f"{name}.{part}" if name else part, inner)
        return
    spelt = plain(name).removeprefix("house rules ").removeprefix("figures ")
    if key := _SWITCHES.get(spelt) or figure_keys().get(spelt):
        yield key, value
        return
    # A list fills all the keys that start alike, such as the four revenues of a town.
    row = [key for start, key in figure_keys().items() if start.rpartition(" ")[0] == spelt]
    row = row or [key for key in catalogue() if plain(key.rpartition(".")[0]) == spelt]
    if not (spelt and row and isinstance(value, list)):
        nearest = nearest_key(spelt, [*_SWITCHES.values(), *catalogue()])
        raise bad_rule(Fault.UNKNOWN_KEY, name, nearest=nearest)
    if len(value) != len(row):
        raise bad_rule(Fault.WRONG_LENGTH_OF_LIST, name, count=len(row))
    yield from zip(row, value, strict=True)

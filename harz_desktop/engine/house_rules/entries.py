"""House rules from the nested tables of a file, with keys and values as people type them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .catalogue import catalogue
from .faults import Fault, bad_rule
from .keys import figure_keys, nearest_key, plain
from .rules import FLAGS, NUMBERS, SWITCHES, HouseRules, rules_of

_SWITCH_KEYS = {plain(name): name for name in SWITCHES}


def rules_from_entries(
    typed: Iterable[tuple[str, Any]], spell: Callable[[Any], object]
) -> HouseRules:
    """`spell` makes a number or a truth value of what was typed. Raises `BadHouseRule`."""
    entries: dict[str, object] = {}
    for key, raw in (entry for name, inner in typed for entry in _entries(name, inner)):
        if key in entries:
            raise bad_rule(Fault.GIVEN_TWICE, key)
        value = entries[key] = spell(raw)
        if key in FLAGS and value in (0, 1):
            entries[key] = bool(value)
        elif key in NUMBERS and value is False:
            entries[key] = None
    return rules_of(entries)


def _entries(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for part, inner in value.items():
            yield from _entries(f"{name}.{part}", inner)
        return
    spelt = plain(name).removeprefix("house rules ").removeprefix("figures ")
    if key := _key(spelt):
        yield key, value
    elif isinstance(value, list) and (row := _row(spelt)):
        if len(value) != len(row):
            raise bad_rule(Fault.WRONG_LENGTH_OF_LIST, name, count=len(row))
        yield from zip(row, value, strict=True)
    else:
        raise _unknown(name, spelt)


def _key(spelt: str) -> str | None:
    return _SWITCH_KEYS.get(spelt) or figure_keys().get(spelt)


def _row(spelt: str) -> list[str]:
    """The keys that a list fills, such as the four revenues of a town."""
    figures = catalogue()
    row = [key for name, key in figure_keys().items() if name.startswith(f"{spelt} ")]
    return row if len(row) > 1 and len({figures[key].kind for key in row}) == 1 else []


def _unknown(name: str, spelt: str) -> Exception:
    parts = name.split(".")[-5:]
    for start in range(1, len(parts)):
        if key := _key(plain(" ".join(parts[start:]))):
            return bad_rule(Fault.KEY_UNDER_A_HEADING, name, nearest=key)
    nearest = nearest_key(spelt, [*SWITCHES, *catalogue()])
    return bad_rule(Fault.UNKNOWN_KEY, name, nearest=nearest)

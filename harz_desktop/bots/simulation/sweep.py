"""Several values of one house rule, each of which a batch tries with the same seeds."""

from typing import NamedTuple

from ...engine import HouseRules
from ...engine.house_rules.keys import plain_key
from ...engine.house_rules.rules import changes
from ...records.rules_file import read_entries

MOST_VALUES = 8


class BadSweep(ValueError):
    """There are too few values or too many, or two of them give the same rules."""


class Sweep(NamedTuple):
    key: str
    values: tuple[str, ...]
    """As they were typed."""

    @classmethod
    def typed(cls, key: str, values: str) -> "Sweep":
        """Reads values with commas between them."""
        return cls(key.strip(), tuple(filter(None, map(str.strip, values.split(",")))))

    def rules(self, base: HouseRules) -> list[HouseRules]:
        """Returns `base` with each value. Raises `BadSweep`, or `BadRecord` for a bad rule."""
        if not self.key or not 2 <= len(self.values) <= MOST_VALUES:
            raise BadSweep
        others = [
            entry for entry in changes(base).items() if plain_key(entry[0]) != plain_key(self.key)
        ]
        every = [read_entries([*others, (self.key, value)]) for value in self.values]
        if len(set(every)) < len(every):
            raise BadSweep
        return every

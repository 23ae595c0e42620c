"""Changes to the tuples of a frozen state."""

from typing import TypeVar

_Item = TypeVar("_Item")


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """The items less the first one that equals `item`."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]

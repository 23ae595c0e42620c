"""Answers kept by position, since a turn's later moves and all playouts meet the same ones."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from msgspec.structs import astuple

from ...engine.position import Position

_Position = TypeVar("_Position", bound=Position)
_Answer = TypeVar("_Answer")
_MOST_KNOWN = 4000


class Memory(Generic[_Answer]):
    """Keeps the latest few thousand answers of one kind."""

    def __init__(self) -> None:
        self._known: dict[Hashable, _Answer] = {}

    def answers(
        self,
        positions: Sequence[_Position],
        settings: Hashable,
        work_out: Callable[[list[_Position]], list[_Answer]],
    ) -> list[_Answer]:
        """Returns the answer for each position. Those that it lacks are worked out in one call.

        `settings` stands for all else that the answers depend on.
        """
        if len(self._known) >= _MOST_KNOWN:
            self._known = {}
        known, keys = self._known, [_key(position, settings) for position in positions]
        found = list(map(known.get, keys))
        missing = [place for place, answer in enumerate(found) if answer is None]
        new = work_out([positions[place] for place in missing]) if missing else []
        for place, answer in zip(missing, new, strict=True):
            found[place] = known[keys[place]] = answer
        return [answer for answer in found if answer is not None]


def _key(position: Position, settings: Hashable) -> Hashable:
    fields = astuple(position.state)
    parts = [(*each, *each.values()) if type(each) is dict else each for each in fields]
    return settings, position.components, *parts

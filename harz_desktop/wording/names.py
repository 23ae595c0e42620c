"""Fills the facts of one game into a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..engine.components import Components
from .terms import money, operator_name, piece_name, step_task

_MONEY = {"amount", "cash", "cost", "high", "kept", "low", "maintenance", "old_price", "paid"}
_MONEY |= {"premium", "price", "recorded", "shortfall"}
_OPERATORS = {"first_mine", "holder", "item", "mine", "operator", "own_mine", "second_mine"}
_OPERATORS |= {"seller"}


def hex_label(hex_id: str, name: str | None) -> str:
    """Returns the hex with its name, such as "Tanne (F7)"."""
    return f"{name} ({hex_id})" if name else hex_id


class Names:
    """Knows the names of one game's players and hexes."""

    def __init__(self, names: Sequence[str], components: Components | None = None) -> None:
        """Takes the players' names by seat. Without `components`, hexes have only their ids."""
        self.names = names
        self._hexes = components.hexes if components else {}

    def player(self, seat: int) -> str:
        return self.names[seat] if seat in range(len(self.names)) else f"#{seat + 1}"

    def players(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.player, seats))

    def hex(self, hex_id: str) -> str:
        printed = self._hexes.get(hex_id)
        return hex_label(hex_id, printed.name if printed else None)

    def place(self, hex_id: str) -> str:
        """Returns the hex's name, or its id if it has none."""
        printed = self._hexes.get(hex_id)
        return (printed and printed.name) or hex_id

    def route(self, hexes: Sequence[str]) -> str:
        """Returns the names of a route's two ends."""
        return f"{self.place(hexes[0])}–{self.place(hexes[-1])}"

    def fill(self, sentence: str, facts: Mapping[str, Any], **ready: str) -> str:
        """Replaces a sentence's placeholders with facts.

        The name of a fact decides how it is written: `price` as money, `player` as a name, and so
        on. `ready` holds the placeholders that are worded already.
        """
        words = {
            name: self._word(name, fact)
            for name, fact in facts.items()
            if f"{{{name}}}" in sentence
        }
        return sentence.format_map(words | ready)

    def _word(self, name: str, fact: Any) -> str:
        if name in _MONEY:
            return money(fact)
        if name in _OPERATORS:
            return operator_name(fact)
        match name:
            case "player":
                return self.player(fact)
            case "order":
                return self.players(fact)
            case "mines":
                return ", ".join(map(operator_name, fact))
            case "hex":
                return self.hex(fact)
            case "stop":
                return self.hex(fact.hex)
            case "stops":
                return ", ".join(self.hex(stop.hex) for stop in fact)
            case "piece":
                return piece_name(fact)
            case "step":
                return step_task(fact)
        return str(fact)

"""Fills the facts of one game into a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..engine.game import DEFAULT_RULES
from ..engine.house_rules.overriding import components_for
from .terms import money, operator_name, piece_name, step_task

_MONEY = {"amount", "cash", "cost", "high", "kept", "low", "maintenance", "old_price", "paid"}
_MONEY |= {"premium", "price", "recorded", "shortfall"}
_OPERATORS = {"first_mine", "holder", "item", "mine", "operator", "own_mine", "second_mine"}
_OPERATORS |= {"seller"}


class Names:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def player(self, seat: int) -> str:
        return self.names[seat] if seat in range(len(self.names)) else f"#{seat + 1}"

    def players(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.player, seats))

    @staticmethod
    def hex(hex_id: str) -> str:
        """Such as "Tanne (F7)". No house rule renames a place."""
        printed = components_for(DEFAULT_RULES).hexes.get(hex_id)
        return f"{printed.name} ({hex_id})" if printed and printed.name else hex_id

    def fill(self, sentence: str, facts: Mapping[str, Any], **ready: str) -> str:
        """A fact's name says how it is written; `ready` holds those that are words already."""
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

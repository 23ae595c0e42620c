"""One move of a record. Saved games hold this type as it is."""

from msgspec import Struct

from ..engine.moves import Move
from ..engine.state import Step
from .marks import Marks

_BY_SEAT = Step.PREMIUM_BID, Step.DUTCH_BUY, Step.CONCESSION_BID, Step.STOCK, Step.CONSENT

START = 0
"""The id that stands for the position before the first move."""


class Node(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    id: int
    parent: int
    step: Step
    actor: int | str | None
    """The mine or company whose step it was; a seat in auctions, stock rounds and for consent."""
    move: Move
    follows: bool = False
    """The move came with its parent, without a choice of its own, and is undone with it."""
    by: int | None = None
    """The seat that stopped the game early, if that is known. Anybody may, at any step."""
    name: str = ""
    note: str = ""
    marks: Marks = ()
    digest: str = ""
    """Of the position after the move, if the move ended a round."""

    @property
    def seat(self) -> int | None:
        """The actor, if that is a seat and not a mine or a company."""
        return self.actor if self.step in _BY_SEAT and isinstance(self.actor, int) else None

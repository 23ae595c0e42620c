"""One move of a record, with its number and the digest of its position.

Saved games hold these types. The digest keeps a corrected rule from changing one in silence.
"""

from hashlib import sha256

from msgspec import Struct

from ..engine.moves import Move
from ..engine.state import State, Step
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
    trial_seat: int | None = None
    """On the first move of a trial: the one seat that a person plays in that variation."""
    name: str = ""
    note: str = ""
    marks: Marks = ()
    digest: str = ""
    """The digest of the position after the move, if the move ended a round."""

    @property
    def seat(self) -> int | None:
        """The actor, if that is a seat and not a mine or a company."""
        return self.actor if self.step in _BY_SEAT and isinstance(self.actor, int) else None


class Numbering(Struct, frozen=True, forbid_unknown_fields=True):
    """The numbers that moves have in an 18xx.games export. An empty one numbers them by id."""

    actions: tuple[int, ...] = ()
    """For the nodes from 1 on, the id of the action that made each or brought it about."""
    last_action: int = 0
    """The export's highest id. Moves played on count from there, so that none names an action."""

    def number_of(self, node_id: int) -> int:
        if node_id > len(self.actions):
            return self.last_action + node_id - len(self.actions)
        return START if node_id == START else self.actions[node_id - 1]


def digest(state: State) -> str:
    """Returns a hash of cash, shares, prices and tiles. Saved games hold it: never change it."""
    lines = [f"player {seat} {player.cash}" for seat, player in enumerate(state.players)]
    lines += [f"mine {number} {mine.cash}" for number, mine in sorted(state.mines.items())]
    lines += [
        f"company {name} {company.cash} {company.price} {' '.join(map(str, company.holdings))}"
        for name, company in sorted(state.companies.items())
    ]
    lines += [f"tile {hex} {tile} {turn}" for hex, (tile, turn) in sorted(state.tiles.items())]
    return sha256("\n".join(lines).encode()).hexdigest()[:12]

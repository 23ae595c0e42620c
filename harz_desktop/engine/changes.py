"""An edit, and the changes that it is made of. Each says what is to be, not by how much.

Saved games hold these types as they are, so a tag or a field here never changes.
"""

from typing import Literal

from msgspec import Struct

RoundKind = Literal["concession_auction", "stock", "operating"]


class _Change(
    Struct, frozen=True, tag_field="kind", omit_defaults=True, forbid_unknown_fields=True
):
    pass


class SetCash(_Change, frozen=True, tag="cash"):
    player: int
    cash: int


class SetTreasury(_Change, frozen=True, tag="treasury"):
    operator: int | str
    cash: int


class SetConcession(_Change, frozen=True, tag="concession"):
    """Who holds a railway's concession, or the option on a company in receivership."""

    company: str
    player: int | None


class StartCompany(_Change, frozen=True, tag="start_company"):
    """Put a company on the market. The same edit has to give it its shareholders and mines."""

    company: str
    price: int


class RemoveCompany(_Change, frozen=True, tag="remove_company"):
    company: str


class SetPrice(_Change, frozen=True, tag="price"):
    company: str
    price: int


class SetShares(_Change, frozen=True, tag="shares"):
    """Sets where all of a company's shares lie, and so how many there are."""

    company: str
    holdings: tuple[int, ...]
    treasury: int = 0
    pool: int = 0
    president: int | None = None
    """The president's seat, or None to let the rules decide."""


class SetOperated(_Change, frozen=True, tag="operated"):
    """Sets whether a company has had its first turn, in which a concession is fulfilled."""

    company: str
    operated: bool


class SetMineOwner(_Change, frozen=True, tag="mine_owner"):
    mine: int
    owner: int | str | None
    """A seat, a mining company, or None for the bank."""


class SetMineEquipment(_Change, frozen=True, tag="mine_equipment"):
    mine: int
    machine: int
    switcher: int | None = None


class SetTrains(_Change, frozen=True, tag="trains"):
    """Sets all the equipment of a railway, or MHE's one train."""

    company: str
    trains: tuple[int, ...]
    diesel: bool = False
    switchers: tuple[int, ...] = ()


class SetTile(_Change, frozen=True, tag="tile"):
    hex: str
    tile: str | None
    """None leaves the hex as it is printed."""
    rotation: int = 0


class SetMarker(_Change, frozen=True, tag="marker"):
    """Place the railway's marker on this hex, or move or turn the one that is there."""

    company: str
    hex: str
    stop: int = 0
    active: bool = True


class RemoveMarker(_Change, frozen=True, tag="remove_marker"):
    company: str
    hex: str


class SetPhase(_Change, frozen=True, tag="phase"):
    phase: str
    cards_left: int | None = None
    """The cards left of the size that starts the phase. None stands for all but the first."""


class SetLastTurn(_Change, frozen=True, tag="last_turn"):
    turn: int


class SetPlayerOrder(_Change, frozen=True, tag="player_order"):
    order: tuple[int, ...]


class SetRound(_Change, frozen=True, tag="round"):
    """Go to the start of a round."""

    turn: int
    round: RoundKind
    number: int = 1
    """Which operating round of its set."""


class SetPlayerToAct(_Change, frozen=True, tag="player_to_act"):
    player: int


class SetOperatorToAct(_Change, frozen=True, tag="operator_to_act"):
    operator: int | str
    step: str | None = None
    """The step to go to, or None for the start of the operator's turn."""


MapChange = SetTile | SetMarker | RemoveMarker
TurnChange = SetRound | SetPlayerToAct | SetOperatorToAct
Change = (
    SetCash
    | SetTreasury
    | SetConcession
    | StartCompany
    | RemoveCompany
    | SetPrice
    | SetShares
    | SetOperated
    | SetMineOwner
    | SetMineEquipment
    | SetTrains
    | SetPhase
    | SetLastTurn
    | SetPlayerOrder
    | MapChange
    | TurnChange
)


class Edit(Struct, frozen=True, tag="edit", forbid_unknown_fields=True):
    """Changes that stand or fall together: only the position after the last has to be possible.

    They are made in order, except that the round and who is to act come last.
    """

    changes: tuple[Change, ...]

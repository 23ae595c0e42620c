"""Everything that a player can do. A move belongs to whoever has to decide.

Players go by seat (0 is the first name given), mines by number and companies by their letters.
Saved games hold these types as they are, so a name or a field here never changes.
"""

import re
from contextlib import suppress
from typing import Literal

from msgspec import MsgspecError, Struct, msgpack

from .changes import Edit
from .equipment import Diesel, Switcher, Train

Operator = int | str
"""Whatever takes operating turns: a mine's number or a company's letters."""

ShareSource = Literal["treasury", "pool"]
PayoutKind = Literal["all", "half", "nothing"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Move(
    Struct, frozen=True, gc=False, tag=_snake_case, omit_defaults=True, forbid_unknown_fields=True
):
    pass


class Pass(_Move, frozen=True):
    """Pass, drop out of an auction, or end the present step."""


class BidPremium(_Move, frozen=True):
    price: int


class BuyItem(_Move, frozen=True):
    """Buy a mine (by number) or a railway's concession in the Dutch auction."""

    item: int | str


class BidConcession(_Move, frozen=True):
    """Name or raise on a railway's concession, or the option on a company in receivership."""

    company: str
    price: int


class SellShares(_Move, frozen=True):
    company: str
    count: int = 1


class BuyShare(_Move, frozen=True):
    """Buy one share; two where that uses the option on a company with ten (rule 5.8)."""

    company: str
    source: ShareSource


class FoundRailway(_Move, frozen=True):
    railway: str
    price: int


class FormMiningCompany(_Move, frozen=True):
    company: str
    own_mine: int
    second_mine: int


class Consent(_Move, frozen=True):
    given: bool


class LayTile(_Move, frozen=True):
    hex: str
    tile: str
    rotation: int


class PlaceMarker(_Move, frozen=True):
    hex: str
    stop: int = 0
    seller: str | None = None
    """The railway whose inactive marker is bought, or None for an empty circle."""


class SwapSwitchers(_Move, frozen=True):
    """Swap the switchers of two mines; one of them may have none."""

    first_mine: int
    second_mine: int


class Route(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    train: int | None
    """The train's place among the railway's trains, from 0, or None for the diesel."""
    hexes: tuple[str, ...]
    """Every hex from end to end, which fixes the track and the stops."""


class Run(_Move, frozen=True):
    routes: tuple[Route, ...]
    revenue: int | None = None
    """What the routes earn, before maintenance and without QLB's local train; None to price it."""


class PayOut(_Move, frozen=True):
    kind: PayoutKind


class BuyMine(_Move, frozen=True):
    mine: int
    price: int


class BuyTrain(_Move, frozen=True):
    """Buy the bank's next card as a train."""

    size: int


class BuyMachines(_Move, frozen=True):
    """Buy the bank's next card as a machine for each of these mines."""

    size: int
    mines: tuple[int, ...]


class BuySwitcher(_Move, frozen=True):
    size: int
    mine: int | None = None
    """The mine that gets it, or None for a railway."""


class BuyDiesel(_Move, frozen=True):
    pass


class BuyUsed(_Move, frozen=True):
    """Buy a piece from another mine or company."""

    piece: Train | Diesel | Switcher
    holder: Operator
    """The railway or the mine that has it, also where a mining company owns that mine."""
    price: int
    mine: int | None = None
    """The mine that gets it, or None for a railway."""
    seller_pays_maintenance: bool = False


class Scrap(_Move, frozen=True):
    piece: Train | Switcher
    mine: int | None = None
    """The mine that has it, or None for a railway."""


class CloseMine(_Move, frozen=True):
    pass


class Grow(_Move, frozen=True):
    pass


class EndGame(_Move, frozen=True):
    """Stop now and score the game as it stands. Open to the players at any time."""


PricedMove = BidPremium | BidConcession | BuyMine | BuyUsed
"""The moves in which the player names a price from a range."""

Move = (
    Pass
    | BidPremium
    | BuyItem
    | BidConcession
    | SellShares
    | BuyShare
    | FoundRailway
    | FormMiningCompany
    | Consent
    | LayTile
    | PlaceMarker
    | SwapSwitchers
    | Run
    | PayOut
    | BuyMine
    | BuyTrain
    | BuyMachines
    | BuySwitcher
    | BuyDiesel
    | BuyUsed
    | Scrap
    | CloseMine
    | Grow
    | EndGame
    | Edit
)

_encode = msgpack.Encoder().encode
_NONSENSE = MsgspecError, AttributeError, TypeError, ValueError, OverflowError, RecursionError


def without_numpy(move: Move) -> Move:
    """Returns the move with Python's own values in place of numpy's, and anything else as it is."""
    with suppress(*_NONSENSE):
        try:
            _encode(move)
        except TypeError:
            if isinstance(move, Move):
                encoded = msgpack.encode(move, enc_hook=lambda value: value.tolist())
                move = msgpack.decode(encoded, type=Move)
    return move

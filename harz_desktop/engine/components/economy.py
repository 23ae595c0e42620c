"""The market, the phases and the bank's prices."""

from functools import cached_property

from msgspec.structs import force_setattr

from ..equipment import Diesel, Machine, Piece, Switcher, Train
from .faces import Amount, Colour, Data
from .frozen import FrozenDict


class Phase(Data, frozen=True):
    id: str
    colour: Colour
    """The latest colour of tiles in play."""
    operating_rounds: int
    switcher: int | None = None
    """The size of switcher that the bank sells."""
    diesels: bool = False
    train_maintenance: dict[int, Amount] = {}  # noqa: RUF012 (msgspec copies empty defaults)
    machine_maintenance: dict[int, Amount] = {}  # noqa: RUF012
    switcher_maintenance: dict[int, Amount] = {}  # noqa: RUF012

    def __post_init__(self) -> None:
        # `Game.phase` is public, and all games under the same rules share it.
        for name in ("train_maintenance", "machine_maintenance", "switcher_maintenance"):
            force_setattr(self, name, FrozenDict(getattr(self, name)))

    def maintenance(self, piece: Piece) -> int:
        """What a piece costs each turn (rule 10.5)."""
        if isinstance(piece, Machine):
            return self.machine_maintenance.get(piece.size, 0)
        if isinstance(piece, Switcher):
            return self.switcher_maintenance.get(piece.size, 0)
        if isinstance(piece, Train):
            return self.train_maintenance.get(piece.size, 0)
        return 0


class Card(Data, frozen=True):
    size: int
    train_price: Amount
    phase: str
    """The phase that the first card of this size starts."""
    machine_price: Amount | None = None
    count: Amount | None = None
    """None where there is any number."""


class Economy(Data, frozen=True):
    starting_cash: dict[int, Amount]
    market: tuple[Amount, ...]
    starting_prices: tuple[Amount, ...]
    phases: tuple[Phase, ...]
    cards: tuple[Card, ...]
    switcher_prices: dict[int, Amount]
    diesel_price: Amount
    diesel_count: Amount
    concession_price: Amount
    bid_step: Amount
    marker_price: Amount
    inactive_marker_price: Amount
    foreign_stop_value: Amount
    diesel_hex_value: Amount
    opening_premium: Amount | None = None
    """A house rule's premium, in place of the premium auction."""
    reactivate_markers: bool = False
    """Whether a house rule turns inactive markers active at the start of the station step."""

    @cached_property
    def phase_index(self) -> dict[str, int]:
        return {phase.id: index for index, phase in enumerate(self.phases)}

    def card(self, gone: int) -> tuple[Card, int | None]:
        """The bank's next card once so many have gone, and how many of its size are left."""
        for card in self.cards[:-1]:
            count = card.count or 0
            if gone < count:
                return card, count - gone
            gone -= count
        return self.cards[-1], None

    def price(self, piece: Piece) -> int:
        """The printed price of a piece that exists."""
        if isinstance(piece, Diesel):
            return self.diesel_price
        if isinstance(piece, Switcher):
            return self.switcher_prices[piece.size]
        card = self.cards[piece.size - 1]
        return card.train_price if isinstance(piece, Train) else card.machine_price or 0

    def stepped(self, price: int, steps: int) -> int:
        """The price so many steps up or down; it never leaves the market (rule 5.9)."""
        space = self.market.index(price) + steps
        return self.market[max(0, min(space, len(self.market) - 1))]

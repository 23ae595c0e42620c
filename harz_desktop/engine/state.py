"""A position as plain, frozen data. Copies of a game share it, so no dict here is ever changed.

Nothing here can be part of a cycle, so the garbage collector is spared it (`gc=False`).
"""

from enum import StrEnum
from typing import ClassVar, Literal, NamedTuple, TypeVar

from msgspec import Struct

from .equipment import BASIC_MACHINE, Machine, Switcher, Train
from .moves import Move, Operator


class Step(StrEnum):
    """What the game waits for."""

    PREMIUM_BID = "premium_bid"
    DUTCH_BUY = "dutch_buy"
    CONCESSION_BID = "concession_bid"
    STOCK = "stock"
    CONSENT = "consent"
    TRACK = "track"
    STATION = "station"
    SWITCHERS = "switchers"
    EARN = "earn"
    RUN = "run"
    PAYOUT = "payout"
    BUY_MINE = "buy_mine"
    EQUIPMENT = "equipment"
    CLOSE = "close"
    GROW = "grow"
    GAME_OVER = "game_over"


class Player(Struct, frozen=True, gc=False):
    cash: int
    concessions: tuple[str, ...] = ()
    options: tuple[str, ...] = ()


class Mine(Struct, frozen=True, gc=False, cache_hash=True):
    id: int
    player: int | None = None
    """The seat of its owner while it is independent."""
    company: str | None = None
    closed: bool = False
    connected: bool = False
    """Whether track joins it to the state railway."""
    cash: int = 0
    machine: Machine = BASIC_MACHINE
    switcher: Switcher | None = None


class Company(Struct, frozen=True, gc=False, kw_only=True, cache_hash=True):
    id: str
    price: int
    share_count: int
    holdings: tuple[int, ...]
    """The shares of each seat."""
    treasury_shares: int = 0
    pool_shares: int = 0
    president: int | None = None
    cash: int = 0
    operated: bool = False
    receivership: bool = False


class LastRun(NamedTuple):
    """What a railway's routes earned when it last ran, and what it ran them with."""

    revenue: int
    trains: tuple[Train, ...]
    diesel: bool


class Railway(Company, frozen=True, kw_only=True):
    floated: bool = False
    concession_pending: bool = True
    route_complete: bool = False
    trains: tuple[Train, ...] = ()
    diesel: bool = False
    switchers: tuple[Switcher, ...] = ()
    last_run: LastRun | None = None
    """No rule reads it. It lets the computer correct its estimate of what the railway earns."""


class MiningCompany(Company, frozen=True, kw_only=True):
    mines: tuple[int, ...]
    """In the order in which it acquired them."""


class StateRailway(Company, frozen=True, kw_only=True):
    train: Train


class LaidTile(NamedTuple):
    tile: str
    rotation: int


class StopId(NamedTuple):
    hex: str
    number: int
    """The stop's place on its tile, from 0."""


class Marker(Struct, frozen=True, gc=False):
    railway: str
    stop: StopId
    circle: int
    active: bool = True


class PremiumAuction(Struct, frozen=True, gc=False):
    step: ClassVar[Step] = Step.PREMIUM_BID
    actor: int
    out: tuple[int, ...] = ()
    """Who has passed, earliest first."""
    bid: int | None = None
    leader: int | None = None


class DutchAuction(Struct, frozen=True, gc=False):
    step: ClassVar[Step] = Step.DUTCH_BUY
    actor: int
    items: tuple[int | str, ...]
    premium: int
    must_buy: bool = False
    passes: int = 0


class Lot(Struct, frozen=True, gc=False):
    """An item of the concession auction that is being bid on."""

    company: str
    opener: int
    bid: int
    leader: int
    bidders: tuple[int, ...]
    """Who is still in, the leader included."""


class ConcessionAuction(Struct, frozen=True, gc=False):
    step: ClassVar[Step] = Step.CONCESSION_BID
    actor: int
    items: tuple[str, ...]
    lot: Lot | None = None
    passes: int = 0


class StockRound(Struct, frozen=True, gc=False):
    step: ClassVar[Step] = Step.STOCK
    actor: int
    passes: int = 0
    sold: frozenset[tuple[int, str]] = frozenset()
    """Each seat with each company that it sold in this round."""
    acted: bool = False
    buying: str | None = None
    """The company of which the player may buy a further share in this turn (rules 5.6, 5.8)."""
    declined: int = 0
    """How often consent was refused in this round. No rule reads it; it lets bots stop asking."""


class OperatingRound(Struct, frozen=True, gc=False):
    number: int
    count: int
    """How many operating rounds this set has."""
    order: tuple[Operator, ...]
    actor: Operator
    step: Step
    tiles_laid: tuple[str, ...] = ()
    profit: int = 0
    """Earnings less maintenance, from earning until paying out."""
    declined: int = 0
    """How often consent was refused in this turn. No rule reads it either."""


Ending = Literal["top_price", "last_turn", "early"]


class GameOver(Struct, frozen=True, gc=False):
    step: ClassVar[Step] = Step.GAME_OVER
    actor: ClassVar[None] = None
    ending: Ending


Round = PremiumAuction | DutchAuction | ConcessionAuction | StockRound | OperatingRound | GameOver


class Proposal(Struct, frozen=True, gc=False):
    """A move that waits for another player's consent."""

    move: Move
    asked: int


class State(Struct, frozen=True, gc=False, kw_only=True):
    round: Round
    turn: int = 1
    last_turn: int | None = None
    phase: int = 0
    """An index into the economy's phases."""
    proposal: Proposal | None = None

    players: tuple[Player, ...]
    order: tuple[int, ...]
    """The seats in player order."""
    mines: dict[int, Mine]
    companies: dict[str, Company]
    """Those that have been founded or formed, and MHE."""
    arrivals: tuple[str, ...]
    """The companies in the order in which they came to their space of the market (rule 5.9)."""

    tiles: dict[str, LaidTile]
    markers: tuple[Marker, ...] = ()
    reserved_tiles: dict[str, str]
    """For a concession hex, the design that is kept for it (rule 7.5)."""
    refunds: dict[str, int]
    """For a railway, what the bank has refunded on its concession hexes and is still owed."""
    early_concessions: frozenset[str] = frozenset()

    cards_gone: int = 0
    diesels_gone: int = 0

    @property
    def step(self) -> Step:
        return Step.CONSENT if self.proposal else self.round.step

    @property
    def actor(self) -> int | str | None:
        """The operator whose step it is; a seat in auctions, stock rounds and for consent."""
        return self.proposal.asked if self.proposal else self.round.actor


_Item = TypeVar("_Item")


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """The items less the first one that equals `item`."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]

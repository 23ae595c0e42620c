"""What happens in a game, as facts. `player` is always a seat."""

from msgspec import Struct

from .changes import Change
from .equipment import Piece
from .moves import Move, Operator, PayoutKind, Route, ShareSource
from .state import Ending, Round, StopId


class Event(Struct, frozen=True, gc=False):
    pass


class RoundStarted(Event, frozen=True):
    turn: int
    round: Round


class TurnStarted(Event, frozen=True):
    operator: Operator
    player: int | None


Beginning = TurnStarted | RoundStarted
"""The turn before it is over."""


class PhaseStarted(Event, frozen=True):
    phase: str


class LastTurnFixed(Event, frozen=True):
    turn: int


class GameEnded(Event, frozen=True):
    ending: Ending
    scores: tuple[int, ...]


class Passed(Event, frozen=True):
    player: int
    forced: bool = False
    """The player had no choice and was not asked."""


class PlayerOrderSet(Event, frozen=True):
    order: tuple[int, ...]


class PremiumBid(Event, frozen=True):
    player: int
    price: int


class PremiumSet(Event, frozen=True):
    premium: int


class ItemBought(Event, frozen=True):
    player: int
    item: int | str
    price: int


class ConcessionBid(Event, frozen=True):
    player: int
    company: str
    price: int


class ConcessionWon(Event, frozen=True):
    player: int
    company: str
    price: int
    option: bool


class ConcessionLapsed(Event, frozen=True):
    player: int
    company: str
    option: bool


class SharesSold(Event, frozen=True):
    player: int
    company: str
    count: int
    amount: int


class SharesBought(Event, frozen=True):
    player: int
    company: str
    count: int
    source: ShareSource
    amount: int


class RailwayFounded(Event, frozen=True):
    player: int
    company: str
    price: int


class RailwayFloated(Event, frozen=True):
    company: str
    cash: int


class MiningCompanyFormed(Event, frozen=True):
    player: int
    company: str
    mines: tuple[int, int]
    price: int


class PresidentChanged(Event, frozen=True):
    company: str
    player: int


class PriceMoved(Event, frozen=True):
    company: str
    old_price: int
    price: int


class ConsentAsked(Event, frozen=True):
    player: int
    move: Move


class ConsentAnswered(Event, frozen=True):
    player: int
    given: bool


class TileLaid(Event, frozen=True):
    operator: Operator
    hex: str
    tile: str
    rotation: int
    cost: int


class TileReserved(Event, frozen=True):
    company: str
    hex: str
    tile: str


class TerrainRefunded(Event, frozen=True):
    player: int
    amount: int


class ConcessionBroughtForward(Event, frozen=True):
    company: str
    phase: str


class RouteCompleted(Event, frozen=True):
    company: str
    amount: int
    """The refunds that it pays back to the bank."""


class MineConnected(Event, frozen=True):
    mine: int


class MarkerPlaced(Event, frozen=True):
    company: str
    stop: StopId
    price: int
    seller: str | None


class MarkersTurned(Event, frozen=True):
    company: str
    stops: tuple[StopId, ...]
    active: bool


class SwitchersSwapped(Event, frozen=True):
    company: str
    mines: tuple[int, int]


class RoutesRun(Event, frozen=True):
    company: str
    routes: tuple[Route, ...]
    amount: int


class Earned(Event, frozen=True):
    operator: Operator
    amount: int
    maintenance: int


class ProfitPaid(Event, frozen=True):
    operator: Operator
    kind: PayoutKind
    paid: int
    kept: int
    received: tuple[int, ...]
    """What each seat gets."""


class LossPaid(Event, frozen=True):
    operator: Operator
    amount: int
    shortfall: int


class MineBought(Event, frozen=True):
    company: str
    mine: int
    price: int
    player: int | None
    """The seller, or None for the bank."""


class MineClosed(Event, frozen=True):
    mine: int
    player: int | None
    """Its owner, or None if it was never sold."""
    amount: int


class EquipmentBought(Event, frozen=True):
    operator: Operator
    piece: Piece
    price: int
    seller: Operator | None = None
    """The seller is None if it is the bank."""
    mines: tuple[int, ...] = ()


class EquipmentScrapped(Event, frozen=True):
    operator: Operator
    piece: Piece
    mine: int | None = None


class SaleMaintenancePaid(Event, frozen=True):
    operator: Operator
    amount: int


class ConcessionFulfilled(Event, frozen=True):
    company: str


class CompanyGrew(Event, frozen=True):
    company: str
    count: int


class Insolvent(Event, frozen=True):
    company: str


class SharesIssued(Event, frozen=True):
    company: str
    count: int
    amount: int


class BankAid(Event, frozen=True):
    company: str
    amount: int


class ReceivershipBegan(Event, frozen=True):
    company: str


class PositionEdited(Event, frozen=True):
    change: Change
    implied: bool = False
    """It was not asked for, but follows from another change by the rules."""


class MineCutOff(Event, frozen=True):
    """An edit has taken away the track that connected a mine."""

    mine: int


class ProposalWithdrawn(Event, frozen=True):
    """An edit has overtaken a move that waited for consent."""

    move: Move

"""Why a move is refused. The words are added outside the engine, so they can be translated."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct

from .equipment import Piece

Fact = int | str | Piece


class Reason(StrEnum):
    """Why a move is refused. Each comment names the facts that come with the reason."""

    GAME_OVER = auto()
    NOT_NOW = auto()  # step
    PLAYERS_TURN = auto()  # player, step
    OPERATORS_TURN = auto()  # operator, step
    UNKNOWN = auto()  # name
    CANNOT_PASS = auto()  # step
    PLAYER_CASH = auto()  # player, cash, price
    TREASURY_CASH = auto()  # operator, cash, price
    PRICE_OUT_OF_RANGE = auto()  # low, high

    BID_TOO_LOW = auto()  # low
    BID_STEP = auto()  # amount
    BID_LEAVES_TOO_LITTLE = auto()  # amount
    MUST_BUY_ITEM = auto()
    NOT_ON_OFFER = auto()  # operator
    OTHER_AUCTION = auto()  # company

    NOT_FOUNDED = auto()  # company
    ALREADY_FOUNDED = auto()  # company
    NO_SALES_IN_TURN_ONE = auto()
    TOO_FEW_SHARES = auto()  # company, count
    NO_SUCCESSOR = auto()  # company
    PRESIDENT_BOUND = auto()  # company
    ONLY_FURTHER_SHARE = auto()  # company
    SOLD_THIS_ROUND = auto()  # company
    TREASURY_EMPTY = auto()  # company
    POOL_EMPTY = auto()  # company
    NO_OPTION = auto()  # company
    NO_CONCESSION = auto()  # company
    NO_STARTING_PRICE = auto()  # price
    FIRST_TURN_FORMING = auto()
    NOT_OWN_MINE = auto()  # mine
    NO_SECOND_MINE = auto()  # mine
    VOR_HARZ_ONLY = auto()  # company

    IN_RECEIVERSHIP = auto()  # company
    ALREADY_CONNECTED = auto()  # mine

    # In the order in which a tile is tested: the later the reason, the nearer the tile came.
    FIXED_HEX = auto()  # hex
    HEX_LOCKED = auto()  # hex, phase
    NO_UPGRADE = auto()  # hex
    WRONG_COLOUR = auto()  # hex, tile
    WRONG_KIND_OF_TILE = auto()  # hex, tile
    LOSES_TRACK = auto()  # hex, tile
    DEAD_END = auto()  # hex, tile
    CONCESSION_FIRST = auto()  # company
    WRONG_CONCESSION_TILE = auto()  # company, hex
    HEX_OUT_OF_REACH = auto()  # operator, hex
    COLOUR_NOT_IN_PLAY = auto()  # tile
    NOT_DOUBLE_LAY = auto()  # tile
    TILE_SOLD_OUT = auto()  # tile
    TILE_RESERVED = auto()  # tile
    TRACK_OUT_OF_REACH = auto()  # operator, hex
    BLOCKS_CONCESSION = auto()  # company, hex
    TERRAIN_TOO_DEAR = auto()  # operator, hex, cash, price

    NO_MARKER_LEFT = auto()  # company
    MARKER_ON_HEX = auto()  # company, hex
    NO_EMPTY_CIRCLE = auto()  # hex
    NO_INACTIVE_MARKER = auto()  # company, hex
    CIRCLE_KEPT = auto()  # company, hex
    STOP_OUT_OF_REACH = auto()  # company, hex
    NO_ACTIVE_MARKER = auto()  # company, hex

    NO_SUCH_TRAIN = auto()  # company
    NO_TRACK = auto()  # route
    STATE_RAILWAY = auto()  # route
    STOP_TWICE = auto()  # route
    NO_OWN_MARKER = auto()  # route
    THROUGH_TOWN = auto()  # route, hex
    THROUGH_BLOCKED_STOP = auto()  # route, hex
    BAD_END = auto()  # route, hex
    BAD_DIESEL_END = auto()  # route, hex
    TWO_STOPS_OF_HEX = auto()  # route
    DIESEL_OUT_OF_REACH = auto()  # route, hex
    TOO_MANY_ROUTES = auto()  # piece, train (as in a route)
    SHARED_TRACK = auto()  # route
    ROUTES_APART = auto()  # piece, train (not for the diesel)
    CONCESSION_NOT_RUN = auto()  # route
    DIESEL_CONCESSION_NOT_RUN = auto()  # route
    WRONG_REVENUE = auto()  # amount, recorded

    NO_PAYOUT_TO_CHOOSE = auto()  # operator
    NOTHING_TO_SWAP = auto()
    NOT_ITS_MINE = auto()  # operator, mine
    NO_ROOM = auto()  # company
    MINE_IN_COMPANY = auto()  # mine, company
    SHARES_UNSOLD = auto()  # company
    FULL_GROWN = auto()  # company
    PRESIDENT_NEEDS_TWO = auto()  # company

    MINES_BUY_FROM_PHASE_TWO = auto()
    NOT_ON_SALE = auto()  # piece
    CANNOT_USE = auto()  # operator, piece
    NO_SMALLER_MACHINE = auto()  # operator, piece
    MACHINE_COUNT = auto()  # count, piece
    NAME_A_MINE = auto()
    ONE_DIESEL = auto()
    DOES_NOT_HAVE = auto()  # operator, piece
    OWN_PIECE = auto()
    CANNOT_SCRAP = auto()
    MUST_KEEP_TRAIN = auto()  # company, size
    FIRST_TRAIN_FIRST = auto()  # company, size
    MUST_BUY_TRAIN = auto()  # company
    SELLER_CANNOT_PAY = auto()  # operator, amount

    # Edits to the position.
    EMPTY_EDIT = auto()
    CASH_OUT_OF_RANGE = auto()  # low, high
    NO_TREASURY = auto()  # operator
    BID_UNCOVERED = auto()  # player, price
    SHARES_DO_NOT_ADD_UP = auto()  # company
    TOO_MANY_IN_TREASURY = auto()  # company, count
    NEEDS_PRESIDENT = auto()  # company
    PRESIDENT_HOLDS_TOO_FEW = auto()  # company, count
    STATE_RAILWAY_FIXED = auto()  # company
    CONCESSION_TO_COME = auto()  # company, phase
    NOT_FLOATED = auto()  # company
    EQUIPPED_TOO_EARLY = auto()  # company
    CANNOT_BUILD_ROUTE = auto()  # company, cost
    TOO_FEW_MINES = auto()  # company
    TOO_MANY_MINES = auto()  # company, count
    PIECE_TO_COME = auto()  # operator, piece, phase
    BANKS_MINE_IS_BARE = auto()  # mine
    TOO_MANY_CARDS = auto()  # size, count
    CARDS_LEFT = auto()  # phase, size
    NOT_A_LAST_TURN = auto()  # phase
    CONCESSIONS_HAVE_LAPSED = auto()
    NOTHING_TO_HOLD = auto()  # company
    TILE_NEVER_FITS = auto()  # hex, tile
    TILE_TO_COME = auto()  # hex, tile
    NO_TILE_THERE = auto()  # hex
    BREAKS_CONCESSION = auto()  # company, hex
    NO_MARKER_THERE = auto()  # company, hex
    HOME_MARKER_STAYS = auto()  # company, hex
    ALWAYS_ACTIVE = auto()  # company, hex
    NOT_AN_ORDER = auto()
    NO_SUCH_ROUND = auto()  # phase, count
    NO_CONCESSION_AUCTION = auto()
    OPERATORS_ACT = auto()
    PLAYERS_ACT = auto()
    DOES_NOT_OPERATE = auto()  # operator
    NOT_ITS_STEP = auto()  # operator, step


class Refusal(Struct, frozen=True, gc=False):
    reason: Reason
    rule: str
    """The number of the rule, such as "7.3"."""
    facts: dict[str, Fact]
    waivable: bool = False
    """Whether a recorded move stands in spite of it (rules, section 13)."""


Refusals = Iterator[Refusal]
"""What is wrong with a move. Nobody asks for more after a refusal that is not waivable."""


def refuse(reason: Reason, rule: str, *, waivable: bool = False, **facts: Fact) -> Refusal:
    return Refusal(reason, rule, facts, waivable)


class IllegalMove(Exception):
    """The move is against the rules, and the game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        facts = "".join(f", {name}={fact}" for name, fact in self.refusal.facts.items())
        return f"{self.refusal.reason} (rule {self.refusal.rule}{facts})"

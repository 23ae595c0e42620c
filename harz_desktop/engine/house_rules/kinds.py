"""The kinds of figure, each with the pattern of its key and its range."""

from enum import Enum
from typing import NamedTuple

from ..components.printed import Place
from .faults import Fault

# Revenues have three digits and prices four, so that they fit on the board and the cards.
_REVENUE, _PRICE = 999, 9999


class Kind(Enum):
    """The keys are part of saved games, so none may ever change, nor a range shrink."""

    STARTING_CASH = "starting_cash.{players}", 1, 20_000
    CONCESSION_PRICE = "concession_price", 1, _PRICE
    BID_STEP = "bid_step", 1, 100
    MARKER_PRICE = "marker_price", 0, _PRICE
    INACTIVE_MARKER_PRICE = "inactive_marker_price", 0, _PRICE
    FOREIGN_STOP_REVENUE = "foreign_stop_revenue", 0, _REVENUE
    STARTING_PRICE = "starting_price.{number}", 1, _PRICE
    MARKET_SPACE = "market.space_{number}", 1, _PRICE
    OPERATING_ROUNDS = "phase.{phase}.operating_rounds", 1, 5
    CARD_COUNT = "card.{size}.count", 1, 30
    TRAIN_PRICE = "train.{size}.price", 1, _PRICE
    MACHINE_PRICE = "machine.{size}.price", 1, _PRICE
    SWITCHER_PRICE = "switcher.{size}.price", 10, _PRICE
    TRAIN_MAINTENANCE = "train.{size}.maintenance.phase_{phase}", 0, _REVENUE
    MACHINE_MAINTENANCE = "machine.{size}.maintenance.phase_{phase}", 0, _REVENUE
    SWITCHER_MAINTENANCE = "switcher.{size}.maintenance.phase_{phase}", 0, _REVENUE
    DIESEL_PRICE = "diesel.price", 1, _PRICE
    DIESEL_COUNT = "diesel.count", 0, 30
    DIESEL_REVENUE = "diesel.revenue_per_hex", 0, _REVENUE
    MHE_PRICE = "mhe.starting_price", 1, _PRICE
    MHE_REVENUE = "mhe.revenue_per_size", 0, _REVENUE
    MARKERS = "railway.{company}.markers.shares_{shares}", 1, 20
    ROOM = "company.{company}.mines.shares_{shares}", 2, 8
    COMPANY_BONUS = "company.{company}.bonus", 0, _REVENUE
    FACE_VALUE = "mine.{mine}.face_value", 1, _PRICE
    MULTIPLIER = "mine.{mine}.multiplier", 0, _REVENUE
    MACHINE_REVENUE = "mine.{mine}.revenue.machine_{size}", 0, _REVENUE
    SWITCHER_REVENUE = "mine.{mine}.revenue.switcher_{size}", 0, _REVENUE
    TERRAIN_COST = "hex.{hex}.terrain_cost", 0, _REVENUE
    FACTORY_BONUS = "hex.{hex}.factory_bonus", 0, _REVENUE
    HEX_REVENUE = "hex.{hex}.revenue", 0, _REVENUE
    COLOUR_REVENUE = "hex.{hex}.revenue.{colour}", 0, _REVENUE
    TILE_COUNT = "tile.{tile}.count", 0, 30
    TILE_REVENUE = "tile.{tile}.revenue", 0, _REVENUE

    def __init__(self, pattern: str, least: int, most: int) -> None:
        self.pattern, self.least, self.most = pattern, least, most


class Figure(NamedTuple):
    """One number on the components."""

    kind: Kind
    of: dict[str, int | str]
    """What it belongs to: the facts that the pattern of its key names."""
    printed: int | None
    """None for a count where there is any number."""
    places: tuple[Place, ...]
    least: int | None
    """None where no value but the printed one will do."""
    why_least: Fault

    @property
    def key(self) -> str:
        return self.kind.pattern.format(**self.of)

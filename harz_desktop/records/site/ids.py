"""The ids by which 18xx.games names certificates, equipment and tiles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from ...engine.assets.shares import FULL_SIZE, NEXT_SIZE
from ...engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ...engine.events import CompanyGrew, EquipmentBought, Event, RailwayFounded, SwitchersSwapped
from ...engine.moves import Operator, ShareSource
from ...engine.state import Company
from ..problems import BadRecord, Cause, bad_record

_PIECE = re.compile(r"(?:D|([1-9])([TMS]))(?:-([0-9]{1,9}))?")
_CERTIFICATE = re.compile(r"([A-Z]+)_([0-9])")
_SIZE_BEFORE = {new: old for old, new in NEXT_SIZE.items()}
FIRST_ROUTE_ID = {1: 2, 2: 10, 3: 7, 4: 3, 5: 99}


def unknown(name: object) -> BadRecord:
    return bad_record(Cause.UNKNOWN_ID, name=str(name))


@lru_cache(maxsize=1024)
def piece_of(name: str) -> Piece:
    """The piece that an id such as `2T-3`, or a variant such as `2M`, stands for."""
    if not (match := _PIECE.fullmatch(name)):
        raise unknown(name)
    if match[1] is None:
        return Diesel()
    size = int(match[1])
    return Train(size) if match[2] == "T" else Machine(size) if match[2] == "M" else Switcher(size)


@lru_cache(maxsize=1024)
def train_of_route(name: str) -> tuple[int, int] | None:
    """The size of a route's train and a number for that train, or None for the diesel."""
    piece = piece_of(name)
    if isinstance(piece, Diesel):
        return None
    if not isinstance(piece, Train) or piece.size not in FIRST_ROUTE_ID or "-" not in name:
        raise unknown(name)
    return piece.size, (int(name.partition("-")[2]) - FIRST_ROUTE_ID[piece.size]) // piece.size


def certificate(name: str) -> tuple[str, int]:
    """Returns the company and the number of a share certificate's name."""
    if not (match := _CERTIFICATE.fullmatch(name)):
        raise unknown(name)
    return match[1], int(match[2])


class BankSales:
    """Numbers the pieces as they leave the bank."""

    def __init__(self) -> None:
        self._sold = Counter({"1T": 1})

    def next_id(self, piece: Piece) -> str:
        kind, series = _kind_and_series(piece)
        return f"{kind}-{self._sold[series]}"

    def sell(self, piece: Piece) -> str:
        piece_id = self.next_id(piece)
        self._sold[_kind_and_series(piece)[1]] += 1
        return piece_id


def _kind_and_series(piece: Piece) -> tuple[str, str]:
    """Returns a piece's prefix and counter. Machines count as trains, switchers as one."""
    if isinstance(piece, Switcher):
        return f"{piece.size}S", "S"
    kind = "D" if isinstance(piece, Diesel) else f"{piece.size}T"
    return kind, kind


class Ids:
    """Follows the ids through a game."""

    def __init__(self) -> None:
        self.holders: dict[str, Operator] = {}
        """For a train, diesel or switcher, the railway or mine that had it last."""
        self.tile_hexes: dict[str, str] = {}
        self._unsold: dict[str, set[int]] = defaultdict(set)
        """The numbers of the certificates that each company issued last and nobody has bought."""
        self._bank = BankSales()

    def take_certificate(self, name: str, company: Company) -> ShareSource:
        """Notes a purchase, and returns whether it was from the treasury or the pool."""
        unsold = self._unsold[company.id]
        new = (number := certificate(name)[1]) in unsold
        unsold.discard(number)
        return "treasury" if new and company.treasury_shares else "pool"

    def follow(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is EquipmentBought and event.seller is None:
                self._left_bank(event)
            elif type(event) is RailwayFounded:
                self._unsold[event.company] = set(range(1, FULL_SIZE))
            elif type(event) is CompanyGrew:
                self._unsold[event.company] = set(range(_SIZE_BEFORE[event.count], event.count))
            elif type(event) is SwitchersSwapped:
                first, second = event.mines
                swap: dict[Operator, Operator] = {first: second, second: first}
                self.holders = {id: swap.get(old, old) for id, old in self.holders.items()}

    def _left_bank(self, event: EquipmentBought) -> None:
        piece_id = self._bank.sell(event.piece)
        if not isinstance(event.piece, Machine):
            self.holders[piece_id] = event.mines[0] if event.mines else event.operator

"""The ids by which 18xx.games names certificates, equipment and tiles."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ...engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ...engine.events import EquipmentBought, Event, SwitchersSwapped
from ...engine.moves import Operator, ShareSource
from ...engine.state import Company, Railway
from ..problems import BadRecord, Cause, bad_record

_PIECE = re.compile(r"(?:D|([1-9])([TMS]))(?:-([0-9]{1,9}))?")
_CERTIFICATE = re.compile(r"([A-Z]+)_([0-9])")
_FIRST_ROUTE_ID = {1: 2, 2: 10, 3: 7, 4: 3, 5: 99}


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
    if not isinstance(piece, Train) or piece.size not in _FIRST_ROUTE_ID or "-" not in name:
        raise unknown(name)
    return piece.size, (int(name.partition("-")[2]) - _FIRST_ROUTE_ID[piece.size]) // piece.size


def certificate(name: str) -> tuple[str, int]:
    """Its company and its number."""
    if not (match := _CERTIFICATE.fullmatch(name)):
        raise unknown(name)
    return match[1], int(match[2])


class Ids:
    """Follows the ids through a game."""

    def __init__(self) -> None:
        self.holders: dict[str, Operator] = {}
        """For a train, diesel or switcher, the railway or mine that had it last."""
        self.tile_hexes: dict[str, str] = {}
        self._issued: set[str] = set()
        self._sold = Counter({"1T": 1})

    def take_certificate(self, name: str, company: Company) -> ShareSource:
        """Where the certificate comes from. None ever returns to a treasury."""
        first_new = {5: 1 if isinstance(company, Railway) else 2, 10: 5}.get(company.share_count, 0)
        new = certificate(name)[1] >= first_new and name not in self._issued
        self._issued.add(name)
        return "treasury" if new and company.treasury_shares else "pool"

    def follow(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is EquipmentBought and event.seller is None:
                self._left_bank(event)
            elif type(event) is SwitchersSwapped:
                first, second = event.mines
                swap: dict[Operator, Operator] = {first: second, second: first}
                self.holders = {id: swap.get(old, old) for id, old in self.holders.items()}

    def _left_bank(self, event: EquipmentBought) -> None:
        piece = event.piece
        if isinstance(piece, Switcher):
            kind, series = f"{piece.size}S", "S"
        else:
            kind = series = "D" if isinstance(piece, Diesel) else f"{piece.size}T"
        if not isinstance(piece, Machine):
            holder = event.mines[0] if event.mines else event.operator
            self.holders[f"{kind}-{self._sold[series]}"] = holder
        self._sold[series] += 1

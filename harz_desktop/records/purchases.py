"""What was bought in a game, and at what price."""

from typing import NamedTuple

from ..engine import Event, events
from ..engine.equipment import Diesel, Machine, Switcher, Train
from .record import Record

_KINDS = {Train: "train", Machine: "machine", Switcher: "switcher", Diesel: "diesel"}


class Purchase(NamedTuple):
    move: int
    """The place in `Record.moves()` of the move that closed the deal."""
    kind: str
    item: int | str | None
    price: int
    player: int | None = None
    """The seat that paid, if a player did."""
    operator: int | str | None = None
    """The mine or company that paid, if one did."""


def purchases(record: Record) -> list[Purchase]:
    """Returns all purchases from the start up to the current move, in order."""
    entries = enumerate(record.entries(record.current))
    found = (_purchase(place, event) for place, entry in entries for event in entry.events)
    return [purchase for purchase in found if purchase]


def _purchase(move: int, event: Event) -> Purchase | None:
    match event:
        case events.ItemBought(player, item, price):
            return Purchase(
                move, "mine" if isinstance(item, int) else "concession", item, price, player
            )
        case events.ConcessionWon(player, company, price, is_option):
            return Purchase(move, "option" if is_option else "concession", company, price, player)
        case events.SharesBought(player, company, amount=price):
            return Purchase(move, "shares", company, price, player)
        case events.MineBought(company, mine, price):
            return Purchase(move, "mine", mine, price, operator=company)
        case events.EquipmentBought(operator, piece, price):
            size = None if isinstance(piece, Diesel) else piece.size
            return Purchase(move, _KINDS[type(piece)], size, price, operator=operator)
        case events.TileLaid(operator, hex, cost=price):
            return Purchase(move, "tile", hex, price, operator=operator)
        case events.MarkerPlaced(company, stop, price):
            return Purchase(move, "marker", stop.hex, price, operator=company)
    return None

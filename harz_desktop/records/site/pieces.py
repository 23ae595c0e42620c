"""The ids that 18xx.games gives to trains, diesels and switchers, and to their routes."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ...engine import events as e
from ...engine.components import Components
from ...engine.equipment import Diesel, Machine, Piece, Train
from ...engine.moves import Operator
from .ids import FIRST_ROUTE_ID, BankSales

_FIRST_DIESEL_ROUTE_ID = 7
_FULL_STOCK = 40
_LOW_STOCK = 20


class Pieces:
    def __init__(self, components: Components) -> None:
        self.bank = BankSales()
        self._railways = components.railways
        self._held: dict[tuple[Operator, Piece], list[str]] = defaultdict(list)
        """For a railway or a mine, its pieces of one kind and size, oldest first."""
        self._route_ids: dict[str, list[str]] = defaultdict(list)
        self._drawn: Counter[int] = Counter()
        self._diesel_stock: set[str] = set()
        self._next_for_stock = _FIRST_DIESEL_ROUTE_ID
        self._restock()

    def id_of(self, holder: Operator, piece: Piece, place: int = 0) -> str:
        """Returns the site's id of a piece. Of several alike, the first is sold or scrapped."""
        return self._held[holder, piece][place]

    def route_id(self, piece_id: str, place: int) -> str | None:
        """The id of a piece's first, second, ... route; None beyond a train's size."""
        ids = self._route_ids[piece_id]
        while piece_id.startswith("D") and len(ids) <= place:
            ids.append(self._draw_for_diesel())
        return ids[place] if place < len(ids) else None

    def trade(self, piece: Piece, holder: Operator, new_holder: Operator) -> None:
        self._held[new_holder, piece].append(self._held[holder, piece].pop(0))

    def follow(self, events: Iterable[e.Event]) -> None:
        """Updates the ids by a move's events. Call `trade` first for a piece bought used."""
        for event in events:
            match event:
                case e.EquipmentBought(seller=None):
                    self._left_bank(event)
                case e.EquipmentScrapped(piece=piece) if not isinstance(piece, Machine):
                    del self._held[event.mine or event.operator, piece][0]
                case e.MineClosed(mine=mine):
                    for key in [key for key in self._held if key[0] == mine]:
                        del self._held[key]
                case e.SwitchersSwapped(mines=(first, second)):
                    other: dict[Operator, Operator] = {first: second, second: first}
                    swapped = {(other.get(h, h), p): ids for (h, p), ids in self._held.items()}
                    self._held = defaultdict(list, swapped)

    def _left_bank(self, event: e.EquipmentBought) -> None:
        piece, piece_id = event.piece, self.bank.sell(event.piece)
        if not isinstance(piece, Machine):
            self._held[event.mines[0] if event.mines else event.operator, piece].append(piece_id)
        if isinstance(piece, Diesel):
            self._route_ids[piece_id] = [self._draw_for_diesel()]
        elif isinstance(piece, Train) and event.operator in self._railways:
            size = piece.size
            first = FIRST_ROUTE_ID[size] + self._drawn[size]
            self._route_ids[piece_id] = [f"{size}T-{first + n}" for n in range(size)]
            self._drawn[size] += size

    def _draw_for_diesel(self) -> str:
        # In the order of text, so D-10 comes before D-7.
        self._diesel_stock.remove(drawn := min(self._diesel_stock))
        if len(self._diesel_stock) < _LOW_STOCK:
            self._restock()
        return drawn

    def _restock(self) -> None:
        while len(self._diesel_stock) < _FULL_STOCK:
            self._diesel_stock.add(f"D-{self._next_for_stock}")
            self._next_for_stock += 1

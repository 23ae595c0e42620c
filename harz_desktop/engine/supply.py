"""What the bank has left to sell (rule 10.1)."""

from .components import Card
from .position import Position


def cards_left(position: Position) -> list[tuple[Card, int | None]]:
    """Each size of card with how many are left, or None where there is any number."""
    economy = position.components.economy
    on_sale, left = economy.card(position.state.cards_gone)
    return [
        (card, left if card is on_sale else 0 if card.size < on_sale.size else card.count)
        for card in economy.cards
    ]


def diesels_left(position: Position) -> int:
    return position.components.economy.diesel_count - position.state.diesels_gone

"""What does a bid come to?"""

from msgspec.structs import replace

from ..engine.assets.bank import item_price
from ..engine.position import Position
from ..engine.rounds.dutch_auction import open_dutch_auction
from ..engine.state import PremiumAuction


def place_after_passing(position: Position) -> int:
    """The place in the player order, from 1, of whoever leaves the premium auction now."""
    return len(position.state.players) - len(position.round(PremiumAuction).out)


def item_prices(position: Position, premium: int) -> tuple[int, int]:
    """What the cheapest and the dearest item of the Dutch auction cost at this premium."""
    auction = replace(open_dutch_auction(position), premium=premium)
    then = Position(position.components, replace(position.state, round=auction))
    prices = [item_price(then, item) for item in auction.items]
    return min(prices), max(prices)

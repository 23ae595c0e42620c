"""What does a bid come to?"""

from msgspec.structs import replace

from ..engine.assets.bank import item_price
from ..engine.components import Components
from ..engine.moves import BidConcession, BidPremium
from ..engine.position import Position
from ..engine.rounds.dutch_auction import open_dutch_auction, unsold_items
from ..engine.state import ConcessionAuction, DutchAuction, PremiumAuction
from ..records import Record
from ..records.node import START
from .previews import as_set_up


def place_after_passing(position: Position) -> int:
    """Returns the place in the order, from 1, of whoever leaves the premium auction now."""
    return len(position.state.players) - len(position.round(PremiumAuction).out)


def start_items(components: Components) -> tuple[int | str, ...]:
    """Returns the mines and concessions that the start auction sells."""
    return unsold_items(as_set_up(components))


def at_premium(position: Position, premium: int) -> Position:
    """Returns the Dutch auction as it would open if this bid won the premium auction."""
    auction = replace(open_dutch_auction(position), premium=premium)
    return Position(position.components, replace(position.state, round=auction))


def item_prices(position: Position, premium: int) -> tuple[int, int]:
    """What the cheapest and the dearest item of the Dutch auction cost at this premium."""
    then = at_premium(position, premium)
    prices = [item_price(then, item) for item in then.round(DutchAuction).items]
    return min(prices), max(prices)


def latest_bids(record: Record) -> dict[object, int]:
    """Returns each seat's latest bid in the present auction, within one round of the table."""
    bids: dict[object, int] = {}
    node_id = record.current
    for _ in record.names:
        auction = record.game_at(node_id).state.round
        if node_id == START or (isinstance(auction, ConcessionAuction) and not auction.lot):
            break
        node = record.nodes[node_id]
        if isinstance(node.move, BidPremium | BidConcession):
            bids.setdefault(node.actor, node.move.price)
        node_id = node.parent
    return bids

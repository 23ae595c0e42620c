"""What the premium and concession auctions share."""

from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import check_player_cash


def check_bid(position: Position, seat: int, price: int, lowest: int, rule: str) -> Refusals:
    step = position.components.economy.bid_step
    if price < lowest:
        yield refuse(Reason.BID_TOO_LOW, rule, low=lowest)
    if price % step:
        yield refuse(Reason.BID_STEP, rule, amount=step)
    yield from check_player_cash(position, seat, price, rule)

"""What a computer player would sell a mine or a piece for."""

from bisect import bisect_left

from msgspec.structs import replace

from ..engine import BuyMine, BuyUsed, Consent, Game
from .choices import decision_of
from .levels import choose


def asking_price(game: Game, offer: BuyMine | BuyUsed, level: str, seed: int = 0) -> int | None:
    """Returns a price at which a seller of this level accepts, while it refuses a mark less.

    The buyer must be to move, as it is again after a refusal. The price is one that the buyer may
    and can pay. It is None if the seller refuses even the highest such price.
    """

    def is_accepted(price: int) -> bool:
        asked = game.copy()
        if asked.check(priced := replace(offer, price=price)):
            return False
        asked.play(priced)
        return asked.state.proposal is None or choose(asked, level, seed) == Consent(True)

    prices = decision_of(game).prices(offer)
    if not prices or not is_accepted(prices[-1]):
        return None
    return prices[bisect_left(prices, True, key=is_accepted)]

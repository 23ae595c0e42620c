"""What the shares on the market return, and what a new railway would."""

from typing import NamedTuple

from ...engine import Game, SellShares
from ...engine.assets.shares import SHARES_TO_FLOAT, check_sale, sale_price
from ...engine.position import Position
from ...engine.state import Railway
from ..upgrades import sufficient_prices
from .valuation import Valuer

CLEARLY_BETTER = 1.25
"""By this factor a share must beat another to be worth a swap."""


class Market:
    """A return is what a mark that is spent on a share becomes by the end."""

    def __init__(self, game: Game, valuer: Valuer) -> None:
        self.game, self.valuer = game, valuer
        self.returns = {
            name: valuer.before(name).share / company.price
            for name, company in game.state.companies.items()
        }
        self.idle = max(1, valuer.money * valuer.weights.thrift)
        """The return of money that is kept for the next stock round."""
        self.marginal = max(self.idle, self._best_left_over())

    def best_first(self) -> list[str]:
        return sorted(self.returns, key=lambda name: -self.returns[name])

    def _best_left_over(self) -> float:
        """The return of the best share that is left once all players have spent their cash."""
        state = self.game.state
        cash = sum([player.cash for player in state.players])
        for name in self.best_first():
            company = state.companies[name]
            cash -= (company.treasury_shares + company.pool_shares) * company.price
            if cash < 0:
                return self.returns[name]
        return 1

    def sales_to_raise(self, seat: int, amount: int, below: float) -> list[SellShares] | None:
        """Of the weakest shares, all with a lower return; None if they are not enough."""
        sales = []
        for name in reversed(self.best_first()):
            if amount <= 0 or self.returns[name] * CLEARLY_BETTER >= below:
                break
            company = self.game.state.companies[name]
            each = sale_price(self.game, company)
            count = min(company.holdings[seat], -(-amount // each))
            while count and next(check_sale(self.game, seat, SellShares(name, count)), None):
                count -= 1
            if count:
                sales.append(SellShares(name, count))
                amount -= count * each
        return sales if amount <= 0 else None


class Founding(NamedTuple):
    price: int
    surplus: float
    """What the founder's shares become, less what the money would become otherwise."""
    sales: list[SellShares]
    """Those that pay for it."""


def best_founding(market: Market, seat: int, railway: str, committed: int = 0) -> Founding | None:
    """The best starting price at which the player could float it alone, besides `committed`."""
    game, options = market.game, []
    for price in sufficient_prices(game, railway):
        share = market.valuer.company(game, _floated(game, seat, railway, price)).share
        missing = committed + SHARES_TO_FLOAT * price - game.state.players[seat].cash
        sales = market.sales_to_raise(seat, missing, below=share / price)
        if sales is not None and share > price * market.idle:
            money = max([market.marginal, *[market.returns[sale.company] for sale in sales]])
            options.append(Founding(price, SHARES_TO_FLOAT * (share - money * price), sales))
    return max(options, key=lambda option: option.surplus, default=None)


def _floated(position: Position, seat: int, railway: str, price: int) -> Railway:
    charter = position.components.railways[railway]
    count = charter.starting_shares
    return Railway(
        id=railway,
        price=price,
        share_count=count,
        holdings=(0,) * len(position.state.players),
        pool_shares=count,
        president=seat,
        cash=count * price,
        floated=True,
        route_complete=not charter.routes,
    )

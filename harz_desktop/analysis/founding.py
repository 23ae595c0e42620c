"""What does it take to get a railway going?"""

from typing import NamedTuple

from ..engine.assets.concessions import (
    missing_tiles,
    route_incomplete,
    smallest_needed_train,
    terrain_cost,
)
from ..engine.assets.shares import SHARES_TO_FLOAT
from ..engine.equipment import Train
from ..engine.game import Game
from ..engine.position import Position
from .accounts import accounts
from .planning import Plan, first_outfit


def route_cost(position: Position, railway: str) -> int:
    """What the railway still has to pay for its concession route: terrain and refunds."""
    if not route_incomplete(position, railway):
        return 0
    tiles = sum([terrain_cost(position, tile.hex) for tile in missing_tiles(position, railway)])
    return tiles + position.state.refunds.get(railway, 0)


class Start(NamedTuple):
    price: int
    to_float: int
    """What the shares cost that float it."""
    capital: int
    left: int
    """Of the capital, after the route and the first train."""


class Prospectus(NamedTuple):
    route: int
    train: Train
    train_price: int
    needs_train: bool
    profit: int
    """Per turn with that train, on today's map with the route built."""
    starts: list[Start]

    def floated_with(self, cash: int) -> list[int]:
        """The starting prices at which a player can float it alone."""
        return [start.price for start in self.starts if start.to_float <= cash]


def prospectus(game: Game, railway: str) -> Prospectus:
    """For a railway that is not founded yet (rules 5.6, 7.4 and 10.4)."""
    economy, outfit = game.components.economy, first_outfit(game, railway)
    route, train = route_cost(game, railway), Train(outfit.trains[0])
    needs_train = smallest_needed_train(game, railway) > 0
    outlay = route + economy.price(train) * needs_train
    shares = game.components.railways[railway].starting_shares
    starts = [
        Start(price, SHARES_TO_FLOAT * price, shares * price, shares * price - outlay)
        for price in economy.starting_prices
    ]
    profit = accounts(Plan.of(game).equipped(outfit), railway).profit
    return Prospectus(route, train, economy.price(train), needs_train, profit, starts)

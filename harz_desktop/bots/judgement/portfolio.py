"""What a seat buys in the start auction, as the figures that its worth is a weighted sum of."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...analysis.founding import route_cost
from ...analysis.previews import as_set_up
from ...engine.assets.mines import check_vor_harz
from ...engine.assets.shares import SHARES_TO_FLOAT
from ...engine.components import Components
from ...engine.components.charters import MiningCharter
from ...engine.position import Position
from ...engine.state import PremiumAuction
from ..geography import TILE_EFFORT, effort_to_connect
from ..survey import survey
from ..upgrades import sufficient_prices
from .weights import Array

Item = int | str
"""A mine's number, or the letters of a concession's railway."""
_MINE_FIGURES, _CONCESSION_FIGURES = 9, 3
ITEM_FIGURES = _MINE_FIGURES + _CONCESSION_FIGURES
_ONE_ITEM = 100
"""The figure that counts an item is of the size of the others."""


def face_value(position: Position, item: Item) -> int:
    """Returns what the item costs besides the premium."""
    components = position.components
    if isinstance(item, str):
        return components.economy.concession_price
    return components.mines[item].face_value


@lru_cache(maxsize=8)
def item_figures(components: Components) -> dict[Item, Array]:
    """Returns the figures of each mine and concession as set up, whatever an edit has changed."""
    position, figures = as_set_up(components), dict[Item, list[float]]()
    charters = components.mining_companies.values()
    for number, card in components.mines.items():
        earnings = card.machine_earnings[1]
        tiles = effort_to_connect(position, number) / TILE_EFFORT
        if_equipped = card.machine_earnings[2] - earnings + card.switcher_earnings[2]
        figures[number] = [
            card.face_value,
            earnings,
            # The gain fades with the tiles to a connection; the fit mixes a steep and a slow fade.
            if_equipped * 0.5**tiles,
            if_equipped * 0.8**tiles,
            earnings * card.vor_harz,
            sum([charter.bonus for charter in charters if charter.first_turn_mine == number]),
            card.machine_earnings[max(card.machine_earnings)] - earnings,
            _ONE_ITEM,
            # This lets the fit bend. Squared earnings would mislead it under house rules.
            card.face_value**2 / 1000,
            *[0] * _CONCESSION_FIGURES,
        ]
    for name in components.railways:
        network = survey(position, name)
        promise = network.revenue([2]) + network.prospects.at(2)
        figures[name] = [*[0] * _MINE_FIGURES, promise, route_cost(position, name), _ONE_ITEM]
    return {item: np.array(each, np.float64) for item, each in figures.items()}


class Funds(NamedTuple):
    """The figures that tell what a seat can do in the first stock rounds, all in marks."""

    cash: float
    cash_for_three_shares: float
    cash_for_five_railway_shares: float
    missing_to_float: float
    missing_to_float_twice_over: float
    missing_mines: float
    """A share's price for each of the two mines of a company that the seat lacks."""
    rivals_shares: float
    """For the holder of a concession, the price of the shares that rivals can take of it."""
    bonus_forgone: float
    """The bonus of a company that the seat cannot form in turn 1 for want of a second mine."""
    cash_for_one_share: float


class Portfolio(NamedTuple):
    """What a seat takes out of the auction, and what it then meets in the first stock round."""

    items: tuple[Item, ...]
    cash: int
    railway_comes: bool
    rivals_shares: int = 0
    """How many shares the others can afford, up to two each."""

    def with_mine(self, position: Position, mine: int, premium: int = 0) -> "Portfolio":
        cash = self.cash - premium - face_value(position, mine)
        return Portfolio((*self.items, mine), cash, self.railway_comes, self.rivals_shares)


def portfolios(position: Position) -> list[Portfolio]:
    """Returns what each seat has so far. While there is a premium, a concession may yet sell."""
    players, now = position.state.players, position.state.round
    held: list[list[Item]] = [[*player.concessions] for player in players]
    railway_comes = any(held) or isinstance(now, PremiumAuction) or getattr(now, "premium", 0) > 0
    for mine in position.state.mines.values():
        if mine.player is not None:
            held[mine.player].append(mine.id)
    owned = zip(held, players, strict=True)
    return with_rivals(
        position, [Portfolio(tuple(items), player.cash, railway_comes) for items, player in owned]
    )


def with_rivals(position: Position, owned: list[Portfolio]) -> list[Portfolio]:
    """Returns the portfolios, each with the shares that the others can afford."""
    price = _share_price(position)
    shares = [min(2, own.cash // price) for own in owned]
    return [
        Portfolio(own.items, own.cash, own.railway_comes, rivals_shares=sum(shares) - own_shares)
        for own, own_shares in zip(owned, shares, strict=True)
    ]


def seat_figures(position: Position, own: Portfolio) -> Array:
    """Returns the figures of a seat that ends the auction with this portfolio."""
    each_item, nothing = item_figures(position.components), np.zeros(ITEM_FIGURES)
    summed = sum([each_item[item] for item in own.items], nothing)
    return np.concatenate([funds(position, own), summed])


def funds(position: Position, own: Portfolio) -> Funds:
    items, cash, components = own.items, own.cash, position.components
    share = min(components.economy.starting_prices)
    to_float = [_cost_to_float(components, item) for item in items if type(item) is str]
    return Funds(
        cash=cash,
        cash_for_three_shares=min(cash, 3 * share),
        cash_for_five_railway_shares=min(cash, 5 * share) * (own.railway_comes or bool(to_float)),
        missing_to_float=max(0, sum(to_float) - cash),
        missing_to_float_twice_over=max(0, 2 * sum(to_float) - cash),
        missing_mines=share * max(0, 2 - len(items) + len(to_float)),
        rivals_shares=share * len(to_float) * own.rivals_shares,
        bonus_forgone=sum([charter.bonus for charter in without_partner(position, items)]),
        cash_for_one_share=min(cash, _share_price(position)),
    )


def _share_price(position: Position) -> int:
    """Returns the usual price of the first railway's shares: the second lowest."""
    return sorted(position.components.economy.starting_prices)[:2][-1]


def without_partner(position: Position, items: tuple[Item, ...]) -> list[MiningCharter]:
    """Returns the companies that these items would form in turn 1, but for a second mine."""
    return [
        charter
        for charter in position.components.mining_companies.values()
        if charter.first_turn_mine in items
        and sum([fits(position, charter, item) for item in items]) < 2
    ]


def fits(position: Position, charter: MiningCharter, item: Item) -> bool:
    """Tells whether the item is a mine that this company may have."""
    return isinstance(item, int) and not any(check_vor_harz(position, charter.id, item, "5.7"))


@lru_cache(maxsize=64)
def _cost_to_float(components: Components, railway: str) -> int:
    dearest = max(components.economy.starting_prices)
    return SHARES_TO_FLOAT * min(sufficient_prices(as_set_up(components), railway), default=dearest)

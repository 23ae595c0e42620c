"""What a seat buys in the start auction, as the figures that its worth is a weighted sum of."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...analysis.founding import route_cost
from ...engine.assets.mines import check_vor_harz
from ...engine.assets.shares import SHARES_TO_FLOAT
from ...engine.components.charters import MiningCharter
from ...engine.position import MapKey, Position
from ...engine.state import PremiumAuction
from ..geography import TILE_EFFORT, effort_to_connect
from ..survey import survey
from ..upgrades import sufficient_prices
from .weights import Array

Item = int | str
"""A mine's number, or the letters of a concession's railway."""
_MINE_FIGURES, _CONCESSION_FIGURES = 9, 3
ITEM_FIGURES = _MINE_FIGURES + _CONCESSION_FIGURES


def face_value(position: Position, item: Item) -> int:
    """Returns what the item costs besides the premium."""
    components = position.components
    if isinstance(item, str):
        return components.economy.concession_price
    return components.mines[item].face_value


@lru_cache(maxsize=8)
def item_figures(map_key: MapKey) -> dict[Item, Array]:
    """Returns the figures of each mine and concession. A seat's are the sum of its items'."""
    position = map_key.position
    components, figures = position.components, dict[Item, list[float]]()
    charters = components.mining_companies.values()
    for number, card in components.mines.items():
        earnings = card.machine_earnings[1]
        tiles = effort_to_connect(position, number) / TILE_EFFORT
        if_equipped = card.machine_earnings[2] - earnings + card.switcher_earnings[2]
        figures[number] = [
            card.face_value,
            earnings,
            if_equipped * 0.5**tiles,
            if_equipped * 0.8**tiles,
            earnings * card.vor_harz,
            sum([charter.bonus for charter in charters if charter.first_turn_mine == number]),
            card.machine_earnings[max(card.machine_earnings)] - earnings,
            100,
            card.face_value**2 / 1000,
            *[0] * _CONCESSION_FIGURES,
        ]
    for name in components.railways:
        network = survey(position, name)
        promise = network.revenue([2]) + network.prospects.at(2)
        figures[name] = [*[0] * _MINE_FIGURES, promise, route_cost(position, name), 100]
    return {item: np.array(each, np.float64) for item, each in figures.items()}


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
    return [Portfolio(*own[:-1], sum(shares) - shares[seat]) for seat, own in enumerate(owned)]


def seat_figures(position: Position, own: Portfolio) -> Array:
    """Returns the figures of a seat that ends the auction with this portfolio."""
    each_item, nothing = item_figures(position.map_key), np.zeros(ITEM_FIGURES)
    summed = sum([each_item[item] for item in own.items], nothing)
    return np.concatenate([means(position, own), summed])


def means(position: Position, own: Portfolio) -> list[float]:
    """Returns the figures that tell what a seat can do in the first stock rounds."""
    items, cash, share = own.items, own.cash, min(position.components.economy.starting_prices)
    to_float = [_cost_to_float(position.map_key, item) for item in items if type(item) is str]
    return [
        cash,
        min(cash, 3 * share),
        min(cash, 5 * share) * (own.railway_comes or bool(to_float)),
        max(0, sum(to_float) - cash),
        max(0, 2 * sum(to_float) - cash),
        share * max(0, 2 - len(items) + len(to_float)),
        # The founder of a railway would like to have those shares.
        share * len(to_float) * own.rivals_shares,
        sum([charter.bonus for charter in without_partner(position, items)]),
        min(cash, _share_price(position)),
    ]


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
def _cost_to_float(map_key: MapKey, railway: str) -> int:
    dearest = max(map_key.position.components.economy.starting_prices)
    return SHARES_TO_FLOAT * min(sufficient_prices(map_key.position, railway), default=dearest)

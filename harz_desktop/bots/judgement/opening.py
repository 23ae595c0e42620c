"""The start auction. So early, final results tell an item's worth better than the network does."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np

from ...analysis.founding import route_cost
from ...engine.assets.shares import SHARES_TO_FLOAT
from ...engine.position import MapKey, Position
from ...engine.state import DutchAuction, PremiumAuction
from ..geography import TILE_EFFORT, effort_to_connect
from ..survey import survey
from ..upgrades import sufficient_prices
from .weights import Array, Weights

Item = int | str
"""A mine's number, or the letters of a concession's railway."""
_MINE_FIGURES, _CONCESSION_FIGURES = 8, 3
_SCARCE = 0.5
"""How likely a player is to end the auction with too little cash for the first shares."""


def is_opening(position: Position) -> bool:
    return isinstance(position.state.round, PremiumAuction | DutchAuction)


def face_value(position: Position, item: Item) -> int:
    """Returns what the item costs besides the premium."""
    components = position.components
    if isinstance(item, str):
        return components.economy.concession_price
    return components.mines[item].face_value


@lru_cache(maxsize=8)
def _item_figures(map_key: MapKey) -> dict[Item, Array]:
    position = map_key.position
    components, figures = position.components, dict[Item, list[float]]()
    charters = components.mining_companies.values()
    for number, card in components.mines.items():
        earnings, tiles = (
            card.machine_earnings[1],
            effort_to_connect(position, number) / TILE_EFFORT,
        )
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
            *[0] * _CONCESSION_FIGURES,
        ]
    for name in components.railways:
        network = survey(position, name)
        promise = network.revenue([2]) + network.prospects.at(2)
        figures[name] = [*[0] * _MINE_FIGURES, promise, route_cost(position, name), 100]
    return {item: np.array(each, np.float64) for item, each in figures.items()}


def seat_figures(position: Position, items: list[Item], cash: int) -> Array:
    """Returns the figures of a seat that has these items and this cash."""
    each_item = _item_figures(position.map_key)
    summed = sum([each_item[item] for item in items], np.zeros(_MINE_FIGURES + _CONCESSION_FIGURES))
    return np.concatenate([_means(position, items, cash), summed])


def _means(position: Position, items: list[Item], cash: int) -> list[float]:
    """Returns the figures that tell what a seat can do in the first stock rounds."""
    state, share = position.state, min(position.components.economy.starting_prices)
    to_float = [_cost_to_float(position.map_key, item) for item in items if type(item) is str]
    unfunded = [max(0, sum(to_float) - cash), max(0, 2 * sum(to_float) - cash)]
    now = state.round
    if isinstance(now, PremiumAuction) or (isinstance(now, DutchAuction) and now.premium):
        # More is to come for less, so no mine is missing yet, and any mark may end up scarce.
        return [cash, _SCARCE * cash, _SCARCE * cash, *unfunded, 0]
    railway_comes = bool(to_float) or any(player.concessions for player in state.players)
    for_shares = [min(cash, 3 * share), min(cash, 5 * share) * railway_comes]
    return [cash, *for_shares, *unfunded, share * max(0, 2 - len(items) + len(to_float))]


@lru_cache(maxsize=64)
def _cost_to_float(map_key: MapKey, railway: str) -> int:
    dearest = max(map_key.position.components.economy.starting_prices)
    return SHARES_TO_FLOAT * min(sufficient_prices(map_key.position, railway), default=dearest)


def holdings(position: Position) -> list[list[Item]]:
    """Returns each seat's mines and concessions."""
    held = [list[Item](player.concessions) for player in position.state.players]
    for mine in position.state.mines.values():
        if mine.player is not None:
            held[mine.player].append(mine.id)
    return held


class Prices(NamedTuple):
    """What each thing adds to the final lead."""

    means: list[float]
    items: dict[Item, float]

    @property
    def mark(self) -> float:
        """Returns what a mark adds while there is a premium."""
        return self.means[0] + _SCARCE * sum(self.means[1:3])


def prices(position: Position, weights: Weights) -> Prices:
    return _prices(position.map_key, len(position.state.players), weights)


@lru_cache(maxsize=8)
def _prices(map_key: MapKey, players: int, weights: Weights) -> Prices:
    table = weights.arrays["opening"]
    row = table[min(players, len(table) - 1)]
    of_means, of_items = np.split(row, [-_MINE_FIGURES - _CONCESSION_FIGURES])
    items = {item: float(each @ of_items) for item, each in _item_figures(map_key).items()}
    return Prices(of_means.tolist(), items)


def worths(position: Position, weights: Weights) -> list[float]:
    """Returns what each seat's items and cash add to its lead.

    The highest bid for the premium counts as paid, for the best mine that its bidder can afford.
    """
    state, held, price = position.state, holdings(position), prices(position, weights)

    def worth(items: list[Item], cash: int) -> float:
        of_means = sum(map(mul, price.means, _means(position, items, cash)))
        return float(of_means) + sum([price.items[item] for item in items])

    result = [worth(items, player.cash) for items, player in zip(held, state.players, strict=True)]
    if isinstance(now := state.round, PremiumAuction) and now.leader is not None:
        buyer, premium = now.leader, now.bid or 0
    elif isinstance(now, DutchAuction) and now.must_buy:
        buyer, premium = now.actor, now.premium
    else:
        return result
    unsold = [mine.id for mine in state.mines.values() if mine.player is None]
    left = {
        mine: state.players[buyer].cash - premium - face_value(position, mine) for mine in unsold
    }
    choices = [worth([*held[buyer], mine], cash) for mine, cash in left.items() if cash >= 0]
    result[buyer] = max(choices, default=worth(held[buyer], 0))
    return result

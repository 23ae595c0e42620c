"""The start auction. So early, final results tell an item's worth better than the network does."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...analysis.founding import route_cost
from ...engine.assets.mines import check_vor_harz
from ...engine.assets.shares import SHARES_TO_FLOAT
from ...engine.components.charters import MiningCharter
from ...engine.position import MapKey, Position
from ...engine.state import DutchAuction, PremiumAuction
from ..geography import TILE_EFFORT, effort_to_connect
from ..survey import survey
from ..upgrades import sufficient_prices
from .weights import Array, Weights

Item = int | str
"""A mine's number, or the letters of a concession's railway."""
_MINE_FIGURES, _CONCESSION_FIGURES = 9, 3
_ITEM_FIGURES = _MINE_FIGURES + _CONCESSION_FIGURES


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
            earnings**2 / 100,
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
    return _with_rivals(
        position, [Portfolio(tuple(items), player.cash, railway_comes) for items, player in owned]
    )


def _with_rivals(position: Position, owned: list[Portfolio]) -> list[Portfolio]:
    """Returns the portfolios, each with the shares that the others can afford."""
    price = _share_price(position)
    shares = [min(2, own.cash // price) for own in owned]
    return [Portfolio(*own[:-1], sum(shares) - shares[seat]) for seat, own in enumerate(owned)]


def seat_figures(position: Position, own: Portfolio) -> Array:
    """Returns the figures of a seat that ends the auction with this portfolio."""
    each_item, nothing = _item_figures(position.map_key), np.zeros(_ITEM_FIGURES)
    summed = sum([each_item[item] for item in own.items], nothing)
    return np.concatenate([_means(position, own), summed])


def _means(position: Position, own: Portfolio) -> list[float]:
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
        sum([charter.bonus for charter in _without_partner(position, items)]),
        min(cash, _share_price(position)),
    ]


def _share_price(position: Position) -> int:
    """Returns the usual price of the first railway's shares: the second lowest."""
    return sorted(position.components.economy.starting_prices)[:2][-1]


def _without_partner(position: Position, items: tuple[Item, ...]) -> list[MiningCharter]:
    """Returns the companies that these items would form in turn 1, but for a second mine."""
    return [
        charter
        for charter in position.components.mining_companies.values()
        if charter.first_turn_mine in items
        and sum([_fits(position, charter, item) for item in items]) < 2
    ]


def _fits(position: Position, charter: MiningCharter, item: Item) -> bool:
    return isinstance(item, int) and not any(check_vor_harz(position, charter.id, item, "5.7"))


@lru_cache(maxsize=64)
def _cost_to_float(map_key: MapKey, railway: str) -> int:
    dearest = max(map_key.position.components.economy.starting_prices)
    return SHARES_TO_FLOAT * min(sufficient_prices(map_key.position, railway), default=dearest)


class Prices:
    """What each thing adds to the final lead, on one map and for one number of players."""

    def __init__(self, position: Position, weights: Weights) -> None:
        table, self._position = weights.arrays["opening"], position
        row = table[min(len(position.state.players), len(table) - 1)]
        self._of_means, of_items = row[:-_ITEM_FIGURES].tolist(), row[-_ITEM_FIGURES:]
        figures = _item_figures(position.map_key)
        self._items = {item: float(each @ of_items) for item, each in figures.items()}
        self.mark = float(row[0] + row[1:3].sum())
        """What a mark adds to a seat that is short of cash for the first shares."""
        self.ranking = sorted(
            figures, key=lambda item: self.mark * face_value(position, item) - self._items[item]
        )
        """The items by what they add beyond their face value, the best first."""
        self.worth = lru_cache(maxsize=4096)(self._worth)
        self.topped_up = lru_cache(maxsize=1024)(self._topped_up)

    def _worth(self, own: Portfolio) -> float:
        of_means = sum(map(mul, self._of_means, _means(self._position, own)))
        return float(of_means) + sum([self._items[item] for item in own.items])

    def _topped_up(self, own: Portfolio, mines: tuple[int, ...]) -> Portfolio:
        """Returns the portfolio with as many of these mines, at their face value, as pay."""
        position, wanted = self._position, [mine for mine in mines if mine not in own.items]
        for charter in _without_partner(position, own.items):
            wanted.sort(key=lambda mine: not _fits(position, charter, mine))
        for mine in wanted:
            if (more := own.with_mine(position, mine)).cash >= 0:
                if self.worth(more) <= self.worth(own):
                    break
                own = more
        return own


def prices(position: Position, weights: Weights) -> Prices:
    return _prices(position.map_key, len(position.state.players), weights)


@lru_cache(maxsize=8)
def _prices(map_key: MapKey, players: int, weights: Weights) -> Prices:
    """Returns the prices that such positions share. `players` only tells them apart."""
    return Prices(map_key.position, weights)


def worths(position: Position, weights: Weights) -> list[float]:
    """Returns what each seat's items and cash add to its lead.

    The worse half of the mines is expected to go for no premium, so each seat may top up with
    those. The highest bid for the premium counts as paid, for the best mine within reach.
    """
    price, owned = prices(position, weights), portfolios(position)
    mines = [item for item in price.ranking if isinstance(item, int)]
    unsold = [mine for mine in mines if position.state.mines[mine].player is None]
    ordinary = tuple([mine for mine in mines[len(mines) // 2 :] if mine in unsold])
    out, ends = _out_of_the_auction(position), []
    for seat, own in enumerate(owned):
        lost = ordinary if seat in out else _partners_at_risk(position, seat, own, unsold)
        pool, choices = tuple([mine for mine in ordinary if mine not in lost]), [own]
        if (premium := _premium_owed(position, seat)) is not None:
            choices = [own.with_mine(position, mine, premium) for mine in unsold]
            choices = [each for each in choices if each.cash >= 0] or [own._replace(cash=0)]
        ends.append(max([price.topped_up(each, pool) for each in choices], key=price.worth))
    return [price.worth(own) for own in _with_rivals(position, ends)]


def _premium_owed(position: Position, seat: int) -> int | None:
    """Returns the premium if this seat has the highest bid for it, or has won and not yet paid."""
    now = position.state.round
    if isinstance(now, PremiumAuction):
        return now.bid if now.leader == seat else None
    return (
        now.premium
        if isinstance(now, DutchAuction) and now.must_buy and now.actor == seat
        else None
    )


def _partners_at_risk(
    position: Position, seat: int, own: Portfolio, unsold: list[int]
) -> list[int]:
    """Returns the second mines that the seat needs, if rivals can take them all before its turn."""
    for charter in _without_partner(position, own.items):
        affordable = [mine for mine in unsold if face_value(position, mine) <= own.cash]
        partners = [mine for mine in affordable if _fits(position, charter, mine)]
        if len(partners) <= position.seats_after(seat)[::-1].index(position.state.actor):
            return partners
    return []


def _out_of_the_auction(position: Position) -> list[int]:
    """Returns the seats that have just passed at no premium, and so may get no further turn."""
    if not isinstance(now := position.state.round, DutchAuction) or now.premium:
        return []
    *others, actor = position.seats_after(now.actor)
    return [*reversed(others), actor][: now.passes]


def after_a_pass(position: Position) -> Position:
    """Returns the Dutch auction with one more pass, which neither ends it nor lowers the price."""
    now = position.round(DutchAuction)
    passed = replace(now, actor=position.seats_after(now.actor)[0], passes=now.passes + 1)
    return Position(position.components, replace(position.state, round=passed), position.track)

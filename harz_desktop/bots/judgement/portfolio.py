"""What a seat buys in the start auction, as the figures that its worth is a weighted sum of."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...analysis.bids import start_items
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
from .descriptions import FOUNDERS_SHARES
from .flotation import founders_lead, shares_taken
from .weights import Array

Item = int | str
"""A mine's number, or the letters of a concession's railway."""
_MINE_FIGURES, _CONCESSION_FIGURES = 9, 3
ITEM_FIGURES = _MINE_FIGURES + _CONCESSION_FIGURES
ONE_ITEM = 100
"""The figure that counts an item is of the size of the others."""
_PRICE_WITHOUT_GAIN = 1.1
"""A new share gains less the dearer it is, and nothing at this multiple of the highest price."""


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
            ONE_ITEM,
            # This lets the fit bend. Squared earnings would mislead it under house rules.
            card.face_value**2 / 1000,
            *[0] * _CONCESSION_FIGURES,
        ]
    for name in components.railways:
        own = [_promise(position, name), route_cost(position, name), ONE_ITEM]
        figures[name] = [*[0] * _MINE_FIGURES, *own]
    return {item: np.array(each, np.float64) for item, each in figures.items()}


class Funds(NamedTuple):
    """The figures that tell what a seat makes of its cash and mines in the first stock round."""

    railway_shares: float
    """This and the next four are about the first railway, whose shares are the best to be had."""
    first_railway_share: float
    railway_shares_beyond_two: float
    railway_founded: float
    paid_for_railway_shares: float
    cash_left: float
    cash_for_three_shares: float
    cash_for_unsold_shares: float
    """The cash left, times the first railway's shares that nobody can afford in turn 1."""
    cash_for_a_later_railway: float
    """The cash left, if the first railway does not float in turn 1."""
    missing_to_float: float
    """What the holder of a concession lacks to float the railway without help."""
    missing_mines: float
    """This counts each of the two mines of a company that the seat lacks."""
    spare_mines: float
    """This counts each mine beyond the third."""
    second_mine: float
    """The face value of the second mine of a company that the seat can form in turn 1."""
    bonus_forgone: float
    """The bonus of a company that the seat cannot form in turn 1 for want of a second mine."""


class Portfolio(NamedTuple):
    """What a seat takes out of the auction, and what it then meets in the first stock round."""

    items: tuple[Item, ...]
    cash: int
    concession_for_sale: bool
    buyers: tuple[int | None, ...] = ()
    """Once the first railway is sold, all seats' cash from its founder on. This seat's is None."""

    def with_mine(self, position: Position, mine: int, premium: int = 0) -> "Portfolio":
        cash = self.cash - premium - face_value(position, mine)
        return Portfolio((*self.items, mine), cash, self.concession_for_sale, self.buyers)


def founding_reserve(position: Position, concessions: int) -> int:
    """Returns the cash that a seat keeps, so that its concessions do not lapse."""
    # A single rival has no reason to help float the railway.
    shares = FOUNDERS_SHARES if len(position.state.players) > 2 else SHARES_TO_FLOAT
    return concessions * shares * min(position.components.economy.starting_prices)


def spare_cash(position: Position, own: Portfolio) -> int:
    """Returns what the seat can still spend on mines."""
    return own.cash - founding_reserve(position, sum([type(item) is str for item in own.items]))


def portfolios(position: Position) -> list[Portfolio]:
    """Returns what each seat has so far. While there is a premium, a concession may yet sell."""
    players, now = position.state.players, position.state.round
    held: list[list[Item]] = [[*player.concessions] for player in players]
    is_for_sale = isinstance(now, PremiumAuction) or getattr(now, "premium", 0) > 0
    for mine in position.state.mines.values():
        if mine.player is not None:
            held[mine.player].append(mine.id)
    owned = zip(held, players, strict=True)
    return with_rivals(position, [Portfolio(tuple(i), each.cash, is_for_sale) for i, each in owned])


def with_rivals(position: Position, owned: list[Portfolio]) -> list[Portfolio]:
    """Returns the portfolios, each with the rivals for the first railway's shares."""
    railway = first_railway(position.components)
    for founder, held in enumerate(owned):
        if railway in held.items:
            seats = founder, *position.seats_after(founder)[:-1]
            buyers = [[None if s == own else owned[s].cash for s in seats] for own in sorted(seats)]
            return [
                Portfolio(o.items, o.cash, False, (*b,)) for o, b in zip(owned, buyers, strict=True)
            ]
    return owned


@lru_cache(maxsize=8)
def first_railway(components: Components) -> str | None:
    """Returns the most promising railway of the start auction."""
    start = as_set_up(components)
    railways = [item for item in start_items(components) if isinstance(item, str)]
    return max(railways, key=lambda name: _promise(start, name), default=None)


def _promise(position: Position, railway: str) -> float:
    network = survey(position, railway)
    return network.revenue([2]) + network.prospects.at(2)


def seat_figures(position: Position, own: Portfolio) -> Array:
    """Returns the figures of a seat that ends the auction with this portfolio."""
    each_item, nothing = item_figures(position.components), np.zeros(ITEM_FIGURES)
    summed = sum([each_item[item] for item in own.items], nothing)
    return np.concatenate([funds(position, own), summed])


def funds(position: Position, own: Portfolio) -> Funds:
    items, components = own.items, position.components
    to_float = [_cost_to_float(components, item) for item in items if type(item) is str]
    mines, (shares, price, unsold) = len(items) - len(to_float), _stake(components, own)
    left = own.cash - shares * price
    charters = [c for c in components.mining_companies.values() if c.first_turn_mine in items]
    seconds = [_second_mine(position, charter, items) for charter in charters]
    return Funds(
        railway_shares=ONE_ITEM * shares,
        first_railway_share=ONE_ITEM * min(shares, 1),
        railway_shares_beyond_two=ONE_ITEM * max(shares - 2, 0),
        railway_founded=ONE_ITEM * (shares > 0 and first_railway(components) in items),
        paid_for_railway_shares=shares * price,
        cash_left=left,
        cash_for_three_shares=min(left, 3 * min(components.economy.starting_prices)),
        cash_for_unsold_shares=left * (unsold or 0),
        cash_for_a_later_railway=left * (unsold is None),
        missing_to_float=max(0, sum(to_float) - own.cash),
        missing_mines=ONE_ITEM * max(0, 2 - mines),
        spare_mines=ONE_ITEM * max(0, mines - 3),
        second_mine=sum([face_value(position, mine) for mine in seconds if mine]),
        bonus_forgone=sum([c.bonus for c, mine in zip(charters, seconds, strict=True) if not mine]),
    )


def _stake(components: Components, own: Portfolio) -> tuple[int, int, int | None]:
    """Returns the seat's shares of the first railway, their price, and any unsold if it floats."""
    if own.concession_for_sale:
        # Whoever gets the concession will have paid for all that it brings beyond one share.
        return int(own.cash >= usual_price(components)), usual_price(components), 0
    if not own.buyers:
        return 0, 0, None
    cash = tuple([own.cash if each is None else each for each in own.buyers])
    shares, price, unsold = _flotation(components, cash)
    return shares[own.buyers.index(None)], price, unsold if any(shares) else None


@lru_cache(maxsize=8)
def usual_price(components: Components) -> int:
    """Returns the usual price of the first railway's shares: the second lowest."""
    return sorted(components.economy.starting_prices)[:2][-1]


@lru_cache(maxsize=1024)
def _flotation(components: Components, cash: tuple[int, ...]) -> tuple[list[int], int, int]:
    """Returns each seat's shares at the price that suits the founder, that, and those unsold."""
    count = components.railways[first_railway(components) or ""].starting_shares
    taken = {each: shares_taken(cash, each, count) for each in components.economy.starting_prices}
    no_gain = _PRICE_WITHOUT_GAIN * max(taken)
    price = max(taken, key=lambda each: (no_gain - each) * founders_lead(taken[each]))
    return taken[price], price, count - sum(taken[price])


def _second_mine(position: Position, charter: MiningCharter, items: tuple[Item, ...]) -> int | None:
    """Returns the dearest of the items that can join the company's first mine."""
    mines = [i for i in items if isinstance(i, int) and i != charter.first_turn_mine]
    fitting = [mine for mine in mines if fits(position, charter, mine)]
    return max(fitting, key=lambda mine: face_value(position, mine), default=None)


def without_partner(position: Position, items: tuple[Item, ...]) -> list[MiningCharter]:
    """Returns the companies that these items would form in turn 1, but for a second mine."""
    return [
        charter
        for charter in position.components.mining_companies.values()
        if charter.first_turn_mine in items and not _second_mine(position, charter, items)
    ]


def fits(position: Position, charter: MiningCharter, mine: int) -> bool:
    """Tells whether this company may have the mine."""
    return not any(check_vor_harz(position, charter.id, mine, "5.7"))


@lru_cache(maxsize=64)
def _cost_to_float(components: Components, railway: str) -> int:
    dearest = max(components.economy.starting_prices)
    return SHARES_TO_FLOAT * min(sufficient_prices(as_set_up(components), railway), default=dearest)

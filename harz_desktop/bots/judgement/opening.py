"""The start auction. So early, a table tells what the items are worth better than the network."""

from functools import lru_cache
from math import inf
from operator import mul
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.position import MapKey, Position
from ...engine.state import DutchAuction, PremiumAuction
from .portfolio import (
    ITEM_FIGURES,
    ONE_ITEM,
    Funds,
    Portfolio,
    face_value,
    first_railway,
    fits,
    funds,
    item_figures,
    portfolios,
    spare_cash,
    usual_price,
    with_rivals,
    without_partner,
)
from .weights import Weights

_FADING_PREMIUM = 40
"""Below this premium the prospects count less, since there is less to wait for."""
_FIRST_CHOICES = 3


def is_opening(position: Position) -> bool:
    return isinstance(position.state.round, PremiumAuction | DutchAuction)


class AuctionProspects(NamedTuple):
    """The figures that tell how the rest of the auction will go for a seat.

    They say what waiting is worth, and fade with the premium.
    """

    cash: float
    mines: float
    mines_to_come: float
    """This counts the mines that the seat is expected to get for no premium."""
    partners_to_come: float
    railway_held: float
    cash_before_the_railway: float
    """This and the next two count while the first railway's concession is for sale."""
    cash_for_the_railway: float
    share_to_come: float


class Prices:
    """What each thing adds to the final lead, on one map and for one number of players."""

    def __init__(self, position: Position, weights: Weights) -> None:
        table, self._position = weights.arrays["opening"], position
        row = table[players := min(len(position.state.players), len(table) - 1)]
        self._of_prospects = weights.arrays["prospects"][players].tolist()
        self._of_funds = rate = Funds(*row[:-ITEM_FIGURES].tolist())
        of_items, figures = row[-ITEM_FIGURES:], item_figures(position.components)
        self._items = {item: float(each @ of_items) for item, each in figures.items()}
        mark = rate.cash_left + rate.cash_for_three_shares
        gains = {item: self._items[item] - mark * face_value(position, item) for item in figures}
        railway = first_railway(position.components)
        self.ranking = sorted(gains, key=lambda item: (item != railway, -gains[item]))
        """The first railway, and then the items by what they add beyond their face value."""
        self.worth = lru_cache(maxsize=4096)(self._worth)
        self.topped_up = lru_cache(maxsize=1024)(self._topped_up)
        self.prospects = lru_cache(maxsize=1024)(self._prospects)

    def _worth(self, own: Portfolio) -> float:
        """Returns what the portfolio adds to the final lead."""
        of_funds = sum(map(mul, self._of_funds, funds(self._position, own)))
        return float(of_funds) + sum([self._items[item] for item in own.items])

    def _prospects(self, own: Portfolio, end: Portfolio) -> float:
        """Returns what it adds that the auction goes on, for a seat that expects this end."""
        components, is_for_sale = self._position.components, own.concession_for_sale
        share, has_railway = usual_price(components), first_railway(components) in own.items
        figures = AuctionProspects(
            cash=own.cash,
            mines=ONE_ITEM * (len(own.items) - has_railway),
            mines_to_come=ONE_ITEM * (len(end.items) - len(own.items)),
            partners_to_come=ONE_ITEM * len(without_partner(self._position, own.items)),
            railway_held=ONE_ITEM * has_railway,
            cash_before_the_railway=is_for_sale * own.cash,
            cash_for_the_railway=is_for_sale * min(own.cash, 5 * share),
            share_to_come=is_for_sale * ONE_ITEM * (end.cash >= share),
        )
        return float(sum(map(mul, self._of_prospects, figures)))

    def _topped_up(self, own: Portfolio, mines: tuple[int, ...]) -> Portfolio:
        """Returns the portfolio with as many of these mines, at their face value, as pay."""
        position, wanted = self._position, [mine for mine in mines if mine not in own.items]
        for charter in without_partner(position, own.items):
            wanted.sort(key=lambda mine: not fits(position, charter, mine))
        for mine in wanted:
            if spare_cash(position, more := own.with_mine(position, mine)) >= 0:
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
    on_offer = {
        mine.id
        for mine in position.state.mines.values()
        if mine.player is None and not (mine.company or mine.closed)
    }
    out, ends = _out_of_the_auction(position), []
    unsold = [mine for mine in mines if mine in on_offer]
    ordinary = [mine for mine in mines[len(mines) // 2 :] if mine in on_offer]

    def topped_up(own: Portfolio, turns_before: int) -> Portfolio:
        lost = _partners_at_risk(position, own, unsold, turns_before)
        return price.topped_up(own, tuple([mine for mine in ordinary if mine not in lost]))

    *others, actor = position.seats_after(int(position.state.round.actor or 0))
    for seat, own in enumerate(owned):
        if (premium := _premium_owed(position, seat)) is None:
            ends.append(own if seat in out else topped_up(own, [actor, *others].index(seat)))
            continue
        choices = [own.with_mine(position, mine, premium) for mine in unsold]
        choices = [each for each in choices if each.cash >= 0] or [own._replace(cash=0)]
        best = {topped_up(each, len(others)): each for each in choices[:_FIRST_CHOICES]}
        ends.append(end := max(best, key=price.worth))
        owned[seat] = best[end]
    fade = min(1, getattr(position.state.round, "premium", inf) / _FADING_PREMIUM)
    return [
        price.worth(among_rivals) + fade * price.prospects(own, end)
        for own, end, among_rivals in zip(owned, ends, with_rivals(position, ends), strict=True)
    ]


def _premium_owed(position: Position, seat: int) -> int | None:
    """Returns the premium if this seat has the highest bid for it, or has won and not yet paid."""
    now = position.state.round
    if isinstance(now, PremiumAuction):
        return now.bid if now.leader == seat else None
    if isinstance(now, DutchAuction) and now.must_buy and now.actor == seat:
        return now.premium
    return None


def _partners_at_risk(
    position: Position, own: Portfolio, unsold: list[int], turns_before: int
) -> list[int]:
    """Returns the second mines that a seat needs, if rivals can take them all before its turn."""
    for charter in without_partner(position, own.items):
        cash = spare_cash(position, own)
        affordable = [mine for mine in unsold if face_value(position, mine) <= cash]
        partners = [m for m in affordable if m not in own.items and fits(position, charter, m)]
        if len(partners) <= turns_before:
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

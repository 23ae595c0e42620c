"""One company's future: its dividends and final price, if it is run by rules of thumb."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.assets.shares import FULL_SIZE, NEXT_SIZE
from .business import Mining, Railroading
from .horizon import Horizon


class Books(NamedTuple):
    """All that a forecast needs to know of a company."""

    business: Mining | Railroading
    price: int
    cash: float
    share_count: int
    treasury_shares: int
    pool_shares: int
    needs_train: bool
    to_earn: bool
    """In the horizon's first round, as are the next two."""
    to_buy: bool
    to_grow: bool


class Forecast(NamedTuple):
    income: float
    """Per share, with what reinvesting it adds."""
    price: float
    new_shares: float = 0
    """What the shares that it has yet to issue will be worth beyond their cost."""

    @property
    def share(self) -> float:
        return self.income + self.price


def price_rise(paid: float, price: float) -> float:
    """Rule 6.2 with soft edges, since future profits are not known to the mark."""
    if paid <= 0:
        return -1
    ratio = paid / price + 0.2
    return 3 if ratio >= 3.3 else max(0, int(ratio) - 1 + min(1, ratio % 1 / 0.3))


def price_at(market: tuple[int, ...], space: float) -> float:
    low = int(space)
    high = min(low + 1, len(market) - 1)
    return market[low] + (space - low) * (market[high] - market[low])


@lru_cache(maxsize=2048)
def forecast(horizon: Horizon, books: Books) -> Forecast:
    return _Future(horizon, books).run()


class _Future:
    def __init__(self, horizon: Horizon, books: Books) -> None:
        self.horizon, self.books, self.schedule = horizon, books, horizon.schedule
        self.market = horizon.components.economy.market
        self.business = books.business.start(horizon)
        self.space, self.price = float(self.market.index(books.price)), float(books.price)
        self.cash, self.share_count = books.cash, books.share_count
        self.treasury, self.pool = float(books.treasury_shares), books.pool_shares
        self.needs_train = books.needs_train
        self.income = self.issued = self.issue_cost = 0.0
        self.gain = 0.0
        """Per round, of the card that it last wished for."""
        self.sale_value = 0.0
        """What a holder who sees ruin coming gets in the stock round before."""

    def run(self) -> Forecast:
        books = self.books
        for place, ahead in enumerate(self.horizon.rounds):
            if ahead.after_stock_round:
                self._stock_round(place)
            wish = self._wish(place)
            if (place or books.to_earn) and not self._earn(place, wish):
                return Forecast(self.income, self.sale_value)
            if place or books.to_buy:
                wish = self._buy(place, wish)
                if self.needs_train:
                    return Forecast(self.income, self.sale_value)
                self.cash -= self.business.equip(place, self.cash, saving=wish > 0)
            self.cash -= self.business.build(place, self.cash)
            if ahead.ends_set and (place or books.to_grow) and self._may_grow(place):
                count = NEXT_SIZE[self.share_count]
                self.treasury, self.share_count = count - self.share_count, count
                self.issued += self.treasury
                self.issue_cost += self.treasury * (
                    self.price * self.horizon.money[place] + self.income
                )
        surplus = self.issued * (self.income + self.price) - self.issue_cost
        return Forecast(self.income, self.price, max(0, surplus))

    def _stock_round(self, place: int) -> None:
        late = place >= self.schedule.last_stock_round or self.treasury < 1
        sold = self.treasury * (1 if late else min(1, self.horizon.weights.uptake))
        self.cash += sold * self.price
        self.treasury -= sold
        self.pool, self.sale_value = 0, self.price / 2

    def _may_grow(self, place: int) -> bool:
        rounds = self.horizon.rounds
        if self.share_count == FULL_SIZE or self.treasury >= 1 or self.pool:
            return False
        soon = rounds[min(place + 2, len(rounds) - 1)].card
        return place < self.schedule.last_stock_round and soon.size >= 3

    def _wish(self, place: int) -> float:
        """The price of the next card if it is worth having, else 0."""
        card, life = self.horizon.rounds[place].card, self.schedule.life(place)
        if not life and not self.needs_train:
            return 0
        self.gain, price = self.business.card_offer(card, self.schedule.next_phase(place))
        stake = max(0, price - self.cash) if card is self.schedule.last_card else price
        return price if self.needs_train or self.gain * life > stake else 0

    def _earn(self, place: int, wish: float) -> bool:
        """False if that leaves it insolvent."""
        ahead = self.horizon.rounds[place]
        paid = profit = self.business.profit(ahead.phase)
        missing = wish - self.cash
        if profit <= 0:
            paid = 0
        elif 0 < missing <= profit / 2:
            paid = profit / 2
        elif missing > 0:
            may_issue = self.treasury >= 1 or self._may_grow(place)
            waits = may_issue and ahead.ends_set and place < self.schedule.last_stock_round
            if not waits and self.gain * (self.schedule.life(place) - missing // profit) > missing:
                paid = 0
        self.cash += profit - paid
        self.income += paid / self.share_count * self.horizon.money[place]
        self.space = max(0, min(len(self.market) - 1, self.space + price_rise(paid, self.price)))
        self.price = price_at(self.market, self.space)
        return self.cash >= 0

    def _buy(self, place: int, wish: float) -> float:
        """Returns the price of what it still wishes for."""
        if not 0 < wish <= self.cash:
            return wish
        self.business.take(self.horizon.rounds[place].card)
        self.cash -= wish
        self.needs_train = False
        return 0

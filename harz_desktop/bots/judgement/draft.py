"""The rest of a stock round, as a draft: each player in turn takes the share with the best rate."""

from operator import attrgetter

from ...engine.assets.shares import has_fixed_price
from ...engine.state import MiningCompany, StockRound
from .appraisal import Appraisal, Stock, free_charters
from .descriptions import FOUNDERS_SHARES
from .flotation import founders_lead, shares_taken

_THRIFT = 0.85
"""Players buy a share that brings this part of what their cash would bring if it waited."""
_SWAP_MARGIN = 1.25
"""By this factor a share's rate must beat another's for a player to swap them."""
_RATE = attrgetter("rate")


def least_rate(appraisal: Appraisal) -> float:
    """Returns the rate that a share must beat to be worth buying."""
    return max(1, _THRIFT * appraisal.money)


def sales_for(
    stocks: list[Stock], seat: int, missing: int, rate: float
) -> list[tuple[Stock, int]] | None:
    """Returns the sales that raise the missing cash for a share of this rate, or None if none pay.

    The stocks must be in the order of their rates, the best first.
    """
    sales, limit = [], rate / _SWAP_MARGIN
    for stock in reversed(stocks):
        if missing <= 0 or stock.rate >= limit:
            break
        spare = stock.holdings[seat] - stock.kept_by_president * (stock.president == seat)
        if spare > 0 and stock.worth < limit * stock.proceeds[seat]:
            count = min(spare, -(-missing // stock.proceeds[seat]))
            sales.append((stock, count))
            missing -= count * stock.proceeds[seat]
    return None if missing > 0 else sales


class Draft:
    """Plays the round out on the appraisal's stocks."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._least_rate = appraisal, least_rate(appraisal)
        position, state = appraisal.position, appraisal.position.state
        self.stocks = sorted(appraisal.stocks, key=_RATE, reverse=True)
        self.cash = [player.cash for player in state.players]
        self.gains = [0.0] * len(self.cash)
        """What each seat gains by the expected trades that a rival could forestall."""
        self.active = list(state.order)
        """The seats that will have a turn in this round, in their order."""
        self.passed: list[int] = []
        """The seats that have just passed, and get another turn only if somebody trades."""
        self._concessions = [list(player.concessions) for player in state.players]
        self._charters_left = len(free_charters(position)) if appraisal.formings else 0
        self._may_sell = state.turn > 1
        for stock in self.stocks:
            if stock.company.receivership:
                options = [stock.company.id in player.options for player in state.players]
                stock.barred = {seat for seat, has_it in enumerate(options) if not has_it}
        if isinstance(now := state.round, StockRound):
            for stock in self.stocks:
                stock.barred |= {seat for seat, name in now.sold if name == stock.company.id}
            *others, actor = position.seats_after(now.actor)
            waiting = len(others) - now.passes * (not now.acted)
            # The others would gladly end the round to make a concession lapse.
            self.passed = [seat for seat in others[waiting:] if not self._concessions[seat]]
            others = others[:waiting]
            self.active = [*others, actor] if now.buying else [actor, *others]
            for stock in self.stocks:
                if stock.company.id == now.buying:
                    self._take(actor, stock)

    def run(self) -> None:
        """Forms, founds, buys and sells until nobody wants to, and changes the worths to suit."""
        has_formed = [seat for seat in self.active if self._form(seat)]
        if (seats := self._traders(self.active)) or has_formed:
            seats = self.passed + seats
            for seat in self.passed:
                self.gains[seat] += self._form(seat)
        while seats:
            seats = self._traders(seats)
        for stock in self.stocks:
            stock.worth -= min(stock.unsold, stock.company.treasury_shares) * stock.loss_per_unsold
            if (
                stock.president is not None
                and max(stock.holdings) > stock.holdings[stock.president]
            ):
                stock.president = stock.holdings.index(max(stock.holdings))

    def _form(self, seat: int) -> float:
        """Forms the seat's mining company if it beats its mines, and returns the gain or 0."""
        stock, worths = self._appraisal.formings.get(seat), self._appraisal.mine_worths
        if not stock or not self._charters_left:
            return 0
        assert isinstance(stock.company, MiningCompany)
        gain = sum([stock.worth - worths[mine] for mine in stock.company.mines])
        if gain <= 0:
            return 0
        self.stocks = sorted([*self.stocks, stock], key=_RATE, reverse=True)
        self._charters_left -= 1
        for mine in stock.company.mines:
            del worths[mine]
        return gain

    def _traders(self, seats: list[int]) -> list[int]:
        """Gives each seat a turn, and returns those that have used it."""
        return [seat for seat in seats if self._found(seat) or self._buy(seat)]

    def _found(self, seat: int) -> bool:
        while self._concessions[seat]:
            choice = self._appraisal.foundings[self._concessions[seat].pop(0)]
            for stock in sorted(choice, key=lambda each: -self._founders_gain(seat, each)):
                cost = FOUNDERS_SHARES * stock.price
                if stock.rate > self._least_rate and self._raise(seat, cost, stock.rate):
                    self.stocks = sorted([*self.stocks, stock], key=_RATE, reverse=True)
                    self.gains[seat] -= FOUNDERS_SHARES * stock.worth - cost * self._least_rate
                    return all(self._take(seat, stock) for _ in range(FOUNDERS_SHARES))
        return False

    def _founders_gain(self, seat: int, stock: Stock) -> float:
        """Returns a figure by which the founder ranks the starting prices."""
        per_share = stock.worth - stock.price * max(self._least_rate, self.stocks[-1].rate)
        if self._may_sell:
            return per_share
        *others, _ = self._appraisal.position.seats_after(seat)
        cash = [self.cash[each] for each in (seat, *others)]
        return per_share * founders_lead(shares_taken(cash, stock.price, stock.unsold))

    def _is_better_to_come(self, stock: Stock) -> bool:
        """Tells whether a railway with a better rate is about to be founded."""
        to_come = [name for seat in self.active for name in self._concessions[seat]]
        foundings = self._appraisal.foundings
        return any(each.rate > stock.rate for name in to_come for each in foundings[name])

    def _buy(self, seat: int) -> bool:
        """Tells whether the player has bought a share, or keeps the cash for a better one."""
        too_dear = 10**9
        for stock in self.stocks:
            if stock.rate <= self._least_rate:
                break
            if not stock.unsold or seat in stock.barred or stock.price >= too_dear:
                continue
            if stock.to_float > 1 and stock.president != seat:
                continue
            if not self._may_sell and self._is_better_to_come(stock):
                return True
            if self._raise(seat, stock.price, stock.rate):
                return self._take(seat, stock)
            too_dear = stock.price
        return False

    def _take(self, seat: int, stock: Stock) -> bool:
        price = stock.price
        if self.cash[seat] < price or not stock.unsold:
            return False
        self.cash[seat] -= price
        self.gains[seat] += stock.worth - price * self._least_rate
        stock.holdings[seat] += 1
        stock.unsold -= 1
        stock.to_float -= stock.to_float > 0
        if stock.president is None and stock.company.receivership:
            stock.president, stock.barred = seat, set()
        return True

    def _raise(self, seat: int, amount: int, rate: float) -> bool:
        """Tells whether the player has this much, after selling shares of a clearly lower rate."""
        if (missing := amount - self.cash[seat]) <= 0:
            return True
        sales = sales_for(self.stocks, seat, missing, rate) if self._may_sell else None
        for stock, count in sales or ():
            self.cash[seat] += count * stock.proceeds[seat]
            self.gains[seat] -= count * (stock.worth - stock.proceeds[seat] * self._least_rate)
            stock.holdings[seat] -= count
            stock.unsold += count
            stock.barred.add(seat)
            self._lower_price(stock, count)
        return sales is not None

    def _lower_price(self, stock: Stock, steps: int) -> None:
        """Lowers the price after a sale, so that the next seller gets less and buyers pay less."""
        position = self._appraisal.position
        if not stock.company.operated or has_fixed_price(position, stock.company):
            return
        price = position.components.economy.stepped(stock.price, -steps)
        stock.worth = max(0, stock.worth - (stock.price - price) * self._least_rate / 2)
        stock.price, stock.rate = price, stock.worth / price
        # The draft sells bit by bit what a player would sell at once, so sellers keep their price.
        for seat in set(range(len(self.cash))) - stock.barred:
            stock.proceeds[seat] = price
        self.stocks = sorted(self.stocks, key=_RATE, reverse=True)

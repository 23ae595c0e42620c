"""The rest of a stock round, as a draft: each in turn takes the share with the best return."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.assets.shares import SHARES_TO_FLOAT, is_pending, presidents_minimum, sale_price
from ...engine.position import Position
from ...engine.state import Company, Railway, StockRound
from ..easy.stock import shares_to_float
from ..upgrades import sufficient_prices
from .appraiser import IDLE_SHARE, Appraiser, is_idle
from .descriptions import Ties
from .style import Style


def won(position: Position, seat: int, name: str, price: int) -> Position:
    """With this concession or option bought at the auction."""
    state = position.state
    player = state.players[seat]
    if name in state.companies:
        player = replace(player, options=(*player.options, name))
    else:
        player = replace(player, concessions=(*player.concessions, name))
    players = [*state.players]
    players[seat] = replace(player, cash=player.cash - price)
    return Position(position.components, replace(state, players=tuple(players)), position.track)


class Quote:
    """A company's shares as the draft sees them. `settle` fills in their worth."""

    def __init__(self, market: "Market", position: Position, company: Company, ties: Ties) -> None:
        self.company, self.name, self.price = company, company.id, company.price
        self.proceeds = sale_price(position, company)
        self.to_float = shares_to_float(company)
        self.kept = presidents_minimum(company)
        self.bound = is_pending(company)
        sold = replace(
            company, cash=company.cash + company.treasury_shares * company.price, treasury_shares=0
        )
        sold = replace(sold, pool_shares=0, receivership=False)
        if is_idle(company):
            company = sold = replace(sold, floated=True)
        lower = replace(sold, price=position.components.economy.stepped(company.price, -1))
        unsold = replace(company, pool_shares=0, receivership=False)
        self._tickets = [
            market.appraiser.share_ticket(position.state, each, ties)
            for each in (sold, unsold, lower if company.operated else sold)
        ]
        self.worth = self.per_unsold = self.per_sale = self.rate = 0.0

    def settle(self, worth: Sequence[float]) -> None:
        self.worth, unsold, lower = [worth[ticket] for ticket in self._tickets]
        self.per_unsold = max(0, self.worth - unsold) / max(1, self.company.treasury_shares)
        self.per_sale = max(0, self.worth - lower)
        self.rate = self.worth / self.price


class Market:
    """Values positions of one stock round, or of the auction before it."""

    def __init__(self, root: Position, style: Style) -> None:
        self.root, self.style = root, style
        self.appraiser = Appraiser(root, style)
        self._quotes: dict[tuple[Company, Ties], Quote] = {}
        self._unsettled: list[Quote] = []
        self._foundings: dict[tuple[str, int], list[Quote]] = {}
        self.quotes = self._quoted(root)
        self._settle()
        self.idle = max(1, self.appraiser.money * style.thrift)
        """What a mark becomes that is left after this round."""
        if root.state.turn == root.state.last_turn:
            self.idle = 1

    def worths(self, position: Position, out: int | None = None) -> list[float]:
        """For each seat, once the round is over. The seat that is `out` does nothing more."""
        state, appraiser = position.state, self.appraiser
        quotes, ties = self._quoted(position), appraiser.ties(position)
        mines = [
            (mine.player, appraiser.mine_ticket(state, mine.id, ties[mine.id]))
            for mine in state.mines.values()
            if mine.player is not None
        ]
        self._settle()
        worths, worth = _Draft(self, position, quotes).run(out), appraiser.worth()
        for seat, ticket in mines:
            worths[seat] += worth[ticket]
        return worths

    def foundings(self, name: str, seat: int) -> list[Quote]:
        """The railway at each starting price that pays for its route and a train."""
        if (name, seat) not in self._foundings:
            root, charter = self.root, self.root.components.railways[name]
            count, nobody = charter.starting_shares, (0,) * len(root.state.players)
            quotes = []
            for price in sufficient_prices(root, name):
                railway = Railway(
                    id=name,
                    price=price,
                    share_count=count,
                    holdings=nobody,
                    treasury_shares=count,
                    president=seat,
                    route_complete=not charter.routes,
                )
                state = replace(root.state, companies=root.state.companies | {name: railway})
                founded = Position(root.components, state, root.track)
                ties = self.appraiser.ties(founded)[name]
                quotes.append(self._quote(founded, railway, ties))
            self._settle()
            self._foundings[name, seat] = quotes
        return self._foundings[name, seat]

    def _quoted(self, position: Position) -> list[Quote]:
        ties = self.appraiser.ties(position)
        return [self._quote(position, c, ties[c.id]) for c in position.state.companies.values()]

    def _quote(self, position: Position, company: Company, ties: Ties) -> Quote:
        if (quote := self._quotes.get((company, ties))) is None:
            quote = self._quotes[company, ties] = Quote(self, position, company, ties)
            self._unsettled.append(quote)
        return quote

    def _settle(self) -> None:
        worth = self.appraiser.worth()
        while self._unsettled:
            self._unsettled.pop().settle(worth)


class _Stock:
    """One company during one draft."""

    __slots__ = ("barred", "holdings", "left", "president", "quote", "sales", "to_float")

    def __init__(self, quote: Quote) -> None:
        company = quote.company
        self.quote, self.holdings, self.president = quote, list(company.holdings), company.president
        self.left, self.to_float = company.treasury_shares + company.pool_shares, quote.to_float
        self.sales = 0
        self.barred: set[int] = set()


class _Draft:
    def __init__(self, market: Market, position: Position, quotes: list[Quote]) -> None:
        self.market, self.position, state = market, position, position.state
        self.cash = [player.cash for player in state.players]
        self.concessions = [list(player.concessions) for player in state.players]
        self.stocks = sorted(map(_Stock, quotes), key=lambda stock: -stock.quote.rate)
        self.may_sell = state.turn > 1
        sold = state.round.sold if isinstance(state.round, StockRound) else ()
        for stock in self.stocks:
            name = stock.quote.name
            if sold:
                stock.barred = {seat for seat, each in sold if each == name}
            if stock.quote.company.receivership:
                stock.barred = {n for n, p in enumerate(state.players) if name not in p.options}

    def run(self, out: int | None) -> list[float]:
        position, now = self.position, self.position.state.round
        seats = list(position.state.order)
        if isinstance(now, StockRound):
            seats = list(position.seats_after(now.actor))
            if not now.buying:
                seats.insert(0, seats.pop())
            elif now.actor != out:
                self._take(now.actor, next(s for s in self.stocks if s.quote.name == now.buying))
        seats = [seat for seat in seats if seat != out]
        while seats:
            seats = [seat for seat in seats if self._found(seat) or self._buy(seat)]
        return self._worths()

    def _found(self, seat: int) -> bool:
        while self.concessions[seat]:
            quotes = self.market.foundings(self.concessions[seat].pop(0), seat)
            rate = max(self.market.idle, self.stocks[-1].quote.rate)
            for quote in sorted(quotes, key=lambda quote: quote.price * rate - quote.worth):
                cost = (SHARES_TO_FLOAT - 1) * quote.price
                if quote.rate > self.market.idle and self._raise(seat, cost, quote.rate):
                    stock = _Stock(quote)
                    self.stocks = sorted([*self.stocks, stock], key=lambda each: -each.quote.rate)
                    self._take(seat, stock)
                    return self._take(seat, stock)
        return False

    def _buy(self, seat: int) -> bool:
        idle, short = self.market.idle, 10**9
        for stock in self.stocks:
            quote = stock.quote
            if quote.rate <= idle:
                break
            if not stock.left or seat in stock.barred or quote.price >= short:
                continue
            if stock.to_float > 1 and stock.president != seat:
                continue
            if self._raise(seat, quote.price, quote.rate):
                return self._take(seat, stock)
            short = quote.price
        return False

    def _take(self, seat: int, stock: _Stock) -> bool:
        if self.cash[seat] < stock.quote.price or not stock.left:
            return False
        self.cash[seat] -= stock.quote.price
        stock.holdings[seat] += 1
        stock.left -= 1
        stock.to_float -= 1
        if stock.president is None and stock.quote.company.receivership:
            stock.president, stock.barred = seat, set()
        return True

    def _raise(self, seat: int, amount: int, rate: float) -> bool:
        """Whether the player has this much, after selling shares that return clearly less."""
        missing, sales = amount - self.cash[seat], []
        limit = rate / self.market.style.swap_margin
        for stock in reversed(self.stocks) if self.may_sell else ():
            quote = stock.quote
            if missing <= 0 or quote.rate >= limit:
                break
            spare = stock.holdings[seat] - (quote.kept if stock.president == seat else 0)
            if spare > 0 and quote.worth < limit * quote.proceeds:
                count = min(spare, -(-missing // quote.proceeds))
                sales.append((stock, count))
                missing -= count * quote.proceeds
        if missing > 0:
            return False
        for stock, count in sales:
            self.cash[seat] += count * stock.quote.proceeds
            stock.holdings[seat] -= count
            stock.left += count
            stock.sales += count
            stock.barred.add(seat)
        return True

    def _worths(self) -> list[float]:
        idle = self.market.idle
        worths = [cash * idle for cash in self.cash]
        for stock in self.stocks:
            quote = stock.quote
            worth = quote.worth - stock.sales * quote.per_sale
            worth -= min(stock.left, quote.company.treasury_shares) * quote.per_unsold
            if stock.to_float > 0:
                worth = IDLE_SHARE * quote.price * idle
            for seat, count in enumerate(stock.holdings):
                worths[seat] += count * worth
        return worths

"""The turns worth trying in the auctions and the stock round, the most promising first."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from ...analysis.accounts import sale_proceeds
from ...analysis.previews import after
from ...analysis.trial_turn import is_legal
from ...engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    BuyShare,
    FormMiningCompany,
    FoundRailway,
    Game,
    Move,
    Pass,
    SellShares,
)
from ...engine.assets.bank import item_price
from ...engine.assets.shares import purchase_size
from ...engine.position import Position
from ...engine.state import StockRound
from ..choices import Moves, choices, decision_of, seat_of
from ..easy.consent import joins
from ..upgrades import promise_of
from . import opening
from .appraisal import Stock, appraise, free_charters
from .draft import least_rate, sales_for
from .portfolio import founding_reserve
from .weights import Weights

_ITEMS_TRIED = 5
_PURCHASES_TRIED = 3
_SALES_TRIED = 2
_FORMINGS_TRIED = 4
_SMALL_STEPS = 15
"""A raise grows by a step for each so many steps of the bid, since long duels are tedious."""


def start_auction(game: Game, weights: Weights, wide: bool) -> list[Moves]:
    ranking = opening.prices(game, weights).ranking
    items = sorted(choices(game, BuyItem), key=lambda move: ranking.index(move.item))
    if decision_of(game).may_pass:
        items = [move for move in items if _leaves_enough_to_found(game, move)]
    moves: list[Move] = [*choices(game, BidPremium), *items[: _ITEMS_TRIED * (1 + wide)]]
    return [(move,) for move in [*[Pass()] * decision_of(game).may_pass, *moves]]


def _leaves_enough_to_found(game: Game, move: BuyItem) -> bool:
    """Tells whether the buyer can still pay for the shares that each concession calls for."""
    player = game.state.players[seat_of(game)]
    concessions = len(player.concessions) + isinstance(move.item, str)
    return player.cash - item_price(game, move.item) >= founding_reserve(game, concessions)


def concession_auction(game: Game) -> list[Moves]:
    """Returns the pass, and each bid that leaves the means to use what it is for."""
    turns: list[Moves] = [(Pass(),)]
    seat = seat_of(game)
    for bid in choices(game, BidConcession):
        first_purchase = min(game.components.economy.starting_prices)
        if company := game.state.companies.get(bid.company):
            first_purchase = purchase_size(company) * company.price
        prices = decision_of(game).prices(bid)
        jump = prices[min(len(prices) - 1, bid.price // (_SMALL_STEPS * prices.step))]
        for price in jump, bid.price:
            missing = price + first_purchase - game.state.players[seat].cash
            if missing <= 0 or missing <= sale_proceeds(game, seat):
                turns.append((replace(bid, price=price),))
                break
    return turns


def stock_round(game: Game, weights: Weights, wide: bool) -> list[Moves]:
    """Returns whole turns: any sales, and then a purchase or a pass."""
    return list(dict.fromkeys(_StockTurns(game, weights, wide).turns()))


class _StockTurns:
    def __init__(self, game: Game, weights: Weights, wide: bool) -> None:
        self.game, self.seat, self.breadth = game, seat_of(game), 1 + wide
        self.appraisal = appraise([game], weights)[0]
        self.stocks = sorted(self.appraisal.stocks, key=lambda stock: -stock.rate)
        self.cash = game.state.players[self.seat].cash
        self.least_rate = least_rate(self.appraisal)

    def turns(self) -> Iterator[Moves]:
        yield from self._foundings()
        formings = _formings(self.game)[: _FORMINGS_TRIED * self.breadth]
        yield from [(move,) for move in formings]
        yield from (purchases := list(self._purchases()))
        yield from self._sales()
        # After a pass the draft would still count on these moves, so a pass could seem as good.
        is_due = formings or (purchases and self.game.round(StockRound).buying)
        if self.game.turn > 1 or not is_due:
            yield (Pass(),)

    def _foundings(self) -> Iterator[Moves]:
        for name in self.game.state.players[self.seat].concessions:
            for stock in self.appraisal.foundings[name]:
                founding = FoundRailway(name, stock.price)
                for purchase in (founding, BuyShare(name, "treasury")), (founding,):
                    if turn := self._paid_for(purchase, stock, len(purchase)):
                        yield turn
                        break

    def _purchases(self) -> Iterator[Moves]:
        """Yields the best rates, the largest gain, and shares of the player's own companies."""
        on_offer = [stock for stock in self.stocks if stock.unsold]
        best_gain = max(
            [stock for stock in on_offer if stock.price <= self.cash],
            key=lambda stock: stock.worth - stock.price * self.least_rate,
            default=None,
        )
        places = _PURCHASES_TRIED * self.breadth
        for stock in on_offer:
            is_good = places > 0 and stock.rate > 0.9 * self.least_rate
            if is_good or stock is best_gain or stock.president == self.seat:
                count = purchase_size(stock.company)
                turns = [self._paid_for((move,), stock, count) for move in _sources(stock)]
                places -= any(turns)
                yield from filter(None, turns)

    def _paid_for(self, purchase: Moves, stock: Stock, shares: int) -> Moves | None:
        """Returns the purchase after the sales that it takes, if that is legal."""
        missing = shares * stock.price - self.cash
        # A railway that does not float is of little use, so its president sells whatever it takes.
        rate = stock.rate * (1.5 if stock.to_float and stock.president == self.seat else 1)
        others = [each for each in self.stocks if each is not stock]
        if (sales := sales_for(others, self.seat, missing, rate)) is None:
            return None
        turn = (*[SellShares(each.company.id, count) for each, count in sales], *purchase)
        return turn if _can_play(self.game, turn) else None

    def _sales(self) -> Iterator[Moves]:
        """Yields sales of the weakest shares, each followed by the best purchase then in reach."""
        on_offer = [stock for stock in self.stocks if stock.unsold]
        to_beat = max([1.2 * self.least_rate, *[stock.rate / 1.1 for stock in on_offer]])
        held = [s for s in reversed(self.stocks) if s.holdings[self.seat] and s.rate < to_beat]
        for stock in held[: _SALES_TRIED * self.breadth]:
            sales = [SellShares(stock.company.id, n + 1) for n in range(stock.holdings[self.seat])]
            sales = [sale for sale in sales if is_legal(self.game, sale)]
            for sale in dict.fromkeys([*sales[-1:], *sales[: self.breadth]]):
                cash = self.cash + sale.count * stock.proceeds[self.seat]
                turns = (
                    (sale, purchase)
                    for each in on_offer
                    if each.rate > self.least_rate and each.price <= cash
                    for purchase in _sources(each)
                )
                yield next((turn for turn in turns if _can_play(self.game, turn)), (sale, Pass()))


def _sources(stock: Stock) -> list[BuyShare]:
    company = stock.company
    treasury, pool = BuyShare(company.id, "treasury"), BuyShare(company.id, "pool")
    return [treasury] * bool(company.treasury_shares) + [pool] * bool(company.pool_shares)


def _can_play(position: Position, turn: Moves) -> bool:
    for move in turn[:-1]:
        if not is_legal(position, move):
            return False
        position = after(position, move)
    return is_legal(position, turn[-1])


def _formings(game: Game) -> list[Move]:
    """Returns the pairs of mines, the best first, each with the best charter that takes it."""
    state, seat, charters = game.state, seat_of(game), free_charters(game)
    mines = [mine for mine in state.mines.values() if mine.player is not None]
    found: dict[frozenset[int], tuple[tuple[bool, int], Move]] = {}
    for own, other in permutations(mines, 2) if charters else ():
        if own.player != seat or (pair := frozenset([own.id, other.id])) in found:
            continue
        moves = [FormMiningCompany(name, own.id, other.id) for name in charters[:2]]
        if other.player != seat and (game.round(StockRound).declined or not joins(game, moves[0])):
            continue
        if move := next((move for move in moves if is_legal(game, move)), None):
            worth = promise_of(game, own) + promise_of(game, other)
            found[pair] = (other.player == seat, worth), move
    return [move for _, move in sorted(found.values(), key=lambda each: each[0], reverse=True)]

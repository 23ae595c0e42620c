"""The stock round and the auction before it: each move is judged by the draft that follows it."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from ...analysis.accounts import sale_proceeds
from ...analysis.previews import after
from ...engine import (
    BidConcession,
    BuyShare,
    FormMiningCompany,
    FoundRailway,
    Game,
    Move,
    Pass,
    SellShares,
)
from ...engine.assets.shares import purchase_size
from ...engine.state import ConcessionAuction, StockRound
from ..choices import choices, decision_of, seat_of
from ..easy.consent import joins, mines_owned
from .draft import Market, won
from .style import Plan, Style, best_first

_PURCHASES_TRIED = 4
_SALES_TRIED = 3
_FORMINGS_TRIED = 6


def _merit(worths: Sequence[float], stakes: Sequence[float]) -> float:
    return sum([worth * stake for worth, stake in zip(worths, stakes, strict=True)])


def turn(game: Game, style: Style) -> list[Plan]:
    seat, market = seat_of(game), Market(game, style)
    moves = [*_purchases(game, market), *_formings(game), *_sales(game, market)]
    if not moves:
        return [Plan([Pass()], 0)]
    now, stakes = game.round(StockRound), style.stakes(game, seat)
    # Whoever passes cannot count on another turn, unless they have done something in this one.
    if now.acted:
        goes_on = replace(now, actor=game.seats_after(seat)[0], buying=None)
        passed = market.worths(game.at(replace(game.state, round=goes_on)))
    else:
        passed = market.worths(game, out=seat)
    plans = []
    for move in moves:
        merit = _merit(market.worths(after(game, move)), stakes)
        plans.append(Plan([move], merit + style.leaning(game, move)))
    return best_first([*plans, Plan([Pass()], _merit(passed, stakes))])


def _purchases(game: Game, market: Market) -> Iterator[Move]:
    seat, found = seat_of(game), 0
    for name in game.state.players[seat].concessions:
        foundings = [FoundRailway(name, quote.price) for quote in market.foundings(name, seat)]
        yield from [move for move in foundings if game.check(move) is None]
    cash = game.state.players[seat].cash
    for quote in sorted(market.quotes, key=lambda quote: -quote.rate):
        company = quote.company
        wanted = found < _PURCHASES_TRIED and quote.rate > 0.9 * market.idle
        if quote.price <= cash and (wanted or company.president == seat):
            sources = [BuyShare(quote.name, "treasury")] * bool(company.treasury_shares)
            sources += [BuyShare(quote.name, "pool")] * bool(company.pool_shares)
            legal = [move for move in sources if game.check(move) is None]
            found += bool(legal)
            yield from legal


def _sales(game: Game, market: Market) -> Iterator[Move]:
    """Of the weakest shares, if cash or another share might do better."""
    seat, found = seat_of(game), 0
    on_offer = [q for q in market.quotes if q.company.treasury_shares + q.company.pool_shares]
    for name in game.state.players[seat].concessions:
        on_offer += market.foundings(name, seat)
    best = max([1.2 * market.idle, *[quote.rate for quote in on_offer]])
    for quote in sorted(market.quotes, key=lambda quote: quote.rate):
        if found == _SALES_TRIED or quote.rate >= best:
            return
        sales = [SellShares(quote.name, n + 1) for n in range(quote.company.holdings[seat])]
        if legal := [sale for sale in sales if game.check(sale) is None]:
            found += 1
            yield from dict.fromkeys([*legal[:3], legal[-1]])


def _formings(game: Game) -> list[Move]:
    """The pairs of the best mines, each with the best charter that takes it."""
    state, components, seat = game.state, game.components, seat_of(game)
    charters = [c for c in components.mining_companies.values() if c.id not in state.companies]
    charters.sort(key=lambda charter: -charter.bonus)
    mines = [mine for mine in state.mines.values() if mine.player is not None]
    found: dict[frozenset[int], tuple[tuple[bool, int], Move]] = {}
    for own, other in permutations(mines, 2) if charters else ():
        if own.player != seat or (pair := frozenset([own.id, other.id])) in found:
            continue
        moves = [FormMiningCompany(charter.id, own.id, other.id) for charter in charters[:2]]
        if other.player != seat and (game.round(StockRound).declined or not joins(game, moves[0])):
            continue
        if move := next((move for move in moves if game.check(move) is None), None):
            worth = sum(
                [components.mines[m.id].face_value + 100 * m.connected for m in (own, other)]
            )
            found[pair] = (other.player == seat, worth), move
    return [move for _, move in sorted(found.values(), key=lambda each: each[0])[-_FORMINGS_TRIED:]]


def with_mines_merged(game: Game, market: Market) -> Game:
    """In the stock round to come or under way, each player forms the company that gains most."""
    now = game.state.round
    for seat in game.state.order:
        if mines_owned(game, seat) > 1:
            due = game.at(replace(game.state, round=StockRound(seat, declined=1), proposal=None))
            formed = [after(due, move) for move in _formings(due)]
            choice = [game, *[game.at(replace(each.state, round=now)) for each in formed]]
            worths = [market.worths(each)[seat] for each in choice]
            game = choice[worths.index(max(worths))]
    return game


def concession(game: Game, style: Style) -> list[Plan]:
    """Winning at this bid, against leaving the item to the leader or to nobody."""
    seat, market, lot = seat_of(game), Market(game, style), game.round(ConcessionAuction).lot
    stakes = style.stakes(game, seat)
    left = won(game, lot.leader, lot.company, lot.bid) if lot else game
    plans = [Plan([Pass()], _merit(market.worths(left), stakes))]
    least = game.components.economy.concession_price
    means = game.state.players[seat].cash + sale_proceeds(game, seat)
    for bid in choices(game, BidConcession):
        # Long duels in the smallest steps try a person's patience.
        prices = decision_of(game).prices(bid)
        bid = replace(bid, price=prices[min(len(prices) - 1, bid.price // (25 * prices.step))])
        if bid.price + _first_purchase(game, bid.company) > means:
            continue
        merit = _merit(market.worths(won(game, seat, bid.company, bid.price)), stakes)
        shading = (bid.price - least) * market.idle * (1 / style.concession_bid - 1)
        plans.append(Plan([bid], merit - shading + style.leaning(game, bid)))
    return best_first(plans)


def _first_purchase(game: Game, name: str) -> int:
    """Returns the least that it costs to use the concession or the option."""
    if company := game.state.companies.get(name):
        return purchase_size(company) * company.price
    return min(game.components.economy.starting_prices)

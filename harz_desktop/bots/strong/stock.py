"""A turn in the stock round."""

from collections.abc import Iterator

from ...analysis.choices import counterpart
from ...engine import BuyShare, FormMiningCompany, FoundRailway, Game, Move, Pass, SellShares
from ...engine.assets.shares import sale_price
from ..choices import choices, may_propose, seat_of
from ..easy.consent import joins
from ..easy.stock import shares_to_float
from ..geography import TILE_EFFORT, effort_to_connect
from ..schedule import schedule
from .lookahead import Line, ranked, tried
from .market import CLEARLY_BETTER, Market, best_founding
from .valuation import Valuer

_FORMINGS_TRIED = 8
_POOR_RETURN = 0.95


def turn(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    seat, market = seat_of(game), Market(game, valuer)
    valuer.money = market.marginal
    stay = tried(valuer, seat, Pass())
    if duty := _use_rights(market, seat):
        return [duty, stay]
    plans = [*_swaps(market, seat), *[(move,) for move in _formings(game)]]
    plans += [(s,) for s in choices(game, SellShares) if market.returns[s.company] < _POOR_RETURN]
    lines = [line for plan in plans if (line := tried(valuer, seat, *plan)).merit > stay.merit]
    # Money that is not spent lies idle, so a share need not beat the marginal one.
    for move in choices(game, BuyShare):
        if market.returns[move.company] > market.idle and _floats(game, move):
            lines.append(tried(valuer, seat, move))
    valuer.money = market.idle
    return [*ranked(lines), stay]


def _floats(game: Game, move: BuyShare) -> bool:
    return shares_to_float(game.state.companies[move.company]) <= (move.source == "treasury")


def _use_rights(market: Market, seat: int) -> Line | None:
    """Float the player's railway, and use a concession or an option."""
    game = market.game
    player, steps = game.state.players[seat], list[tuple[Move, float]]()
    for company in game.state.companies.values():
        if company.president == seat and (missing := shares_to_float(company)):
            sales = market.sales_to_raise(seat, missing * company.price - player.cash, below=1e9)
            if sales is not None:
                steps.append((sales[0] if sales else BuyShare(company.id, "treasury"), 0))
    for name in player.concessions:
        if founding := best_founding(market, seat, name):
            move: Move = founding.sales[0] if founding.sales else FoundRailway(name, founding.price)
            steps.append((move, founding.surplus))
    steps += [(BuyShare(name, "pool"), 0) for name in player.options if market.returns[name] > 1]
    for move, surplus in steps:
        if game.check(move) is None:
            if surplus:
                return Line(move, surplus, game, extra=surplus)
            return tried(market.valuer, seat, move)
    return None


def _formings(game: Game) -> list[FormMiningCompany]:
    """The pairs of the best mines, each with the best charter that takes it."""
    components, pairs = game.components, dict[frozenset[int], FormMiningCompany]()
    moves = choices(game, FormMiningCompany)
    for move in sorted(moves, key=lambda move: -components.mining_companies[move.company].bonus):
        if _connects_itself(game, move.own_mine) or _connects_itself(game, move.second_mine):
            continue
        if counterpart(game, move) is None or (may_propose(game, move) and joins(game, move)):
            pairs.setdefault(frozenset([move.own_mine, move.second_mine]), move)
    ranking = sorted(pairs, key=lambda pair: -sum([components.mines[n].face_value for n in pair]))
    return [pairs[pair] for pair in ranking[:_FORMINGS_TRIED]]


def _connects_itself(game: Game, mine: int) -> bool:
    """A mine in a company lays no track, so one that needs a single tile waits for it."""
    in_time = not schedule(game).next_phase().machine_maintenance
    return in_time and 0 < effort_to_connect(game, mine) <= 2 * TILE_EFFORT


def _swaps(market: Market, seat: int) -> Iterator[tuple[Move, ...]]:
    """Selling weak shares to afford a much better one."""
    game, returns = market.game, market.returns
    companies, cash = game.state.companies, game.state.players[seat].cash
    sales = choices(game, SellShares)
    for name, wanted in companies.items() if sales else ():
        buy = BuyShare(name, "treasury" if wanted.treasury_shares else "pool")
        if wanted.price <= cash or not wanted.treasury_shares + wanted.pool_shares:
            continue
        for sale in sales:
            each = sale_price(game, companies[sale.company])
            just_enough = 0 <= cash + sale.count * each - wanted.price < each
            better = returns[sale.company] * CLEARLY_BETTER < returns[name]
            if just_enough and better and _floats(game, buy):
                copy = game.copy()
                copy.play(sale)
                if copy.state.actor == seat and copy.check(buy) is None:
                    yield sale, buy

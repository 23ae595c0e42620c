"""Bidding for the first place, for mines and for concessions."""

from ...engine import BidConcession, BidPremium, BuyItem, Game, Move, Pass
from ...engine.assets.shares import SHARES_TO_FLOAT, purchase_size
from ...engine.state import DutchAuction
from ..choices import choices, decision_of, seat_of, taste
from ..geography import TILE_EFFORT, effort_to_connect
from ..schedule import rounds_left
from .stock import expected_return, lowest_starting_price, means, railway_profit


def mine_worth(game: Game, mine: int) -> float:
    """Returns the mine's face value and about a round's earnings, more if it is easy to connect."""
    card = game.components.mines[mine]
    nearness = max(0, 1 - effort_to_connect(game, mine) / (5 * TILE_EFFORT))
    return card.face_value + card.machine_earnings[1] * (0.6 + 0.7 * nearness)


def _margin(game: Game, seed: int, item: int | str) -> float:
    if isinstance(item, str):
        return -game.components.economy.concession_price
    worth = mine_worth(game, item) * taste(seed, seat_of(game), item, 0.1)
    return worth - game.components.mines[item].face_value


def spare_cash(game: Game, mine: int) -> int:
    """Returns the highest premium that leaves the bidder the price of this mine."""
    return game.state.players[seat_of(game)].cash - game.components.mines[mine].face_value


def premium(game: Game, seed: int) -> Move:
    mines = game.components.mines
    limit = max([min(0.8 * _margin(game, seed, mine), spare_cash(game, mine)) for mine in mines])
    return next((bid for bid in choices(game, BidPremium) if bid.price < limit), Pass())


def dutch(game: Game, seed: int) -> Move:
    move = max(choices(game, BuyItem), key=lambda m: _margin(game, seed, m.item), default=None)
    if move is None:
        return Pass()
    cheap = _margin(game, seed, move.item) >= game.round(DutchAuction).premium
    return move if cheap or not decision_of(game).may_pass else Pass()


def concession(game: Game, seed: int) -> Move:
    """Bids for one concession at a time, and only with the means to float the railway alone."""
    seat = seat_of(game)
    player = game.state.players[seat]
    if player.concessions or player.options or rounds_left(game) < 3:
        return Pass()
    limits = {
        bid: _limit(game, seat, bid.company) * taste(seed, seat, bid.company, 0.15)
        for bid in choices(game, BidConcession)
        if bid.price + _outlay(game, bid.company) <= means(game, seat)
    }
    best = max(limits, key=limits.__getitem__, default=None)
    return best if best and best.price <= limits[best] else Pass()


def _outlay(game: Game, name: str) -> int:
    if company := game.state.companies.get(name):
        return purchase_size(company) * company.price
    price = lowest_starting_price(game, name)
    return SHARES_TO_FLOAT * price if price else 10**9


def _limit(game: Game, seat: int, name: str) -> float:
    if company := game.state.companies.get(name):
        return expected_return(game, company) * company.price * min(rounds_left(game), 5)
    return game.components.economy.concession_price * 0.9 + railway_profit(game, name) / 5

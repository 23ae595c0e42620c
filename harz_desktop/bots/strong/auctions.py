"""Bids, each up to a part of what the item is forecast to bring."""

from ...engine import BidConcession, BidPremium, BuyItem, Game, Pass
from ...engine.assets.bank import item_price
from ...engine.assets.shares import SHARES_TO_FLOAT, purchase_size
from ..chance import taste
from ..choices import choices, decision_of, seat_of
from ..easy.auctions import spare_cash
from .lookahead import Line, ranked
from .market import Market, best_founding
from .valuation import Valuer

_SPREAD = 0.05
"""Tastes differ a little by seed, so that games do."""


def _limit(game: Game, valuer: Valuer, seed: int, item: int | str) -> float:
    """The most to pay in the Dutch auction. A concession is of no use so early."""
    if isinstance(item, str):
        return 0
    face_value = game.components.mines[item].face_value
    worth = valuer.mine(game.state.mines[item]).share / valuer.money
    limit = face_value + valuer.weights.mine_bid * (worth - face_value)
    return limit * taste(seed, seat_of(game), item, _SPREAD)


def premium(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    """Only a bid that leaves the best mine cheaper than it would be bought without one."""
    cards = game.components.mines.values()
    margins = {card.id: _limit(game, valuer, seed, card.id) - card.face_value for card in cards}
    limit = max([min(0.8 * margin, spare_cash(game, mine)) for mine, margin in margins.items()])
    lines = [Line(Pass(), 0, game)]
    for bid in choices(game, BidPremium):
        gain = (limit - bid.price) * valuer.money
        lines.append(Line(bid, gain, game, extra=gain))
    return ranked(lines)


def dutch(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    lines = [Line(Pass(), 0, game)] if decision_of(game).may_pass else []
    for move in choices(game, BuyItem):
        gain = (_limit(game, valuer, seed, move.item) - item_price(game, move.item)) * valuer.money
        lines.append(Line(move, gain, game, extra=gain))
    return ranked(lines)


def concession(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    seat, market = seat_of(game), Market(game, valuer)
    player, lines = game.state.players[seat], [Line(Pass(), 0, game)]
    rights = len(player.concessions + player.options)
    committed = rights * SHARES_TO_FLOAT * max(game.components.economy.starting_prices)
    for bid in choices(game, BidConcession):
        if company := game.state.companies.get(bid.company):
            # Its holder may buy up to 40% before anybody else.
            count = max(purchase_size(company), company.share_count * 2 // 5)
            count = min(count, (player.cash - committed - bid.price) // company.price)
            surplus = count * company.price * (market.returns[company.id] - market.marginal)
            surplus *= count >= purchase_size(company)
        else:
            founding = best_founding(market, seat, bid.company, committed + bid.price)
            surplus = founding.surplus if founding else 0
        surplus *= valuer.weights.concession_bid * taste(seed, seat, bid.company, _SPREAD)
        gain = surplus - bid.price * market.marginal
        lines.append(Line(bid, gain, game, extra=gain))
    return ranked(lines)

"""What does it take to get a railway going?"""

from math import inf
from typing import NamedTuple

from ..engine import flow
from ..engine.assets import bank
from ..engine.assets.concessions import (
    missing_tiles,
    route_incomplete,
    smallest_needed_train,
    terrain_cost,
)
from ..engine.assets.shares import SHARES_TO_FLOAT, by_price
from ..engine.equipment import Train
from ..engine.game import Game
from ..engine.moves import BuyMachines, BuyTrain, Operator
from ..engine.position import Position
from ..engine.stage import Then
from ..engine.state import ConcessionAuction, DutchAuction, Railway, Step
from ..engine.table import Table
from ..engine.turn_order import operating_order
from .accounts import accounts
from .planning import ScratchMap, first_outfit
from .previews import at_step


def route_cost(position: Position, railway: str) -> int:
    """What the railway still has to pay for its concession route: terrain and refunds."""
    if not route_incomplete(position, railway):
        return 0
    tiles = sum([terrain_cost(position, tile.hex) for tile in missing_tiles(position, railway)])
    return tiles + position.state.refunds.get(railway, 0)


class FirstTrain(NamedTuple):
    train: Train
    price: int


class StartingPrice(NamedTuple):
    """What one starting price would mean for a new railway."""

    price: int
    to_float: int
    """What the shares cost that float it."""
    capital: int
    left: list[int]
    """What is left of the capital after the route, for each of the prospectus's trains."""
    may_buy_first: list[Operator]
    """The operators that would come before it and could buy a card, in their order."""
    must_buy_first: list[str]
    """Those of them that still need their first train."""
    cheapest: int
    """The index of the cheapest train that is left once they have theirs."""


class Prospectus(NamedTuple):
    """What a railway that is not yet founded would need and earn."""

    route: int
    refunds: int
    """The part of the route's cost that pays back what other builders were refunded."""
    needs_train: bool
    cards_left: int | None
    """How many cards of the first train's size are left, or None if there is any number."""
    trains: list[FirstTrain]
    """The bank's next train, and then those that it must buy if others take those cards."""
    profit: int
    """The profit per turn with the first of `trains`, on today's map with the route built."""
    starts: list[StartingPrice]

    def floated_with(self, cash: int) -> list[int]:
        """Returns the starting prices at which a player with this cash can float it alone."""
        return [start.price for start in self.starts if start.to_float <= cash]


def prospectus(game: Game, railway: str) -> Prospectus:
    """Returns what a railway not yet founded would need and earn (rules 5.6, 7.4 and 10.4)."""
    economy, outfit = game.components.economy, first_outfit(game, railway)
    route, needs_train = route_cost(game, railway), smallest_needed_train(game, railway) > 0
    rivals = _card_buyers(game, railway)
    needy = [name for name in game.state.companies if _must_buy_train(game, name)]

    def size_after(cards: int) -> int:
        return max(outfit.trains[0], economy.card(game.state.cards_gone + cards)[0].size)

    cards_left = next(left for card, left in bank.cards_left(game) if card.size == size_after(0))
    most_cards = max(cards_left or 0, len(needy)) if needs_train and rivals else 0
    sizes = sorted({size_after(cards) for cards in range(most_cards + 1)})
    trains = [FirstTrain(Train(size), economy.price(Train(size))) for size in sizes]
    starts = []
    for price in economy.starting_prices:
        capital = game.components.railways[railway].starting_shares * price
        left = [capital - route - train.price * needs_train for train in trains]
        # A new marker goes under those on its space, so an equal price runs first (rule 5.9).
        may = [rival for rival, its_price in rivals.items() if needs_train and its_price >= price]
        must = [name for name in needy if name in may]
        cheapest = sizes.index(size_after(len(must)))
        starts.append(
            StartingPrice(price, SHARES_TO_FLOAT * price, capital, left, may, must, cheapest)
        )
    refunds = game.state.refunds.get(railway, 0)
    profit = accounts(ScratchMap.of(game).equipped(outfit), railway).profit
    return Prospectus(route, refunds, needs_train, cards_left, trains, profit, starts)


def _must_buy_train(game: Game, name: str) -> bool:
    company = game.state.companies[name]
    pending = isinstance(company, Railway) and company.floated and company.concession_pending
    return pending and smallest_needed_train(game, name) > 0


def _card_buyers(game: Game, railway: str) -> dict[Operator, float]:
    """Returns who else could buy a card in the next operating round, with their share prices.

    Mines come first, whatever the prices. A railway that has yet to float counts as a buyer,
    and one whose concession is held or on offer counts at the highest starting price.
    """
    state, railways = game.state, game.components.railways
    buyers: dict[Operator, float] = {}
    for operator in operating_order(game):
        if isinstance(operator, int) and _can_buy_card(game, operator):
            buyers[operator] = inf
    for company in by_price(game):
        starting = isinstance(company, Railway) and company.concession_pending
        if starting or _can_buy_card(game, company.id):
            buyers[company.id] = company.price
    coming: list[int | str] = [name for player in state.players for name in player.concessions]
    if isinstance(state.round, DutchAuction | ConcessionAuction):
        coming += state.round.items
    for name in railways:
        if name in coming and name != railway and name not in state.companies:
            buyers[name] = max(game.components.economy.starting_prices)
    return dict(sorted(buyers.items(), key=lambda buyer: -buyer[1]))


def _can_buy_card(game: Game, operator: Operator) -> bool:
    """Whether it could buy the bank's next card after keeping all that it may of its profit."""
    table = Table(at_step(game, operator, Step.PAYOUT, accounts(game, operator).profit))
    if flow.STAGES[Step.PAYOUT].finish(table, forced=True) is not Then.NEXT_STEP:
        return False
    choices = flow.STAGES[Step.EQUIPMENT].choices(at_step(table, operator, Step.EQUIPMENT))
    return any(isinstance(move, BuyTrain | BuyMachines) for move in choices)

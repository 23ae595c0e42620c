"""What the network says that each share, mine and mark in a position is worth."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ...analysis.trial_turn import formed_by
from ...engine.assets.shares import SHARES_TO_FLOAT, presidents_minimum, sale_price
from ...engine.moves import FormMiningCompany, Operator
from ...engine.position import Position
from ...engine.state import Company, ConcessionAuction, Mine, OperatingRound, Railway
from ..upgrades import promise_of, sufficient_prices
from .descriptions import CASH_AMOUNT, Describer
from .weights import Array, Weights


class Stock:
    """One company's shares, with their worth. A draft changes their holders and their price."""

    __slots__ = (
        "barred",
        "company",
        "holdings",
        "kept_by_president",
        "loss_per_unsold",
        "president",
        "price",
        "proceeds",
        "rate",
        "to_float",
        "unsold",
        "worth",
    )

    def __init__(self, position: Position, company: Company) -> None:
        self.company, self.president = company, company.president
        self.holdings = list(company.holdings)
        self.unsold = company.treasury_shares + company.pool_shares
        self.to_float = 0
        """How many shares must still be bought before it floats."""
        if type(company) is Railway and not company.floated:
            self.to_float = SHARES_TO_FLOAT - company.share_count + company.treasury_shares
        self.price = company.price
        self.proceeds = [sale_price(position, company)] * len(self.holdings)
        """What each seat gets for a share."""
        self.kept_by_president = presidents_minimum(company)
        self.barred: set[int] = set()
        """The seats that may not buy it in this round."""
        self.worth = 0.0
        """What a share brings by the end. Before a stock round ends, as if all were sold."""
        self.loss_per_unsold = 0.0
        """What `worth` loses for each share that stays in the treasury."""
        self.rate = 0.0
        """What a mark spent on a share brings by the end."""


class Appraisal:
    """The shares, mines and cash of one position. `appraise` fills in their worths."""

    def __init__(self, position: Position) -> None:
        self.position = position = _with_lot_sold(position)
        self._describer = describer = Describer(position)
        self.clock, state = describer.clock, position.state
        self.is_trading = not isinstance(state.round, OperatingRound)
        self.stocks = [Stock(position, company) for company in state.companies.values()]
        self.foundings: dict[str, list[Stock]] = {
            name: [Stock(position, each) for each in _as_founded(position, name, seat)]
            for seat, player in enumerate(state.players)
            for name in player.concessions
            if self.is_trading
        }
        """For each concession in a player's hand, the railway at each sensible starting price."""
        self.mines = [mine for mine in state.mines.values() if mine.player is not None]
        self.mine_worths: dict[int, float] = {}
        self._formed = _as_formed(position, self.mines) if self.is_trading else []
        self.formings = {each.president: Stock(there, each) for there, each in self._formed}
        """For each seat that may form a mining company alone, the best that it could form."""
        self.money = 1.0
        """What a mark brings by the end, if it waits for the next stock round."""
        self._all_stocks = self.stocks + [each for all_ in self.foundings.values() for each in all_]

    def rows(self) -> list[Array]:
        """Returns the descriptions whose worths `take` expects, in the same order."""
        describer = self._describer
        rows = [describer.cash(), *map(describer.mine, self.mines)]
        for stock in self._all_stocks:
            company = stock.company
            if not self.is_trading:
                rows.append(describer.share(company))
                continue
            if company.pool_shares or company.receivership:
                company = replace(company, pool_shares=0, receivership=False)
            if left := company.treasury_shares:
                raised = company.cash + left * company.price
                rows.append(describer.share(replace(company, cash=raised, treasury_shares=0)))
            if not stock.to_float:
                rows.append(describer.share(company))
        return rows + [Describer(there).share(company) for there, company in self._formed]

    def take(self, worths: list[float]) -> None:
        """Hands each thing the worth that the network has found for its rows."""
        state, each_worth = self.position.state, iter(worths[1 + len(self.mines) :])
        if state.turn != state.last_turn:
            self.money = max(1, worths[0] / CASH_AMOUNT)
        self.mine_worths = {mine.id: worths[row] for row, mine in enumerate(self.mines, 1)}
        for stock in (*self._all_stocks, *self.formings.values()):
            stock.worth = worth = next(each_worth)
            stock.rate = worth / stock.price
            if self.is_trading and (left := stock.company.treasury_shares) and not stock.to_float:
                stock.loss_per_unsold = max(0, worth - next(each_worth)) / left
        if state.turn == state.last_turn and self.clock.rounds == 1:
            self._count_as_scored(self.clock.have_earned)

    def _count_as_scored(self, things: Sequence[Operator]) -> None:
        """Sets what has earned for the last time to its final score, which needs no estimate."""
        for stock in self.stocks:
            if stock.company.id in things:
                stock.worth = stock.company.price
        for mine in self.mines:
            if mine.id in things:
                self.mine_worths[mine.id] = self.position.components.mines[mine.id].face_value


def appraise(positions: Sequence[Position], weights: Weights) -> list[Appraisal]:
    """Appraises all the positions with one run of the network."""
    appraisals = [Appraisal(position) for position in positions]
    rows = [appraisal.rows() for appraisal in appraisals]
    counts = [len(each) for each in rows]
    clocks = np.array([appraisal.clock.amounts() for appraisal in appraisals], np.float64)
    things = np.concatenate([row for each in rows for row in each]).reshape(sum(counts), -1)
    worths = weights.worths(np.concatenate([things, clocks.repeat(counts, axis=0)], 1)).tolist()
    start = 0
    for appraisal, count in zip(appraisals, counts, strict=True):
        appraisal.take(worths[start : start + count])
        start += count
    return appraisals


def _with_lot_sold(position: Position) -> Position:
    """Returns the position as it would be if the highest bid for a concession or option stood."""
    state = position.state
    if not isinstance(now := state.round, ConcessionAuction) or not (lot := now.lot):
        return position
    buyer = state.players[lot.leader]
    if lot.company in state.companies:
        buyer = replace(buyer, options=(*buyer.options, lot.company))
    else:
        buyer = replace(buyer, concessions=(*buyer.concessions, lot.company))
    players = list(state.players)
    players[lot.leader] = replace(buyer, cash=buyer.cash - lot.bid)
    return Position(position.components, replace(state, players=tuple(players)), position.track)


def _as_formed(position: Position, independent: list[Mine]) -> list[tuple[Position, Company]]:
    """Returns the company of each player's two best mines, in the position that it leads to."""
    components, formed = position.components, list[tuple[Position, Company]]()
    charters = free_charters(position)
    ranked = sorted(independent, key=lambda mine: -promise_of(position, mine)) if charters else []
    for seat in range(len(position.state.players)):
        own = [mine.id for mine in ranked if mine.player == seat]
        if position.state.turn == 1:
            firsts = {each.first_turn_mine for each in components.mining_companies.values()}
            own = sorted(own, key=lambda mine: mine not in firsts) if firsts & set(own) else []
        pairs = [(own[0], second) for second in own[1:]]
        moves = (FormMiningCompany(name, *pair) for pair in pairs for name in charters)
        for move in moves:
            if there := formed_by(position, seat, move):
                formed.append((there, there.state.companies[move.company]))
                break
    return formed


def free_charters(position: Position) -> list[str]:
    """Returns the mining companies that nobody has formed, the one with the best bonus first."""
    charters = sorted(position.components.mining_companies.values(), key=lambda each: -each.bonus)
    return [charter.id for charter in charters if charter.id not in position.state.companies]


def _as_founded(position: Position, name: str, seat: int) -> list[Railway]:
    charter = position.components.railways[name]
    return [
        Railway(
            id=name,
            price=price,
            share_count=charter.starting_shares,
            holdings=(0,) * len(position.state.players),
            treasury_shares=charter.starting_shares,
            president=seat,
            route_complete=not charter.routes,
        )
        for price in sufficient_prices(position, name)
    ]

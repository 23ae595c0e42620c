"""Each thing that a player can own, as a row of amounts. No row tells a name."""

from enum import IntEnum

from ...analysis.founding import route_cost
from ...engine.assets.concessions import smallest_needed_train
from ...engine.assets.finances import fixed_earnings
from ...engine.assets.shares import FULL_SIZE, has_fixed_price
from ...engine.position import Position
from ...engine.state import Company, Mine, MiningCompany, Railway, State
from ..geography import effort_to_connect
from ..survey import Survey, survey
from .business import DETAILS, Business, Era, mining, railroading
from .clock import Clock

Row = list[float]
Ties = tuple[float, ...]
"""What the owner or president has besides."""

_NO_DETAILS = (0.0,) * DETAILS
_NO_BUSINESS = Business(0, 0, 0, 0, 0, 0, 0, 0, _NO_DETAILS)
_NO_TIES: Ties = (0.0,) * 6

CASH, INCOME = 500, 50
"""The amounts that the rows of plain money stand for."""


class Kind(IntEnum):
    RAILWAY = 0
    MINING_COMPANY = 1
    STATE_RAILWAY = 2
    MINE = 3
    CASH = 4
    INCOME = 5
    """So much in each operating round from this one on."""


_KINDS = [[float(kind == each) for each in Kind] for kind in Kind]


class Describer:
    """For positions that have the map and the time of its own."""

    def __init__(self, position: Position, gone: float) -> None:
        self.position, self.clock = position, Clock(position, gone)
        self.components = components = position.components
        later = components.economy.phase_index[self.clock.later_phase.id]
        self._era = Era(components, position.state.phase, later, self.clock.card.size)
        self._railways: dict[str, tuple[Survey, int, int, int]] = {}
        self._efforts: dict[int, int] = {}

    def money(self, kind: Kind) -> Row:
        return self._row(kind, _NO_BUSINESS, 0, 0, 1, 0, 0, False, (0, 0, 0, 0, 0), _NO_TIES)

    def mine(self, mine: Mine, to_come: bool, ties: Ties) -> Row:
        business = mining(self._era, (mine,), (self._effort(mine),), 0)
        value = self.components.mines[mine.id].face_value
        more = 0, 0, min(8, self._effort(mine) / 100), 0, 0
        return self._row(Kind.MINE, business, value, mine.cash, 2, 0, 0, to_come, more, ties)

    def share(self, state: State, company: Company, to_come: bool, ties: Ties) -> Row:
        cash = company.cash
        more: tuple[float, ...]
        if isinstance(company, MiningCompany):
            kind, charter = Kind.MINING_COMPANY, self.components.mining_companies[company.id]
            mines = tuple([state.mines[number] for number in company.mines])
            business = mining(self._era, mines, tuple(map(self._effort, mines)), charter.bonus)
            room = charter.room[company.share_count] - len(mines)
            more = company.receivership, 0, 0, room, charter.most_mines - len(mines)
        elif isinstance(company, Railway):
            kind, (network, local, placed, cost) = Kind.RAILWAY, self._railway(company.id)
            trains = tuple(sorted([train.size for train in company.trains]))
            business = railroading(self._era, network, trains, company.diesel, local)
            markers = self.components.railways[company.id].markers[company.share_count]
            needs = company.concession_pending * smallest_needed_train(self.position, company.id)
            cash -= 0 if company.route_complete else cost
            more = company.receivership, needs, placed, markers - placed, markers
        else:
            kind, profit = Kind.STATE_RAILWAY, fixed_earnings(self.position, company.id)
            business = _NO_BUSINESS._replace(profit=profit, later_profit=profit, last_profit=profit)
            more = has_fixed_price(self.position, company), 0, 0, 0, 0
        shares = company.share_count, company.treasury_shares, company.pool_shares
        return self._row(kind, business, company.price, cash, *shares, to_come, more, ties)

    def _row(
        self,
        kind: Kind,
        business: Business,
        price: int,
        cash: float,
        count: int,
        treasury: int,
        pool: int,
        to_come: bool,
        more: tuple[float, ...],
        ties: Ties,
    ) -> Row:
        profit, later, last, gain, last_gain, potential, card, last_card, details = business
        rounds, capital = self.clock.rounds - (not to_come), cash + treasury * price
        may_grow = count < FULL_SIZE and not treasury + pool and kind < Kind.STATE_RAILWAY
        per_price = 1 / price if price else 0
        return [
            *_KINDS[kind],
            to_come,
            price,
            1 / count,
            treasury / count,
            pool / count,
            may_grow,
            may_grow * price,
            cash,
            min(cash, 300),
            min(cash, 1500) / count,
            capital,
            profit,
            later,
            last,
            gain,
            last_gain,
            potential,
            profit / count,
            profit / count * to_come,
            profit / count * rounds,
            last / count * rounds,
            gain / count * rounds,
            potential / count * rounds,
            _within(profit * per_price, -1, 4),
            _within(potential * per_price, -1, 5),
            _within(cash - card, -150, 50),
            _within(cash + profit - card, -300, 100),
            _within(capital + profit - card, -600, 300),
            _within(cash + profit - last_card, -600, 100),
            _within(capital + 2 * profit - last_card, -900, 300),
            _within(cash + profit, -50, 50),
            _within(capital + later, -100, 150),
            *(details if kind is Kind.RAILWAY else _NO_DETAILS),
            *(_NO_DETAILS if kind is Kind.RAILWAY else details),
            *more,
            *ties,
        ]

    def _effort(self, mine: Mine) -> int:
        if mine.connected:
            return 0
        if mine.id not in self._efforts:
            self._efforts[mine.id] = effort_to_connect(self.position, mine.id)
        return self._efforts[mine.id]

    def _railway(self, name: str) -> tuple[Survey, int, int, int]:
        """Its network, its local train, its markers on the map, and what its route costs."""
        if name not in self._railways:
            position, charter = self.position, self.components.railways[name]
            home = position.track.faces[charter.homes[0]].stops[0]
            self._railways[name] = (
                survey(position, name),
                home.value(position.phase.colour) * charter.local_train,
                len(position.markers_of(name)) or len(charter.homes),
                route_cost(position, name),
            )
        return self._railways[name]


def _within(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def ties_of(position: Position) -> dict[int | str, Ties]:
    """For each company and independent mine. Money and equipment flow to the larger stake."""
    state, components = position.state, position.components
    seats = len(state.players)
    mines, faces, rooms = [0] * seats, [0] * seats, [0] * seats
    for mine in state.mines.values():
        if mine.player is not None:
            mines[mine.player] += 1
            faces[mine.player] += components.mines[mine.id].face_value
    stakes: list[tuple[Company, int, float]] = []
    for company in state.companies.values():
        if (seat := company.president) is not None:
            unsold = company.treasury_shares + company.pool_shares
            stake = (company.holdings[seat] + unsold / seats) / company.share_count
            stakes.append((company, seat, stake))
            if isinstance(company, MiningCompany):
                rooms[seat] += components.mining_companies[company.id].most_mines
                rooms[seat] -= len(company.mines)
    ties: dict[int | str, Ties] = dict.fromkeys(state.companies, _NO_TIES)
    for company, seat, stake in stakes:
        sisters = [
            theirs - stake
            for other, president, theirs in stakes
            if president == seat and other is not company and type(other) is type(company)
        ]
        gap = max(sisters, default=0)
        ties[company.id] = stake, len(sisters), gap, mines[seat], faces[seat], rooms[seat]
    for mine in state.mines.values():
        if (seat := mine.player) is not None:
            ties[mine.id] = 1, 0, 0, mines[seat], faces[seat], rooms[seat]
    return ties

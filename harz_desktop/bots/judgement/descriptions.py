"""Each thing that a player can own, as a row of amounts for the network. No row tells a name."""

from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ...analysis.founding import route_cost
from ...engine.assets.concessions import smallest_needed_train
from ...engine.assets.finances import fixed_earnings
from ...engine.assets.shares import FULL_SIZE, has_fixed_price
from ...engine.position import MapKey, Position
from ...engine.state import Company, Mine, MiningCompany, Railway
from ..geography import effort_to_connect
from ..survey import survey
from .business import Business, Era, mining, railroading
from .clock import Clock
from .weights import Array

FOUNDERS_SHARES = 2
"""The shares that a founder may buy in the first turn (rule 5.6)."""
CASH_AMOUNT = 500
"""The marks that the description of cash stands for."""
_NO_BUSINESS = Business()


class OperatorKind(IntEnum):
    RAILWAY = 0
    MINING_COMPANY = 1
    STATE_RAILWAY = 2
    MINE = 3
    CASH = 4


class Ties(NamedTuple):
    """What the owner or president has besides. Money and equipment flow to the larger stake."""

    stake: float = 0
    sisters: int = 0
    """The president's other companies of this kind."""
    sisters_lead: float = 0
    """By how much the largest stake in a sister exceeds the stake in this company."""
    independent_mines: int = 0
    their_face_value: int = 0
    room_for_mines: int = 0


_NO_TIES = Ties()
_NO_MINES: tuple[Mine, ...] = ()


class Describer:
    """Describes the things of one position, and companies that might be in it."""

    def __init__(self, position: Position) -> None:
        self.position, self.clock = position, Clock(position)
        refunds = tuple(position.state.refunds.items())
        self._rows = _rows_for(
            position.map_key, refunds, position.next_card.size, self.clock.rounds
        )
        components, seats = position.components, len(position.state.players)
        self._mines, self._face_values, self._rooms = [0] * seats, [0] * seats, [0] * seats
        self._stakes: dict[tuple[int, type], dict[str, float]] = {}
        for mine in position.state.mines.values():
            if mine.player is not None:
                self._mines[mine.player] += 1
                self._face_values[mine.player] += components.mines[mine.id].face_value
        for company in position.state.companies.values():
            if (seat := company.president) is not None:
                self._stakes.setdefault((seat, type(company)), {})[company.id] = _stake(company)
                if type(company) is MiningCompany:
                    most = components.mining_companies[company.id].most_mines
                    self._rooms[seat] += most - len(company.mines)

    def cash(self) -> Array:
        return self._rows.cash

    def mine(self, mine: Mine) -> Array:
        """Describes an independent mine."""
        assert mine.player is not None
        key = mine, mine.id not in self.clock.have_earned, self._ties(mine.player, 1, [])
        if (row := self._rows.known.get(key)) is None:
            row = self._rows.known[key] = self._rows.mine(self.position, *key)
        return row

    def share(self, company: Company) -> Array:
        """Describes one share of the company."""
        ties, mines = _NO_TIES, _NO_MINES
        if (seat := company.president) is not None:
            stakes = self._stakes.get((seat, type(company)), {})
            sisters = [stake for name, stake in stakes.items() if name != company.id]
            ties = self._ties(seat, stakes.get(company.id) or _founders_stake(company), sisters)
        if type(company) is MiningCompany:
            mines = tuple(map(self.position.state.mines.__getitem__, company.mines))
        key = company, mines, company.id not in self.clock.have_earned, ties
        if (row := self._rows.known.get(key)) is None:
            row = self._rows.known[key] = self._rows.share(self.position, *key)
        return row

    def _ties(self, seat: int, stake: float, sisters: list[float]) -> Ties:
        lead = max(sisters) - stake if sisters else 0
        own = self._mines[seat], self._face_values[seat], self._rooms[seat]
        return Ties._make((stake, len(sisters), lead, *own))


def _stake(company: Company) -> float:
    """Returns the president's part of the company, with a fair part of its unsold shares."""
    unsold = (company.treasury_shares + company.pool_shares) / len(company.holdings)
    return (company.holdings[company.president or 0] + unsold) / company.share_count


def _founders_stake(company: Company) -> float:
    """Returns the stake in a railway that is yet to be founded, after the founder's first turn."""
    fair_part = (company.share_count - FOUNDERS_SHARES) / len(company.holdings)
    return (FOUNDERS_SHARES + fair_part) / company.share_count


class _Rows:
    """Makes the rows of all positions with one map, phase, size of card and number of rounds."""

    def __init__(self, position: Position, card_size: int, rounds: int) -> None:
        self._rounds = rounds
        self._efforts: dict[int, int] = {}
        self._era = Era(position.components, position.state.phase, card_size)
        self.known: dict[object, Array] = {}

    @cached_property
    def cash(self) -> Array:
        nothing = Company(id="", price=0, share_count=1, holdings=())
        return self._row(OperatorKind.CASH, nothing, _NO_BUSINESS, False, (0, 0, 0, 0, 0), _NO_TIES)

    def mine(self, position: Position, mine: Mine, yet_to_earn: bool, ties: Ties) -> Array:
        effort, card = self._effort(position, mine), position.components.mines[mine.id]
        # Its owner gets half of each profit, as from one share of two.
        as_company = Company(
            id="", price=card.face_value, share_count=2, holdings=(), cash=mine.cash
        )
        business = mining(self._era, (mine,), (effort,), 0)
        extras = 0, 0, min(8, effort / 100), 0, 0
        return self._row(OperatorKind.MINE, as_company, business, yet_to_earn, extras, ties)

    def share(
        self,
        position: Position,
        company: Company,
        mines: tuple[Mine, ...],
        yet_to_earn: bool,
        ties: Ties,
    ) -> Array:
        components, name, owed = position.components, company.id, 0
        if isinstance(company, MiningCompany):
            kind, charter = OperatorKind.MINING_COMPANY, components.mining_companies[name]
            efforts = tuple([self._effort(position, mine) for mine in mines])
            business = mining(self._era, mines, efforts, charter.bonus)
            room = charter.room[company.share_count] - len(mines)
            extras = int(company.receivership), 0, 0, room, charter.most_mines - len(mines)
        elif isinstance(company, Railway):
            kind, railway = OperatorKind.RAILWAY, components.railways[name]
            home = position.track.faces[railway.homes[0]].stops[0]
            local_train = home.value(position.phase.colour) * railway.local_train
            trains = tuple(sorted([train.size for train in company.trains]))
            network = survey(position, name)
            business = railroading(
                self._era, network, company.last_run, trains, company.diesel, local_train
            )
            placed = len(position.markers_of(name)) or len(railway.homes)
            markers = railway.markers[company.share_count]
            needs = company.concession_pending * smallest_needed_train(position, name)
            owed = 0 if company.route_complete else route_cost(position, name)
            extras = int(company.receivership), needs, placed, markers - placed, markers
        else:
            kind, profit = OperatorKind.STATE_RAILWAY, fixed_earnings(position, name)
            business = Business(profit, profit, profit)
            extras = int(has_fixed_price(position, company)), 0, 0, 0, 0
        return self._row(kind, company, business, yet_to_earn, extras, ties, owed)

    def _effort(self, position: Position, mine: Mine) -> int:
        if not mine.connected and mine.id not in self._efforts:
            self._efforts[mine.id] = effort_to_connect(position, mine.id)
        return 0 if mine.connected else self._efforts[mine.id]

    def _row(
        self,
        kind: OperatorKind,
        company: Company,
        business: Business,
        yet_to_earn: bool,
        extras: tuple[float, ...],
        ties: Ties,
        owed: int = 0,
    ) -> Array:
        price, count, cash = company.price, company.share_count, company.cash - owed
        profit, rounds = business.profit, self._rounds - (not yet_to_earn)
        capital = cash + company.treasury_shares * price
        unsold = company.treasury_shares + company.pool_shares
        may_grow = count < FULL_SIZE and not unsold and kind < OperatorKind.STATE_RAILWAY
        per_price, per_share_to_the_end = 1 / price if price else 0, rounds / count
        details = [business.details, _NO_BUSINESS.details][
            :: 1 if kind is OperatorKind.RAILWAY else -1
        ]
        kinds = [0] * len(OperatorKind)
        kinds[kind] = 1
        amounts = [
            *kinds,
            yet_to_earn,
            price,
            1 / count,
            company.treasury_shares / count,
            company.pool_shares / count,
            may_grow,
            may_grow * price,
            cash,
            min(cash, 300),
            min(cash, 1500) / count,
            capital,
            profit,
            business.later_profit,
            business.last_profit,
            business.next_card_gain,
            business.largest_card_gain,
            business.potential,
            profit / count,
            profit / count * yet_to_earn,
            profit * per_share_to_the_end,
            business.last_profit * per_share_to_the_end,
            business.next_card_gain * per_share_to_the_end,
            business.potential * per_share_to_the_end,
            # How far a payout moves the price, and how near cards and insolvency are.
            _within(profit * per_price, -1, 4),
            _within(business.potential * per_price, -1, 5),
            _within(cash - business.next_card_price, -150, 50),
            _within(cash + profit - business.next_card_price, -300, 100),
            _within(capital + profit - business.next_card_price, -600, 300),
            _within(cash + profit - business.largest_card_price, -600, 100),
            _within(capital + 2 * profit - business.largest_card_price, -900, 300),
            _within(cash + profit, -50, 50),
            _within(capital + business.later_profit, -100, 150),
            *details[0],
            *details[1],
            *extras,
            *ties,
        ]
        return np.array(amounts, np.float64)


@lru_cache(maxsize=16)
def _rows_for(map_key: MapKey, refunds: object, card_size: int, rounds: int) -> _Rows:
    """Returns the rows that such positions share. The refunds owed only tell them apart."""
    return _Rows(map_key.position, card_size, rounds)


def _within(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value

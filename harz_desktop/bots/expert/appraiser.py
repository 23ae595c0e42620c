"""What each player's property becomes by the end, from the learned worth of each thing."""

from collections.abc import Iterable, Sequence

import numpy as np

from ...engine.moves import Operator
from ...engine.position import Position
from ...engine.state import Company, MiningCompany, OperatingRound, Railway, State
from .descriptions import CASH, INCOME, Describer, Kind, Row, Ties, ties_of
from .network import Array
from .style import Style

IDLE_SHARE = 0.5
"""What a share of a railway that has not floated is worth, as a part of its price in cash."""
_Holding = tuple[int, Sequence[int]]
"""The ticket of a thing, and how many of it each seat has."""


def is_idle(company: Company) -> bool:
    return isinstance(company, Railway) and not company.floated


class Appraiser:
    """Values positions near its own: on the same map, and before the next turn begins.

    Asking for a thing gives a ticket, and `worth` answers all tickets with one run of the network.
    """

    def __init__(self, root: Position, style: Style, turn_over: bool = True) -> None:
        self.root, self.network = root, style.network
        self._done: Sequence[Operator] = ()
        self._gone = 0.0
        if isinstance(now := root.state.round, OperatingRound):
            self._done = now.order[: now.order.index(now.actor) + turn_over]
            self._gone = len(self._done) / len(now.order)
        self._ties = ties_of(root)
        self._describers = [Describer(root, self._gone)]
        self._times = {(root.state.phase, root.state.cards_gone): 0}
        self._tickets: dict[object, int] = {}
        self._rows: list[Row] = []
        self._row_times: list[int] = []
        self._worth: list[float] = []
        self._holdings: dict[tuple[Operator, int], _Holding | None] = {}
        seats = range(len(root.state.players))
        self._alone = [[int(seat == each) for each in seats] for seat in seats]

    def worth(self) -> list[float]:
        """By ticket."""
        if (known := len(self._worth)) < len(self._rows):
            clocks = np.array([describer.clock.figures for describer in self._describers])
            new = self.network.worth(self._rows[known:], clocks[self._row_times[known:]])
            self._worth += new.tolist()
        return self._worth

    @property
    def money(self) -> float:
        """What a mark becomes that waits for the next stock round."""
        ticket = self.money_ticket(Kind.CASH)
        return self._money(self.worth()[ticket])

    @property
    def income(self) -> float:
        """What a mark in each operating round becomes, this one included."""
        ticket = self.money_ticket(Kind.INCOME)
        return self.worth()[ticket] / INCOME

    def _money(self, worth: float) -> float:
        state = self.root.state
        return 1 if state.turn == state.last_turn else max(1, worth / CASH)

    def worths(self) -> Array:
        """For each seat, in its own position."""
        worths: Array = self._totals([0])[0]
        for company in filter(is_idle, self.root.state.companies.values()):
            worths += IDLE_SHARE * company.price * self.money * np.array(company.holdings)
        return worths

    def gains(self, positions: Sequence[Position], timing: float = 1) -> Array:
        """For each position and seat, against its own position.

        `timing` is how much it counts that a card which leaves the bank changes all other things.
        """
        root, nobody = self.root.state, [0] * len(self._alone)
        tickets, amounts, starts = list[int](), list[Sequence[int]](), list[int]()
        times = [self._time(position) for position in positions]
        for position, time in zip(positions, times, strict=True):
            state, ties = position.state, self.ties(position)
            starts.append(len(tickets))
            tickets.append(self.money_ticket(Kind.CASH, time))
            amounts.append(nobody)
            for thing in self._changed(state, ties):
                if before := self._own_holding(thing, time):
                    tickets.append(before[0])
                    amounts.append([-count for count in before[1]])
                if holding := self._holding(state, thing, ties, time):
                    tickets.append(holding[0])
                    amounts.append(holding[1])
        shifts: Array | int = 0
        if timing and any(times):
            totals = self._totals(range(len(self._describers)))
            shifts = timing * (totals - totals[0])[times]
        worth = np.array(self.worth())[tickets]
        changes = np.add.reduceat(worth[:, None] * np.array(amounts), starts)
        rates = np.array([self._money(each) for each in worth[starts]])
        cash = np.array([[player.cash for player in each.state.players] for each in positions])
        cash -= [player.cash for player in root.players]
        gains: Array = changes + shifts + rates[:, None] * cash
        return gains

    def _totals(self, times: Sequence[int]) -> Array:
        """For each time and seat, of all things in its own position."""
        money = [self.money_ticket(Kind.CASH, time) for time in times]
        things = [[self._own_holding(thing, time) for thing in self._ties] for time in times]
        worth = np.array(self.worth())
        cash = np.array([player.cash for player in self.root.state.players])
        totals = []
        for ticket, holdings in zip(money, things, strict=True):
            tickets, amounts = zip(*filter(None, holdings), strict=True)
            totals.append(worth[list(tickets)] @ amounts + self._money(worth[ticket]) * cash)
        return np.array(totals)

    def _own_holding(self, thing: Operator, time: int) -> _Holding | None:
        if (key := (thing, time)) not in self._holdings:
            known = thing in self._ties
            root = self.root.state
            self._holdings[key] = self._holding(root, thing, self._ties, time) if known else None
        return self._holdings[key]

    def _changed(self, state: State, ties: dict[Operator, Ties]) -> Iterable[Operator]:
        root = self.root.state
        changed: dict[Operator, None] = {}
        if ties is not self._ties:
            changed = {thing: None for thing in ties if ties[thing] != self._ties.get(thing)}
        for name, company in state.companies.items():
            if company is not root.companies.get(name):
                changed[name] = None
        for number, mine in state.mines.items() if state.mines is not root.mines else ():
            if mine is not root.mines[number]:
                changed[number] = changed[mine.company or number] = None
        return changed

    def _holding(
        self, state: State, thing: Operator, ties: dict[Operator, Ties], time: int
    ) -> _Holding | None:
        if isinstance(thing, int):
            if (seat := state.mines[thing].player) is None:
                return None
            return self.mine_ticket(state, thing, ties[thing], time), self._alone[seat]
        company = state.companies[thing]
        if is_idle(company):
            return None
        return self.share_ticket(state, company, ties[thing], time), company.holdings

    def ties(self, position: Position) -> dict[int | str, Ties]:
        state, root = position.state, self.root.state
        same_owners = state.mines is root.mines or all(
            mine.player == root.mines[number].player for number, mine in state.mines.items()
        )
        if same_owners and len(state.companies) == len(root.companies):
            return self._ties
        return ties_of(position)

    def money_ticket(self, kind: Kind, time: int = 0) -> int:
        if (ticket := self._tickets.get(key := (time, kind))) is None:
            return self._add(key, self._describers[time].money(kind), time)
        return ticket

    def share_ticket(self, state: State, company: Company, ties: Ties, time: int = 0) -> int:
        mines = [state.mines[n] for n in company.mines] if type(company) is MiningCompany else ()
        if (ticket := self._tickets.get(key := (time, company, ties, *mines))) is None:
            row = self._describers[time].share(state, company, self._comes(company.id), ties)
            return self._add(key, row, time)
        return ticket

    def mine_ticket(self, state: State, number: int, ties: Ties, time: int = 0) -> int:
        mine = state.mines[number]
        if (ticket := self._tickets.get(key := (time, mine, ties))) is None:
            return self._add(
                key, self._describers[time].mine(mine, self._comes(number), ties), time
            )
        return ticket

    def _comes(self, operator: Operator) -> bool:
        return operator not in self._done

    def _add(self, key: object, row: Row, time: int) -> int:
        self._tickets[key] = len(self._rows)
        self._rows.append(row)
        self._row_times.append(time)
        return len(self._rows) - 1

    def _time(self, position: Position) -> int:
        """Only a card or a phase moves the clock on."""
        state = position.state
        if (key := (state.phase, state.cards_gone)) not in self._times:
            self._times[key] = len(self._describers)
            self._describers.append(Describer(position, self._gone))
        return self._times[key]

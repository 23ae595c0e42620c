"""What a played game teaches: rows that describe things, each with what became of the thing."""

from collections.abc import Iterable
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harz_desktop.bots.expert.appraiser import is_idle
from harz_desktop.bots.expert.descriptions import CASH, INCOME, Describer, Kind, Row, ties_of
from harz_desktop.engine import Event, Game, Move, events, flow
from harz_desktop.engine.position import Position
from harz_desktop.engine.state import OperatingRound
from harz_desktop.engine.table import Table

Experience = dict[str, NDArray[Any]]
"""For each row: its `figures`, the `next` row of the same thing or -1, the marks that it `paid`
until then, and the `stock_rounds` that were left to invest them in."""

_Thing = int | str
_CASH, _INCOME = "cash", "income"
_FULL_LOOKS = 0.15
"""The part of all turns after which everything is described, and not only the operator."""


class _Watcher(Table):
    """Describes the position as each operating turn begins."""

    def __init__(self, start: Game, seed: int) -> None:
        super().__init__(start)
        self.rng = Random(seed)
        self.rows: list[Row] = []
        self.next: list[int] = []
        self.paid: list[float] = []
        self.turns: list[int] = []
        self.latest: dict[_Thing, list[int]] = {}
        """The rows that wait for a thing's next."""

    def emit(self, event: Event) -> None:
        match event:
            case events.TurnStarted():
                self._describe()
            case events.ProfitPaid(operator=int()):
                self._pay(event.operator, event.paid)
            case events.ProfitPaid(operator=str(name)):
                self._pay(name, event.paid / self.state.companies[name].share_count)
            case events.MineBought():
                self._end(event.mine, event.price)
            case events.MineClosed():
                self._end(event.mine, event.amount)
            case events.MiningCompanyFormed():
                rows = [row for mine in event.mines for row in self.latest.pop(mine, [])]
                self.latest[event.company] = rows
            case events.Insolvent():
                self._end(event.company, 0)
            case events.RoundStarted(round=now) if not isinstance(now, OperatingRound):
                self._end(_CASH, CASH)
            case events.GameEnded():
                self._end(_CASH, CASH)
                for company in self.state.companies.values():
                    self._end(company.id, company.price)
                for card in self.components.mines.values():
                    self._end(card.id, card.face_value)

    def _pay(self, thing: _Thing, amount: float) -> None:
        for row in self.latest.get(thing, ()):
            self.paid[row] += amount

    def _end(self, thing: _Thing, amount: float) -> None:
        self._pay(thing, amount)
        self.latest.pop(thing, None)

    def _describe(self) -> None:
        position, now = (
            Position(self.components, self.state, self.track),
            self.round(OperatingRound),
        )
        state, done = position.state, now.order[: now.order.index(now.actor)]
        if now.actor == self.components.state_railway.id:
            full = True
        else:
            full = not done or self.rng.random() < _FULL_LOOKS
        describer, ties = Describer(position, len(done) / len(now.order)), ties_of(position)
        rows: dict[_Thing, Row] = {}
        if full:
            rows = {_CASH: describer.money(Kind.CASH), _INCOME: describer.money(Kind.INCOME)}
        for thing in ties if full else [each for each in done[-1:] if each in ties]:
            if isinstance(thing, int):
                rows[thing] = describer.mine(state.mines[thing], thing not in done, ties[thing])
            elif not is_idle(company := state.companies[thing]):
                rows[thing] = describer.share(state, company, thing not in done, ties[thing])
        for thing, row in rows.items():
            for earlier in self.latest.get(thing, ()):
                self.next[earlier] = len(self.rows)
            self.latest[thing] = [len(self.rows)]
            self.rows.append(row + describer.clock.figures)
            self.next.append(-1)
            self.paid.append(0)
            self.turns.append(state.turn)
        if now.actor == self.components.state_railway.id:
            self._pay(_INCOME, INCOME)


def experience(start: Game, moves: Iterable[Move], seed: int) -> Experience:
    watcher = _Watcher(start, seed)
    for move in moves:
        flow.apply(watcher, move)
        flow.settle(watcher)
    return {
        "figures": np.array(watcher.rows, np.float16),
        "next": np.array(watcher.next, np.int32),
        "paid": np.array(watcher.paid, np.float32),
        "stock_rounds": watcher.state.turn - np.array(watcher.turns, np.int8),
    }

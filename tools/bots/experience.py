"""What a played game teaches: what became of each thing, and the positions on the way."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from harz_desktop.analysis.review.turns import is_bidding
from harz_desktop.bots.judgement.descriptions import CASH_AMOUNT, Describer
from harz_desktop.bots.judgement.opening import is_opening
from harz_desktop.bots.judgement.weights import Array
from harz_desktop.engine import Event, events, flow
from harz_desktop.engine.position import Position
from harz_desktop.engine.state import GameOver, OperatingRound, State
from harz_desktop.engine.table import Table

from .games import Played, new_game

_Thing = int | str
_CASH = "cash"
_FULL_LOOKS = 0.15
"""The part of all turns after which everything is described, and not only the last operator."""
_MOVES_APART = 30


class Experience(NamedTuple):
    """What one game teaches. The first four fields have an entry for each description."""

    descriptions: NDArray[Any]
    following: NDArray[Any]
    """The place of the same thing's next description, or -1."""
    paid: NDArray[Any]
    """What the thing paid its owner until then."""
    stock_rounds: NDArray[Any]
    """How many stock rounds were left in which to invest that."""
    states: list[State]
    """The end of the start auction, and then positions at about even distances."""
    last_turn: int
    scores: Sequence[int]


class _Watcher(Table):
    """Describes things as each operating turn begins, and credits them with what they pay."""

    def __init__(self, start: Position, rng: Random) -> None:
        super().__init__(start)
        self._rng = rng
        self.descriptions: list[Array] = []
        self.following: list[int] = []
        self.paid: list[float] = []
        self.turns: list[int] = []
        self._latest: dict[_Thing, list[int]] = {}
        """The places of the descriptions that wait for a thing's next."""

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
                places = [place for mine in event.mines for place in self._latest.pop(mine, [])]
                self._latest[event.company] = places
            case events.Insolvent():
                self._end(event.company, 0)
            case events.RoundStarted(round=now) if not isinstance(now, OperatingRound):
                self._end(_CASH, CASH_AMOUNT)
            case events.GameEnded():
                self._end(_CASH, CASH_AMOUNT)
                for company in self.state.companies.values():
                    self._end(company.id, company.price)
                for card in self.components.mines.values():
                    self._end(card.id, card.face_value)

    def _pay(self, thing: _Thing, amount: float) -> None:
        for place in self._latest.get(thing, ()):
            self.paid[place] += amount

    def _end(self, thing: _Thing, amount: float) -> None:
        self._pay(thing, amount)
        self._latest.pop(thing, None)

    def _describe(self) -> None:
        state, now = self.state, self.round(OperatingRound)
        describer = Describer(Position(self.components, state, self.track))
        rows: dict[_Thing, Array] = {}
        things = describer.clock.have_earned[-1:]
        if not things or now.actor == now.order[-1] or self._rng.random() < _FULL_LOOKS:
            things, rows[_CASH] = now.order, describer.cash()
        for thing in things:
            if isinstance(thing, str):
                rows[thing] = describer.share(state.companies[thing])
            elif state.mines[thing].player is not None:
                rows[thing] = describer.mine(state.mines[thing])
        clock = np.array(describer.clock.amounts())
        for thing, row in rows.items():
            for earlier in self._latest.get(thing, ()):
                self.following[earlier] = len(self.descriptions)
            self._latest[thing] = [len(self.descriptions)]
            self.descriptions.append(np.concatenate([row, clock]))
            self.following.append(-1)
            self.paid.append(0)
            self.turns.append(state.turn)


def experience(played: Played, seed: int) -> Experience:
    rng, states = Random(seed), list[State]()
    watcher, due = _Watcher(new_game(len(played.scores)), rng), 0
    for number, move in enumerate(played.moves):
        flow.apply(watcher, move)
        flow.settle(watcher)
        # The value counts a standing bid as won, so later bids would look like its errors.
        is_due = number >= due and not (is_opening(watcher) or is_bidding(watcher))
        if is_due and not isinstance(watcher.state.round, GameOver):
            states.append(watcher.state)
            due = number + rng.randrange(1, 2 * _MOVES_APART)
    return Experience(
        descriptions=np.array(watcher.descriptions, np.float16),
        following=np.array(watcher.following, np.int32),
        paid=np.array(watcher.paid, np.float32),
        stock_rounds=watcher.state.turn - np.array(watcher.turns, np.int8),
        states=states,
        last_turn=watcher.state.turn,
        scores=played.scores,
    )

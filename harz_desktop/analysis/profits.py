"""What has each mine, company and hex earned in a game?"""

from collections.abc import Sequence

from ..engine import Event, Game, Move
from ..engine.assets.finances import fixed_profit
from ..engine.events import Earned, RoundStarted, RoutesRun
from ..engine.network.railway_map import operating_map
from ..engine.network.revenue import takings
from ..engine.replay import Cue, opening, replay
from ..engine.state import State
from ..engine.table import Table


class Profit(Event, frozen=True):
    operator: int | str
    amount: int


class HexIncome(Event, frozen=True):
    hex: str
    amount: int


class RoundOpening(Event, frozen=True):
    state: State
    """The state before anybody acts in the round."""


class _ProfitTable(Table):
    """A table that also emits the profit of each mine and the income of each hex."""

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, Earned):
            super().emit(Profit(event.operator, event.amount - event.maintenance))
            if event.operator in self.components.mining_companies:
                for mine in self.mines_of(event.operator):
                    super().emit(Profit(mine, fixed_profit(self, mine)))
        elif isinstance(event, RoutesRun):
            for each in takings(operating_map(self), event.routes):
                super().emit(HexIncome(each.stop.hex, each.amount))
        elif isinstance(event, RoundStarted):
            super().emit(RoundOpening(self.state))


def play_with_profits(game: Game, move: Move) -> list[Event]:
    """Plays the move as `Game.play` does, and returns this module's events among the usual."""
    return game.play_on(_ProfitTable(game), move)


def events_with_profits(start: Game, moves: Sequence[tuple[Cue, Move]]) -> list[Event]:
    """Replays recorded moves, and returns this module's events among the usual."""
    table, outcome = _ProfitTable(start), opening(start)
    events: list[Event] = []
    for cue, move in moves:
        outcome = replay(table, outcome, cue, move)
        events[len(events) - outcome.retracted :] = outcome.events
    return events

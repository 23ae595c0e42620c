"""What has each mine and company earned in a game?"""

from collections.abc import Sequence

from ..engine import Event, Game, Move
from ..engine.assets.finances import fixed_profit
from ..engine.events import Earned
from ..engine.replay import Cue, opening, replay
from ..engine.table import Table


class Profit(Event, frozen=True):
    operator: int | str
    amount: int


class _Itemising(Table):
    """Notes each mine's part of a company's profit, which only the moment of earning tells."""

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, Earned):
            super().emit(Profit(event.operator, event.amount - event.maintenance))
            if event.operator in self.components.mining_companies:
                for mine in self.mines_of(event.operator):
                    super().emit(Profit(mine, fixed_profit(self, mine)))


def events_with_profits(start: Game, moves: Sequence[tuple[Cue, Move]]) -> list[Event]:
    table, outcome = _Itemising(start), opening(start)
    events: list[Event] = []
    for cue, move in moves:
        outcome = replay(table, outcome, cue, move)
        events[len(events) - outcome.retracted :] = outcome.events
    return events

"""Worth, prices and earnings along a line of play, at the end of each round."""

from collections import Counter
from dataclasses import dataclass, field

from ..engine import events
from ..engine.assets.finances import net_worth
from ..engine.moves import Operator
from ..engine.position import Position
from ..engine.replay import RoundKey, round_ends, round_key
from ..engine.state import OperatingRound, Round, State
from ..records.node import START
from ..records.record import Record


@dataclass
class RoundResult:
    turn: int
    round: Round
    node: int = START
    """The move that ended the round, or its last so far."""
    worth: list[int] = field(default_factory=list)
    prices: dict[str, int] = field(default_factory=dict)
    earnings: dict[Operator, int] = field(default_factory=dict)
    """What each operator earned, less maintenance."""
    income: Counter[int] = field(default_factory=Counter)
    """What was paid out to each seat."""

    @property
    def operating(self) -> bool:
        return isinstance(self.round, OperatingRound)

    def close(self, node: int, position: Position) -> None:
        state = position.state
        self.node = node
        self.worth = [net_worth(position, seat) for seat in range(len(state.players))]
        self.prices = {company.id: company.price for company in state.companies.values()}


KnownEnds = dict[int, list[tuple[RoundKey, State]]]
"""The rounds that each move of one record ended, by its id. They are slow to find."""


def history(record: Record, end: int, known: KnownEnds | None = None) -> list[RoundResult]:
    """Returns the result of every round up to the move `end`. The last may be unfinished."""
    known = {} if known is None else known
    start = record.game_at(START)
    now = RoundResult(start.state.turn, start.state.round)
    rounds: dict[RoundKey, RoundResult] = {round_key(now.turn, now.round): now}
    for node, happened in record.entries(end):
        was = now
        for event in happened:
            if isinstance(event, events.RoundStarted):
                now = RoundResult(event.turn, event.round)
                # An edit may start a round anew, or leave one before anybody has acted in it.
                rounds.pop(key := round_key(now.turn, now.round), None)
                rounds[key] = now
            elif isinstance(event, events.Earned):
                now.earnings[event.operator] = event.amount - event.maintenance
            elif isinstance(event, events.ProfitPaid):
                now.income.update(dict(enumerate(event.received)))
        if now is not was:
            if node.id not in known:
                before, outcome = record.game_before(node.id), record.outcome(node.id)
                known[node.id] = list(round_ends(before, outcome))
            for key, state in known[node.id]:
                if key in rounds:
                    rounds[key].close(node.id, Position(start.components, state))
    now.close(end, record.game_at(end))
    return [each for each in rounds.values() if each.worth]

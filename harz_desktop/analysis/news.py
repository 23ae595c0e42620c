"""Where did this turn begin, and what has happened since the player's last one?"""

from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from ..engine.changes import Edit
from ..engine.events import Beginning, Event, ProfitPaid, TurnStarted
from ..engine.state import OperatingRound, State, Step, StockRound
from ..records import Record
from ..records.node import START, Node


class Happening(NamedTuple):
    """What one move brought about, up to the start of another turn or round."""

    node: int
    events: list[Event]


class News(NamedTuple):
    """What has happened between a player's last turn and their present one."""

    seat: int
    start: int
    """The move that ended its last turn."""
    end: int
    """The position at which the seat's present turn began."""
    happenings: list[Happening]
    before: State
    after: State

    @property
    def events(self) -> list[Event]:
        return [event for each in self.happenings for event in each.events]

    def old_price(self, company: str) -> int | None:
        """Returns the company's earlier price, or None if that has not moved."""
        old, new = (state.companies.get(company) for state in (self.before, self.after))
        return old.price if old and new and old.price != new.price else None

    def shares_gained(self, company: str, seat: int) -> int:
        old, new = (state.companies.get(company) for state in (self.before, self.after))
        return (new.holdings[seat] if new else 0) - (old.holdings[seat] if old else 0)

    @property
    def dividends(self) -> int:
        """What the seat has been paid out since its last turn."""
        return sum(each.received[self.seat] for each in self.events if isinstance(each, ProfitPaid))

    @property
    def new_phase(self) -> bool:
        return self.before.phase != self.after.phase


def turn_start(record: Record, node: int) -> int:
    """Returns the move after which the turn of `node` began. An edit begins a turn anew."""
    while node != START and _is_mid_turn(record, node):
        node = record.nodes[node].parent
    return node


def news(record: Record) -> News | None:
    """Returns what has happened since the deciding player's last turn, or None if nothing has."""
    decision = record.game.decision
    if decision is None or (seat := decision.player) is None:
        return None
    end = record.current if decision.proposal else turn_start(record, record.current)
    happenings: list[Happening] = []
    for node, events in record.backwards(end):
        if node == START or _chosen_by(record, record.nodes[node], seat):
            break
        happenings[:0] = _split(node, events)
    outcome = record.outcome(node)
    before = outcome.unsettled
    happenings[:0] = _split(node, _beyond_the_turn(before, events, outcome.own_events))
    if all(isinstance(event, TurnStarted) for each in happenings for event in each.events):
        return None
    return News(seat, node, end, happenings, before, record.outcome(end).state)


def _is_mid_turn(record: Record, node: int) -> bool:
    outcome = record.outcome(node)
    current = outcome.state.round
    if isinstance(record.nodes[node].move, Edit):
        return False
    if outcome.state.proposal:
        return True
    if isinstance(current, OperatingRound):
        return not any(isinstance(event, TurnStarted) for event in outcome.events)
    return isinstance(current, StockRound) and current.acted


def _chosen_by(record: Record, node: Node, seat: int) -> bool:
    """Whether a move ends the seat's news: an edit, or a move that it chose in its own turn."""
    if isinstance(node.move, Edit):
        return True
    if node.follows or node.step is Step.CONSENT or node.actor is None:
        return False
    if (named := node.seat) is not None:
        return named == seat
    return record.game_at(node.parent).controller(node.actor) == seat


def _beyond_the_turn(after_move: State, events: list[Event], own: int) -> list[Event]:
    """Returns a move's events without those that still belong to the mover's turn."""
    if isinstance(after_move.round, OperatingRound) or any(map(_begins, events[:own])):
        return list(dropwhile(lambda event: not _begins(event), events))
    return events[own:]


def _begins(event: Event) -> bool:
    return isinstance(event, Beginning)


def _split(node: int, events: list[Event]) -> Iterator[Happening]:
    cuts = [place for place, event in enumerate(events) if not place or _begins(event)]
    for start, end in zip(cuts, [*cuts[1:], len(events)], strict=False):
        yield Happening(node, events[start:end])

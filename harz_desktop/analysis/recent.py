"""What has happened lately?"""

from collections.abc import Iterator
from itertools import takewhile

from ..engine.events import Earned, Event, ProfitPaid, TurnStarted
from ..records import Record
from ..records.node import START


def turn_so_far(record: Record) -> list[Event]:
    """The events of the present operating turn."""
    return [*takewhile(lambda event: not isinstance(event, TurnStarted), _backwards(record))][::-1]


def last_payouts(record: Record) -> dict[str, int]:
    """What each company paid out when it last earned, the parts that stay in the bank included."""
    waiting = {id for id, company in record.game.state.companies.items() if company.operated}
    paid = {}
    for event in takewhile(lambda _: waiting, _backwards(record)):
        if isinstance(event, ProfitPaid | Earned) and event.operator in waiting:
            paid[str(event.operator)] = event.paid if isinstance(event, ProfitPaid) else 0
            waiting.remove(str(event.operator))
    return paid


def _backwards(record: Record) -> Iterator[Event]:
    node, retracted = record.current, 0
    while node != START:
        outcome = record.outcome(node)
        yield from reversed(outcome.events[: len(outcome.events) - retracted])
        node, retracted = record.nodes[node].parent, outcome.retracted

"""What has happened lately?"""

from collections.abc import Iterator
from itertools import takewhile

from ..engine.events import Earned, Event, ProfitPaid, RoutesRun, TurnStarted
from ..engine.moves import Route
from ..records import Record


def turn_so_far(record: Record) -> list[Event]:
    """The events of the present operating turn."""
    events = _latest_first(record)
    return [*takewhile(lambda event: not isinstance(event, TurnStarted), events)][::-1]


def last_payouts(record: Record) -> dict[str, int]:
    """What each company paid out when it last earned, the parts that stay in the bank included."""
    waiting = {id for id, company in record.game.state.companies.items() if company.operated}
    paid = {}
    for event in takewhile(lambda _: waiting, _latest_first(record)):
        if isinstance(event, ProfitPaid | Earned) and event.operator in waiting:
            paid[str(event.operator)] = event.paid if isinstance(event, ProfitPaid) else 0
            waiting.remove(str(event.operator))
    return paid


def last_run(record: Record, railway: str, node: int) -> tuple[Route, ...]:
    """The routes of its latest turn up to this move, which are none if it did not run then."""
    for _, events in record.backwards(node):
        if any(isinstance(event, Earned) and event.operator == railway for event in events):
            runs = [each for each in events if isinstance(each, RoutesRun)]
            return next((run.routes for run in runs if run.company == railway), ())
    return ()


def _latest_first(record: Record) -> Iterator[Event]:
    return (event for _, events in record.backwards(record.current) for event in reversed(events))

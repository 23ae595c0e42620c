"""What has happened lately?"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..engine import Game
from ..engine.events import Earned, Event, ProfitPaid, RoundStarted, RoutesRun, TurnStarted
from ..engine.moves import Operator, Route
from ..engine.state import OperatingRound, Railway
from ..records import Record


class MadeRun(NamedTuple):
    """The routes of a run that has been made."""

    routes: tuple[Route, ...] = ()
    sizes: tuple[int, ...] = ()
    """The sizes of the trains that the railway had then."""


class OperatingResult(NamedTuple):
    """What a mine or company made in one operating round, and how much of it was paid out."""

    profit: int
    paid: int


def turn_so_far(record: Record) -> list[Event]:
    """The events of the present operating turn."""
    events = _latest_first(record)
    return [*takewhile(lambda event: not isinstance(event, TurnStarted), events)][::-1]


def round_results(
    record: Record, most: int | None = None
) -> dict[tuple[int, int], dict[Operator, OperatingResult]]:
    """Returns the results of the last operating rounds by turn and number, the earliest first."""
    rounds: dict[tuple[int, int], dict[Operator, OperatingResult]] = {}
    results: dict[Operator, OperatingResult] = {}
    for event in takewhile(lambda _: len(rounds) != most, _latest_first(record)):
        if isinstance(event, ProfitPaid):
            results[event.operator] = OperatingResult(event.paid + event.kept, event.paid)
        elif isinstance(event, Earned):
            results.setdefault(event.operator, OperatingResult(event.amount - event.maintenance, 0))
        elif isinstance(event, RoundStarted) and isinstance(event.round, OperatingRound):
            rounds.setdefault((event.turn, event.round.number), results)
            results = {}
    return dict(reversed(rounds.items()))


def last_run(record: Record, railway: str, node: int) -> MadeRun:
    """Returns the run of a railway's latest turn up to a move. It may have no routes."""
    for made, events in record.backwards(node):
        if any(isinstance(event, Earned) and event.operator == railway for event in events):
            for run in events:
                if isinstance(run, RoutesRun) and run.company == railway:
                    return MadeRun(run.routes, train_sizes(record.game_before(made), railway))
            break
    return MadeRun()


def train_sizes(game: Game, operator: Operator) -> tuple[int, ...]:
    """Returns the sizes of a railway's trains, in the order in which routes index them."""
    company = game.state.companies.get(str(operator))
    return tuple(train.size for train in company.trains) if isinstance(company, Railway) else ()


def _latest_first(record: Record) -> Iterator[Event]:
    return (event for _, events in record.backwards(record.current) for event in reversed(events))

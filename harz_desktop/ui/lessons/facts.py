"""What a lesson can ask about a game."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct, field

from ...engine import Game
from ...engine.assets.finances import fixed_profit
from ...engine.events import Earned, RoutesRun
from ...engine.moves import Operator
from ...engine.network.railway_map import RailwayMap
from ...engine.network.revenue import revenue
from ...records import Record

LEARNER = 0
"""The seat of the person who takes the lesson."""
_Event = TypeVar("_Event")


def _profit(game: Game, company: str) -> int:
    routes = game.best_run(company).revenue if company in game.components.railways else 0
    return (routes or 0) + fixed_profit(game, company)


def _latest(record: Record, kind: type[_Event]) -> list[_Event]:
    """Returns the events of this kind since the start, the latest first."""
    events = [event for entry in record.entries(record.current) for event in entry.events]
    return [event for event in reversed(events) if isinstance(event, kind)]


def _last_run(record: Record, railway: str) -> int:
    return next((run.amount for run in _latest(record, RoutesRun) if run.company == railway), 0)


def _last_diesel_run(record: Record, railway: str) -> int:
    routes = next((run.routes for run in _latest(record, RoutesRun) if run.company == railway), ())
    diesel = [route for route in routes if route.train is None]
    return revenue(RailwayMap(record.game, railway), diesel)


def _maintenance_paid(record: Record, operator: Operator) -> int:
    return sum(each.maintenance for each in _latest(record, Earned) if each.operator == operator)


def _marker_on(game: Game, hex_id: str) -> str | None:
    return next((marker.railway for marker in game.markers if marker.hex == hex_id), None)


def _inactive_markers(game: Game, railway: str) -> int:
    return sum(not marker.active for marker in game.markers_of(railway))


def _lead(game: Game) -> int:
    scores = list(game.scores.values())
    return scores.pop(LEARNER) - max(scores)


_WORKED_OUT: dict[str, Callable[[Record, Any], Any]] = {
    "profit": lambda record, company: _profit(record.game, company),
    "last_run": _last_run,
    "last_diesel_run": _last_diesel_run,
    "maintenance_paid": _maintenance_paid,
    "marker_on": lambda record, hex_id: _marker_on(record.game, hex_id),
    "inactive_markers": lambda record, railway: _inactive_markers(record.game, railway),
    "shares": lambda record, company: record.game.companies[company].holdings[LEARNER],
    "lead": lambda record, _: _lead(record.game),
}


class Condition(Struct, frozen=True, forbid_unknown_fields=True):
    fact: str
    """A key of `_WORKED_OUT`, or else a field of a `MineView` or a `CompanyView`."""
    of: Operator | tuple[Operator, ...] = ""
    """The mine, company or hex that it is about. Of several, the largest value counts."""
    equals: bool | int | str | tuple[int, ...] | None = field(name="is", default=None)
    at_least: int | None = None
    below: int | None = None

    def value(self, record: Record) -> Any:
        subjects = self.of if isinstance(self.of, tuple) else [self.of]
        return max(self._value_for(record, each) for each in subjects)

    def holds(self, record: Record) -> bool:
        value = self.value(record)
        return (
            (self.equals is None or value == self.equals)
            and (self.at_least is None or value >= self.at_least)
            and (self.below is None or value < self.below)
        )

    def _value_for(self, record: Record, subject: Operator) -> Any:
        if work_out := _WORKED_OUT.get(self.fact):
            return work_out(record, subject)
        game = record.game
        view = game.mines[subject] if isinstance(subject, int) else game.companies[subject]
        return getattr(view, self.fact)

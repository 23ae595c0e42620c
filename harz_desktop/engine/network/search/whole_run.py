"""Trains and diesel together. Only the markers that they keep active tie one to the other."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...moves import Route, Run
from ...state import StopId
from ..railway_map import RailwayMap
from .branching import Search, SearchGoal
from .effort import Effort, Report
from .part import NoSuchRun, RunPart


class BestRun(NamedTuple):
    run: Run
    """The run with its revenue, and its routes in an order that earns it."""
    proven: bool
    """No run earns more."""


def best_run(
    view: RailwayMap,
    *,
    pinned: Sequence[Route] = (),
    keep_active: Collection[StopId] = (),
    budget: int | None = None,
    report: Report | None = None,
) -> BestRun:
    """The run that earns most and, of those, keeps most markers active.

    It has the `pinned` routes and visits the `keep_active` stops, or `NoSuchRun` is raised.
    `report` gets each better run, and None every few milliseconds. Once it returns False, or
    after `budget` steps, the search ends as soon as it has a legal run. To end it at once, raise
    an exception in `report`.
    """
    effort = Effort(budget, report)
    run = _WholeRun(view, pinned, keep_active, effort).best()
    return BestRun(run, not effort.cut_short)


class _WholeRun:
    def __init__(
        self, view: RailwayMap, pinned: Sequence[Route], keep: Collection[StopId], effort: Effort
    ) -> None:
        self._trains = RunPart(view, pinned, diesel=False)
        self._diesel = RunPart(view, pinned, diesel=True)
        self._keep = set(keep)
        self._markers = {stop for stop in view.own_stops if not view.always_active(stop)}
        self._watched = self._markers | self._keep
        self._scale = len(self._markers) + 1
        """One M outweighs all markers."""
        self._effort = effort
        self._best: tuple[int, int] | None = None

    def best(self) -> Run:
        for by_diesel in self._diesel_options():
            self._add_trains(by_diesel)
        if self._best is None:
            raise NoSuchRun
        return self._run(*self._best)

    def _diesel_options(self) -> Iterator[int]:
        """Yields the diesel's best run, then each next best that visits another watched stop.

        Nearly always the first visits all that the diesel can.
        """
        diesel = self._diesel
        bonuses = self._each_visiting(diesel, self._markers)
        needs, to_beat = list(diesel.concessions), None
        while True:
            goal = SearchGoal(self._scale, bonuses, needs, to_beat)
            chosen = Search(diesel.earnings, goal, self._effort).best(diesel.pinned)
            if chosen is None:
                return
            yield chosen
            visited = diesel.visited(chosen, self._watched)
            elsewhere = diesel.fleet.visiting(self._watched - visited)
            if not elsewhere or (self._best and self._effort.gives_up()):
                return
            needs.append(elsewhere)
            if self._keep <= visited:
                # The trains are free already, so earning less cannot pay.
                to_beat = diesel.earnings.total(chosen) * self._scale - 1

    def _add_trains(self, by_diesel: int) -> None:
        trains = self._trains
        visited = self._diesel.visited(by_diesel, self._watched)
        goal = SearchGoal(
            self._scale,
            self._each_visiting(trains, self._markers - visited),
            trains.concessions + self._each_visiting(trains, self._keep - visited),
            self._score(*self._best) - self._score(by_diesel, 0) if self._best else None,
        )
        found = partial(self._improve, by_diesel)
        Search(trains.earnings, goal, self._effort, found).best(trains.pinned)

    def _improve(self, by_diesel: int, by_trains: int) -> None:
        self._best = by_diesel, by_trains
        if self._effort.wants_runs:
            self._effort.tell(self._run(by_diesel, by_trains))

    @staticmethod
    def _each_visiting(part: RunPart, stops: set[StopId]) -> list[int]:
        return [part.fleet.at.get(stop, 0) for stop in sorted(stops)]

    def _revenue(self, by_diesel: int, by_trains: int) -> int:
        return self._diesel.earnings.total(by_diesel) + self._trains.earnings.total(by_trains)

    def _score(self, by_diesel: int, by_trains: int) -> int:
        active = self._diesel.visited(by_diesel, self._markers)
        active |= self._trains.visited(by_trains, self._markers)
        return self._revenue(by_diesel, by_trains) * self._scale + len(active)

    def _run(self, by_diesel: int, by_trains: int) -> Run:
        trains, diesel, watched = self._trains, self._diesel, self._watched
        by_trains = trains.trimmed(by_trains, watched - diesel.visited(by_diesel, watched))
        by_diesel = diesel.trimmed(by_diesel, watched - trains.visited(by_trains, watched))
        routes = trains.routes(by_trains) + diesel.routes(by_diesel)
        return Run(tuple(routes), self._revenue(by_diesel, by_trains))

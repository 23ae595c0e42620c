"""Whether a run is legal (rules 8.3 to 8.5).

A recorded run that breaks a rule stands, as long as its trains and its track exist.
"""

from collections.abc import Sequence

from ..equipment import Diesel, Train
from ..moves import Route
from ..refusals import Fact, Reason, Refusal, Refusals, refuse
from ..track import Path
from .railway_map import RailwayMap

Traced = tuple[Route, Path]


def _fault(reason: Reason, rule: str, **facts: Fact) -> Refusal:
    return Refusal(reason, rule, facts, waivable=True)


def _name(hexes: tuple[str, ...]) -> str:
    return "–".join(hexes[:1] + hexes[1:][-1:])


def check_run(view: RailwayMap, routes: Sequence[Route]) -> Refusals:
    traced = []
    for route in routes:
        owned = view.diesel if route.train is None else route.train in range(len(view.trains))
        if not owned:
            yield refuse(Reason.NO_SUCH_TRAIN, "8.4", company=view.charter.id)
            return
        path = view.track.path(route.hexes)
        if path is None:
            yield refuse(Reason.NO_TRACK, "8.3", route=_name(route.hexes))
            return
        yield from check_route(view, route, path)
        traced.append((route, path))
    by_trains = [(route, path) for route, path in traced if route.train is not None]
    yield from _check_track_shared(by_trains, "8.4")
    for place, size in enumerate(view.trains):
        paths = [path for route, path in by_trains if route.train == place]
        if len(paths) > size:
            yield _fault(Reason.TOO_MANY_ROUTES, "8.4", piece=Train(size), train=place)
        yield from _check_linked(view, paths, "8.4", piece=Train(size), train=place)
    if view.trains:
        yield from _check_concessions(view, by_trains, Reason.CONCESSION_NOT_RUN, "8.4")
    if view.diesel:
        by_diesel = [(route, path) for route, path in traced if route.train is None]
        yield from _check_track_shared(by_diesel, "8.5")
        yield from _check_linked(view, [path for _, path in by_diesel], "8.5", piece=Diesel())
        yield from _check_concessions(view, by_diesel, Reason.DIESEL_CONCESSION_NOT_RUN, "8.5")


def check_route(view: RailwayMap, route: Route, path: Path) -> Refusals:
    """What is wrong with one route, whatever else is run."""
    stops, name = path.stops, _name(route.hexes)
    if path.uses_state_railway:
        yield _fault(Reason.STATE_RAILWAY, "8.3", route=name)
    if len(set(stops)) < len(stops):
        yield _fault(Reason.STOP_TWICE, "8.3", route=name)
    if view.own_stops.isdisjoint(stops):
        yield _fault(Reason.NO_OWN_MARKER, "8.3", route=name)
    for stop in stops[1:-1]:
        if view.is_town(stop):
            yield _fault(Reason.THROUGH_TOWN, "8.3", route=name, hex=stop.hex)
        if stop in view.blocked and not view.is_concession_route(route.hexes):
            yield _fault(Reason.THROUGH_BLOCKED_STOP, "8.3", route=name, hex=stop.hex)
    if route.train is None:
        for stop in (stops[0], stops[-1]):
            if stop not in view.own_stops:
                yield _fault(Reason.BAD_DIESEL_END, "8.5", route=name, hex=stop.hex)
        for stop in stops:
            if not view.diesel_may_visit(stop):
                yield _fault(Reason.DIESEL_OUT_OF_REACH, "8.5", route=name, hex=stop.hex)
    else:
        for stop in (stops[0], stops[-1]):
            if not view.may_end_train_route(stop):
                yield _fault(Reason.BAD_END, "8.4", route=name, hex=stop.hex)
        if len({stop.hex for stop in stops}) < len(set(stops)):
            yield _fault(Reason.TWO_STOPS_OF_HEX, "8.4", route=name)


def _check_track_shared(traced: list[Traced], rule: str) -> Refusals:
    used = 0
    for route, path in traced:
        if path.sides & used:
            yield _fault(Reason.SHARED_TRACK, rule, route=_name(route.hexes))
        used |= path.sides


def _check_linked(view: RailwayMap, paths: list[Path], rule: str, **facts: Fact) -> Refusals:
    """Refuses routes that do not hang together by shared stops that are not blocked."""
    apart = [set(path.stops) - view.blocked for path in paths]
    linked = apart.pop() if apart else set()
    while joining := [stops for stops in apart if not linked.isdisjoint(stops)]:
        apart = [stops for stops in apart if linked.isdisjoint(stops)]
        linked.update(*joining)
    if apart:
        yield _fault(Reason.ROUTES_APART, rule, **facts)


def _check_concessions(
    view: RailwayMap, traced: list[Traced], reason: Reason, rule: str
) -> Refusals:
    run = [route.hexes for route, _ in traced]
    for hexes in view.concession_routes:
        if hexes not in run and hexes[::-1] not in run:
            yield _fault(reason, rule, route=_name(hexes))

"""A run as 18xx.games writes it."""

from collections import Counter
from typing import Any

from ...engine.equipment import Diesel
from ...engine.moves import Route, Run
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import stops_of, takings
from ...engine.position import Position
from ...engine.track import Track
from .limits import ExportObstacle, NotExportable
from .pieces import Pieces


def route_fields(position: Position, pieces: Pieces, run: Run) -> list[dict[str, Any]]:
    view, routes = operating_map(position), []
    earlier: Counter[int | None] = Counter()
    for route, revenue in zip(run.routes, _revenues(position, run), strict=True):
        train = pieces.route_id(_piece_id(position, pieces, route), earlier[route.train])
        if train is None:
            raise NotExportable(ExportObstacle.ODD_RUN)
        earlier[route.train] += 1
        stops = stops_of(view, route)
        hexes = [stop.hex for stop in stops]
        remark = " (concession)" if view.is_concession_route(route.hexes) else ""
        routes.append(
            {
                "train": train,
                "connections": _legs(position.track, route.hexes),
                "hexes": hexes,
                "revenue": revenue,
                "revenue_str": "-".join(hexes) + remark,
                "nodes": [f"{stop.hex}-{stop.number}" for stop in stops],
            }
        )
    return routes


def _piece_id(position: Position, pieces: Pieces, route: Route) -> str:
    railway = position.railway(position.operator)
    if route.train is None:
        return pieces.id_of(railway.id, Diesel())
    train = railway.trains[route.train]
    return pieces.id_of(railway.id, train, railway.trains[: route.train].count(train))


def _revenues(position: Position, run: Run) -> list[int]:
    """Returns each route's revenue. The first routes make up for another recorded total."""
    parts = [0] * len(run.routes)
    for each in takings(operating_map(position), run.routes):
        parts[each.route] += each.amount
    missing = 0 if run.revenue is None else run.revenue - sum(parts)
    for place, part in enumerate(parts):
        parts[place] = max(0, part + missing)
        missing -= parts[place] - part
    if missing:
        raise NotExportable(ExportObstacle.ODD_RUN)
    return parts


def _legs(track: Track, hexes: tuple[str, ...]) -> list[list[str]]:
    legs, start = [], 0
    for end in range(1, len(hexes)):
        if track.path(leg := hexes[start : end + 1]):
            legs.append(list(leg))
            start = end
    return legs

"""Small invented positions, and their best runs by trying everything that the rules accept."""

from itertools import combinations, permutations, product

from msgspec.structs import replace

from harz_desktop.engine.equipment import Train
from harz_desktop.engine.moves import Route
from harz_desktop.engine.network.railway_map import RailwayMap
from harz_desktop.engine.network.revenue import revenue, stops_of
from harz_desktop.engine.network.route_rules import check_route, check_run
from harz_desktop.engine.position import Position
from harz_desktop.engine.state import LaidTile, Marker, StopId
from tests.support.games import OWN_PATHS, opened

FLEETS = [(), (1,), (2,), (3,), (4,), (5,), (1, 1), (1, 2), (2, 2), (3, 1), (2, 3), (2, 1, 2)]


def small_network(rng, most_routes=8):
    """A railway's concession routes from a finished game, with random track and markers nearby."""
    while True:
        view = _invented(rng)
        counts = len(legal_routes(view, 0)), len(legal_routes(view, None))
        if counts[0] >= 3 and max(counts) <= most_routes:
            return view


def _invented(rng):
    game = opened(rng.choice(list(OWN_PATHS))).game
    components, state = game.components, game.state
    railway = rng.choice(sorted({marker.railway for marker in state.markers}))
    charter = components.railways[railway]
    core = sorted({*charter.homes, *[hex_id for route in charter.routes for hex_id in route]})
    tiles = {hex_id: state.tiles[hex_id] for hex_id in core if hex_id in state.tiles}
    region = [rng.choice(core)]
    for _ in range(rng.randint(6, 16)):
        if (hex_id := rng.choice(components.board.adjacent[rng.choice(region)])) is not None:
            region.append(hex_id)
    region = list(dict.fromkeys(region))
    for hex_id in [hex_id for hex_id in region if hex_id not in core] * 2:
        tiles[hex_id] = _well_joined_tile(rng, components, tiles, hex_id)

    faces = Position(components, replace(state, tiles=tiles)).track.faces
    markers = [m for m in game.markers_of(railway) if m.stop.hex in charter.homes]
    for hex_id in sorted({*core, *region} - set(charter.homes)):
        own = rng.randrange(3)
        for number, stop in enumerate(faces[hex_id].stops):
            place = StopId(hex_id, number)
            if stop.circles and number == own:
                markers.append(Marker(railway, place, 0, active=rng.random() < 0.5))
            elif rng.random() < 0.3:
                markers += [Marker("other", place, circle) for circle in range(stop.circles)]
    fleets = [sizes for sizes in FLEETS if not 0 < sum(sizes) < len(charter.routes)]
    trains = tuple(map(Train, rng.choice(fleets)))
    company = replace(game.railway(railway), trains=trains, diesel=rng.random() < 0.4)
    state = replace(
        state,
        tiles=tiles,
        markers=tuple(markers),
        mines={n: replace(mine, closed=rng.random() < 0.2) for n, mine in state.mines.items()},
        companies=state.companies | {railway: company},
    )
    return RailwayMap(Position(components, state), railway)


def _well_joined_tile(rng, components, tiles, hex_id):
    facing = 0
    for side, other in enumerate(components.board.adjacent[hex_id]):
        if other is not None:
            laid = tiles.get(other)
            face = (
                components.tiles[laid[0]].faces[laid[1]] if laid else components.hexes[other].face
            )
            facing |= (face.narrow_bits >> (side + 3) % 6 & 1) << side
    stops = rng.choice([1, 2, 2])
    designs = [design for design in components.tiles.values() if len(design.face.stops) == stops]
    offers = [(rng.choice(designs), rng.randrange(6)) for _ in range(6)]
    design, rotation = max(
        offers, key=lambda o: (o[0].faces[o[1]].narrow_bits & facing).bit_count()
    )
    return LaidTile(design.id, rotation)


def legal_routes(view, train):
    """The hexes of each route that the rules accept by itself, in one of its directions."""
    track, found = view.track, set()
    starts = [stop for hex_id in track.faces for stop in track.stops_on(hex_id)]
    growing = [((stop.hex,), (stop,)) for stop in starts]
    while growing:
        hexes, stops = growing.pop()
        for link in track.links(stops[-1]):
            if link.end and link.end not in stops:
                longer = hexes + link.hexes[1:]
                growing.append((longer, (*stops, link.end)))
                if not view.own_stops.isdisjoint(growing[-1][1]) and not list(
                    check_route(view, Route(train, longer), track.path(longer))
                ):
                    found.add(min(longer, longer[::-1]))
    return sorted(found)


def every_outcome(view, pinned=()):
    """The revenue and the visited stops of each legal run with these routes."""
    by_trains = _outcomes(view, range(len(view.trains)), pinned, legal_routes(view, 0))
    by_diesel = _outcomes(view, [None] * view.diesel, pinned, legal_routes(view, None))
    return {(a + b, some | more) for (a, some), (b, more) in product(by_trains, by_diesel)}


def _outcomes(view, trains, pinned, ways):
    """Of the trains alone or the diesel alone, since no rule ties one to the other."""
    alone = RailwayMap(view.position, view.charter.id)
    alone.trains, alone.diesel = ((), True) if None in trains else (view.trains, False)
    if not trains:
        return {(0, frozenset())}
    wanted = {Route(p.train, min(p.hexes, p.hexes[::-1])) for p in pinned if p.train in trains}
    outcomes = set()
    for chosen in _on_separate_track(view, ways):
        for owners in product(trains, repeat=len(chosen)):
            routes = list(map(Route, owners, chosen))
            if wanted <= set(routes) and next(check_run(alone, routes), None) is None:
                stops = frozenset(stop for route in routes for stop in stops_of(view, route))
                order_matters = None not in trains and len({s.hex for s in stops}) < len(stops)
                orders = permutations(routes) if order_matters else [routes]
                outcomes.add((max(revenue(view, order) for order in orders), stops))
    return outcomes


def _on_separate_track(view, ways):
    sides = {hexes: view.track.path(hexes).sides for hexes in ways}
    for count in range(len(ways) + 1):
        for chosen in combinations(ways, count):
            if not any(sides[a] & sides[b] for a, b in combinations(chosen, 2)):
                yield chosen

"""Own maps that the engine accepts: seeded random ones, and one twice as large."""

from contextlib import suppress

from harz_desktop.engine import BadHouseRule, HouseRules
from harz_desktop.engine.house_rules.map_keys import written
from harz_desktop.engine.house_rules.overriding import components_for

PRINTED = components_for(HouseRules())
DOT = {"colour": "white", "stops": [{"circles": 0, "values": [0]}]}


def twice_as_large():
    """The board with a copy of itself ten rows further south, and open land between the two."""
    changes = {}
    for hex in PRINTED.hexes.values():
        id = f"{chr(ord(hex.id[0]) + 10)}{hex.column}"
        changes |= {f"hex.{id}.face": written(hex.face), f"hex.{id}.name": hex.name or ""}
    for id in ("J9", "J11", "J13", "J15", "K10", "K12", "K14", "K16", "L11"):
        changes[f"hex.{id}.face"] = DOT
    return HouseRules(map=changes | {"mine.3.hex": "K12", "mine.8.hex": "N11"})


def random_map(rng, attempts=25):
    """House rules with those of so many random changes to the map that the engine accepts."""
    rules = HouseRules(one_village_per_hex=rng.random() < 0.5)
    for _ in range(attempts):
        change = rng.choice(_CHANGES)(rng, components_for(rules))
        with suppress(BadHouseRule):
            rules = HouseRules(
                one_village_per_hex=rules.one_village_per_hex, map={**rules.map, **change}
            )
    return rules


def _face(rng, colours):
    colour, sides = rng.choice(colours), rng.sample(range(6), 6)
    if colour == "white":
        return rng.choice([DOT, {"colour": "white"}])

    def stop(circles, exits):
        return {"circles": circles, "values": [30], "exits": exits}

    one = stop(rng.randint(1, 3), sides[: rng.randint(1, 4)])
    return {"colour": colour} | rng.choice(
        [
            {"stops": [one]},
            {"stops": [one], "framed": True},
            {"stops": [one], "tracks": [sides[4:]]},
            {"stops": [stop(1, sides[:2]), stop(1, sides[2:4])]},
            {"tracks": [sides[:2]]},
        ]
    )


def _any_hex(rng, components):
    return rng.choice(list(components.hexes))


def _move_mine(rng, components):
    return {f"mine.{rng.randint(1, 15)}.hex": _any_hex(rng, components)}


def _set_hex(rng, components):
    row = rng.randrange(11)
    id = f"{chr(ord('A') + row)}{2 * rng.randrange(11) + row % 2}"
    face = _face(rng, ["white", "white", "yellow", "green", "grey"])
    return {f"hex.{id}.face": face, f"hex.{id}.name": rng.choice(["", "Neu <b>&", "Groß {x}"])}


def _remove_hex(rng, components):
    return {f"hex.{_any_hex(rng, components)}.removed": True}


def _set_borders(rng, components):
    return {f"hex.{_any_hex(rng, components)}.borders": rng.sample(range(6), rng.randint(0, 2))}


def _add_tile(rng, components):
    return {f"tile.X{rng.randint(1, 9)}.face": _face(rng, ["yellow", "green", "brown", "grey"])}


def _set_phase(rng, components):
    return {f"railway.{rng.choice(list(components.railways))}.phase": rng.choice("12345")}


def _move_railway(rng, components):
    """A walk from a town that is nobody's home or has room, to wherever the next such town is."""
    towns = [h.id for h in components.hexes.values() if h.face.stops and h.face.stops[0].circles]
    railway = rng.choice(list(components.railways.values()))
    for _ in range(200):
        route = [rng.choice([*towns, *railway.homes * 5])]
        while len(route) < 6 and (len(route) == 1 or route[-1] not in towns):
            onward = [h for h in components.board.adjacent[route[-1]] if h and h not in route]
            route.append(rng.choice(onward or route))
        ends = [route[0], route[-1]]
        if route[-1] in towns and all(
            components.hexes[e].homes in ((), (railway.id,)) for e in ends
        ):
            break
    routes = [route] if rng.random() < 0.85 else []
    return {f"railway.{railway.id}.homes": ends, f"railway.{railway.id}.routes": routes}


_CHANGES = [_move_mine, _set_hex, _remove_hex, _set_borders, _add_tile, _set_phase]
_CHANGES += [_move_railway] * 3

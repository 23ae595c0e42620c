"""How far each train has got with its routes, and which pairs that leaves open (rule 8.4)."""

from .fleet import Fleet

Progress = tuple[tuple[int, tuple[int, ...]], ...]
"""For each train: its routes left, and for each group of its routes that hang together, the pairs
that would join it. Groups may lie apart for a while."""


def idle(fleet: Fleet) -> Progress:
    return tuple([(size, ()) for size in fleet.sizes])


def advanced(fleet: Fleet, trains: Progress, pair: int) -> Progress:
    train, route = divmod(pair, len(fleet.routes))
    left, groups = trains[train]
    joining, apart = fleet.linked_to(route) & fleet.of_train[train], []
    for group in groups:
        if group >> pair & 1:
            joining |= group
        else:
            apart.append(group)
    return (*trains[:train], (left - 1, (*apart, joining)), *trains[train + 1 :])


def allowed_after(fleet: Fleet, trains: Progress, pair: int) -> int:
    """The pairs that running this one does not rule out."""
    train, route = divmod(pair, len(fleet.routes))
    allowed = fleet.clear_of(route)
    left, groups = trains[train]
    if left > 2:
        return allowed
    others = allowed & ~fleet.of_train[train]
    if left == 1:
        return others
    # The train's last route must join all its groups.
    joining = fleet.linked_to(route)
    for group in groups:
        if group >> pair & 1:
            joining |= group
        else:
            allowed &= group
    return others | allowed & joining


def alike(fleet: Fleet, trains: Progress, pair: int) -> int:
    """The pair, and if its train is idle, the same route for each idle train of that size."""
    train, route = divmod(pair, len(fleet.routes))
    if trains[train][1]:
        return 1 << pair
    twins = [twin for twin, other in enumerate(trains) if other == trains[train]]
    return sum([1 << fleet.pair(twin, route) for twin in twins])

"""What on the board belongs to a player, a company, a mine or an event?"""

from collections.abc import Iterable

from ..engine import events as e
from ..engine.moves import Operator
from ..engine.position import Position


def operator_hexes(position: Position, operator: Operator) -> tuple[str, ...]:
    """Returns the hexes of the operator's mines or markers, or else of the railway's homes."""
    components = position.components
    if isinstance(operator, str) and (railway := components.railways.get(operator)):
        return tuple([marker.stop.hex for marker in position.markers_of(operator)] or railway.homes)
    exists = isinstance(operator, int) or operator in position.state.companies
    return _mine_hexes(position, position.mines_of(operator) if exists else ())


def player_hexes(position: Position, seat: int) -> tuple[str, ...]:
    """Returns the hexes of the player's mines, and of the companies that they preside over."""
    state = position.state
    operators: list[Operator] = [*state.mines, *state.companies]
    own = [operator for operator in operators if position.controller(operator) == seat]
    return tuple(dict.fromkeys(hex for each in own for hex in operator_hexes(position, each)))


def built_on(events: Iterable[e.Event]) -> tuple[str, ...]:
    """The hexes that have got a tile or a marker."""
    hexes = [
        event.hex if isinstance(event, e.TileLaid) else event.stop.hex
        for event in events
        if isinstance(event, e.TileLaid | e.MarkerPlaced)
    ]
    return tuple(dict.fromkeys(hexes))


def event_hexes(position: Position, event: e.Event) -> tuple[str, ...]:
    """Returns the hexes on which an event happened, if it has any."""
    match event:
        case e.TileReserved():
            return (event.hex,)
        case e.MarkersTurned():
            return tuple([stop.hex for stop in event.stops])
        case e.MineBought() | e.MineClosed() | e.MineConnected() | e.MineCutOff():
            return _mine_hexes(position, [event.mine])
        case e.MiningCompanyFormed() | e.SwitchersSwapped() | e.EquipmentBought():
            return _mine_hexes(position, event.mines)
        case e.ItemBought():
            return operator_hexes(position, event.item)
    return built_on([event])


def changed_hexes(position: Position, events: Iterable[e.Event]) -> tuple[str, ...]:
    """Returns the hexes on which the events change a tile, a marker or a mine."""
    # Equipment is bought so often that its outlines would drown the rest.
    minor = e.EquipmentBought, e.SwitchersSwapped, e.TileReserved
    shown = [event for event in events if not isinstance(event, minor) and not _is_right(event)]
    return tuple(dict.fromkeys(hex for event in shown for hex in event_hexes(position, event)))


def _is_right(event: e.Event) -> bool:
    return isinstance(event, e.ItemBought) and isinstance(event.item, str)


def _mine_hexes(position: Position, mines: Iterable[int]) -> tuple[str, ...]:
    return tuple([position.components.mines[mine].hex for mine in mines])

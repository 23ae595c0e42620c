"""When a concession comes, how far its route is built, and its fulfilment (rule 7.1)."""

from ..components import ConcessionTile
from ..events import ConcessionFulfilled
from ..position import Position
from ..state import Railway
from ..table import Table
from .shares import settle_presidency


def concession_phase(position: Position, railway: str) -> int:
    """The index of the phase from which the concession is on offer (rules 4.1 and 7.5)."""
    components = position.components
    printed = components.economy.phase_index[components.railways[railway].phase]
    return printed - (railway in position.state.early_concessions)


def route_incomplete(position: Position, railway: str) -> bool:
    company = position.state.companies.get(railway)
    if isinstance(company, Railway):
        return not company.route_complete
    return bool(position.components.railways[railway].routes)


def missing_tiles(position: Position, railway: str) -> list[ConcessionTile]:
    """The railway's concession hexes that do not carry its route."""
    faces, tiles = position.track.faces, position.components.railways[railway].concession_tiles
    return [tile for tile in tiles if not faces[tile.hex].joins(*tile.exits)]


def terrain_cost(position: Position, hex_id: str) -> int:
    """Returns what a tile on the hex costs. Only the first one costs anything (rule 7.3)."""
    return 0 if hex_id in position.state.tiles else position.components.hexes[hex_id].cost


def route_seems_complete(position: Position, railway: str) -> bool:
    """Whether each concession hex has both exits, joined or not, which recorded games accept."""
    faces = position.track.faces
    return all(faces[t.hex].exits.issuperset(t.exits) for t in missing_tiles(position, railway))


def smallest_needed_train(position: Position, railway: str) -> int:
    """The size of train that a railway needs: 2 for NWE, 0 for QLB, else 1 (rule 10.4)."""
    return len(position.components.railways[railway].routes)


def fulfil(table: Table, railway: str) -> None:
    if table.railway(railway).concession_pending:
        table.set_company(railway, concession_pending=False)
        table.emit(ConcessionFulfilled(railway))
        settle_presidency(table, railway)

"""What we can play and a file of 18xx.games cannot hold."""

from enum import StrEnum, auto

from msgspec.structs import replace

from ...engine import flow
from ...engine.assets.concessions import missing_tiles, route_incomplete, route_seems_complete
from ...engine.assets.finances import equipment_of
from ...engine.components import RANK
from ...engine.equipment import Train
from ...engine.house_rules.rules import HouseRules, changes
from ...engine.moves import BidConcession, LayTile, Move, Pass, PlaceMarker, Scrap
from ...engine.position import Position
from ...engine.refusals import Reason
from ...engine.state import Step
from .questions import is_unopposed


class ExportObstacle(StrEnum):
    HOUSE_RULES = auto()
    UNKNOWN_MOVE = auto()
    UNOPPOSED_BID = auto()
    LAST_TRAIN = auto()
    ROUTE_SEEMS_BUILT = auto()
    STEP_SKIPPED = auto()
    ODD_RUN = auto()
    STUCK = auto()


class NotExportable(Exception):
    """The site cannot express this game."""

    def __init__(
        self, obstacle: ExportObstacle, node: int = 0, rules: tuple[str, ...] = ()
    ) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle
        self.node = node
        """The first move that is in the way; 0 for house rules."""
        self.rules = rules
        """The keys of the house rules that are in the way."""


def check_house_rules(rules: HouseRules) -> None:
    if changed := tuple(key for key in changes(rules) if key != "second_edition_map"):
        raise NotExportable(ExportObstacle.HOUSE_RULES, rules=changed)


def obstacle_to(position: Position, move: Move, asked: bool) -> ExportObstacle | None:
    """Why the site would not take a move that we allow. `asked` is whether it waits here."""
    if not asked:
        on_track = position.state.step is Step.TRACK
        return ExportObstacle.ROUTE_SEEMS_BUILT if on_track else ExportObstacle.STEP_SKIPPED
    match move:
        case Pass() if not all(refusal.waivable for refusal in flow.check(position, move)):
            return ExportObstacle.STUCK
        case BidConcession() if is_unopposed(position, move):
            return ExportObstacle.UNOPPOSED_BID
        case Scrap(piece=Train()) if len(equipment_of(position, position.operator)) == 1:
            return ExportObstacle.LAST_TRAIN
        case LayTile() if _builds_what_seems_built(position, move):
            return ExportObstacle.ROUTE_SEEMS_BUILT
        case PlaceMarker() if _needs_our_reservation(position, move):
            return ExportObstacle.ROUTE_SEEMS_BUILT
    return None


def _seems_to_carry(position: Position, hex_id: str) -> bool:
    """Whether a hex has both exits of its concession route, which is all the site asks."""
    exits = position.components.concession_on[hex_id][1].exits
    return position.track.faces[hex_id].exits.issuperset(exits)


def _builds_what_seems_built(position: Position, move: LayTile) -> bool:
    """Tells whether the site would refuse this concession tile, taking its hex for built."""
    railway = position.operator
    if not isinstance(railway, str) or not route_incomplete(position, railway):
        return False
    if all(tile.hex != move.hex for tile in missing_tiles(position, railway)):
        return False
    early = RANK[position.components.tiles[move.tile].face.colour] > RANK[position.phase.colour]
    return _seems_to_carry(position, move.hex) and (
        early or not route_seems_complete(position, railway)
    )


def _needs_our_reservation(position: Position, move: PlaceMarker) -> bool:
    """Whether a marker is legal only by a tile that we reserve and the site does not."""
    if move.hex not in position.state.reserved_tiles or not _seems_to_carry(position, move.hex):
        return False
    as_on_site = Position(position.components, replace(position.state, reserved_tiles={}))
    first = next(flow.check(as_on_site, move), None)
    return first is not None and first.reason is Reason.CIRCLE_KEPT

"""How would a builder build the tiles and markers of a scratch plan, and could it at all?"""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import Game, LayTile, PlaceMarker, Refusal
from ..engine.changes import SetTile
from ..engine.components import RANK
from ..engine.position import Position
from ..engine.table import Table
from .building.effects import Effects, effects
from .building.plans import Piece, at_track_step, obstacle, schedule
from .planning import Outfit, ScratchMap

NO_LIMIT = 100_000
"""A budget that pays for any plan."""


class UnbuildablePiece(NamedTuple):
    """A piece of a plan that the builder could never build, with the reason."""

    piece: Piece
    refusal: Refusal | None


def planning_start(
    game: Game, outfit: Outfit, budget: int = NO_LIMIT, mine: int | None = None
) -> Game:
    """Returns the game as if the railway, or else the mine, began a turn with this treasury."""
    # Only a builder that somebody controls may build, so the first player stands in for nobody.
    if mine is None:
        table = Table(ScratchMap.of(game).equipped(outfit))
        table.set_company(outfit.railway, cash=budget)
        table.set_company(outfit.railway, president=table.controller(outfit.railway) or 0)
    else:
        table = Table(game)
        table.set(phase=outfit.phase)
        table.set_mine(mine, cash=budget, player=game.controller(mine) or 0)
    return game.at(at_track_step(table, mine or outfit.railway).state)


def appraise(start: Position, pieces: Sequence[Piece]) -> Effects | UnbuildablePiece:
    """Returns the effects of building the pieces in as few turns as their order allows."""
    scheduled = schedule(start, pieces)
    return effects(start, scheduled[0]) if scheduled else UnbuildablePiece(*obstacle(start, pieces))


def pieces_of(plan: ScratchMap, start: Position) -> tuple[list[Piece], list[str]]:
    """Returns what the operator would have to build, and the hexes with any other change.

    Those are where the plan takes something away, turns a marker or places somebody else's.
    """
    tiles, tile_hexes = _tiles_of(plan, start)
    markers, marker_hexes = _markers_of(plan, start)
    return [*tiles, *markers], sorted(tile_hexes | marker_hexes)


def _tiles_of(plan: ScratchMap, start: Position) -> tuple[list[LayTile], set[str]]:
    designs, tiles = start.components.tiles, list[LayTile]()
    changes = [change for change in plan.changes if isinstance(change, SetTile)]
    for change in changes:
        rank = RANK[designs[change.tile].face.colour] if change.tile else -1
        # A change to a lower colour takes the later tiles back.
        tiles = [
            t for t in tiles if t.hex != change.hex or RANK[designs[t.tile].face.colour] < rank
        ]
        if change.tile and rank > RANK[start.track.faces[change.hex].colour]:
            tiles.append(LayTile(change.hex, change.tile, change.rotation))
    planned, maps = plan.position.state.tiles, (start.state.tiles, plan.game.state.tiles)
    unbuilt = {change.hex for change in changes} - {tile.hex for tile in tiles}
    return tiles, {id for id in unbuilt if all(planned.get(id) != old.get(id) for old in maps)}


def _markers_of(plan: ScratchMap, start: Position) -> tuple[list[PlaceMarker], set[str]]:
    before, after = (
        {(marker.railway, marker.stop.hex, marker.active): marker for marker in each.state.markers}
        for each in (plan.game, plan.position)
    )
    unexplained, markers = before.keys() ^ after.keys(), []
    has_marker = {m.stop.hex for m in start.state.markers if m.railway == start.operator}
    for key, marker in after.items():
        railway, hex_id, active = key
        if railway == start.operator and active and hex_id not in has_marker:
            gone = [old for old in before if old not in after and old[1:] == (hex_id, False)]
            markers.append(PlaceMarker(*marker.stop, gone[0][0] if gone else None))
            unexplained -= {key, *gone[:1]}
    return markers, {hex_id for _, hex_id, _ in unexplained}

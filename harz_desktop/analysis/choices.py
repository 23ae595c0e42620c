"""What could I do here, and why can I not?"""

from ..engine import flow
from ..engine.components.faces import opposite
from ..engine.game import Game
from ..engine.moves import LayTile, Move
from ..engine.network.upgrades import fits
from ..engine.position import Position
from ..engine.refusals import Reason, Refusal
from ..engine.state import Step
from ..engine.steps.builder import Builder
from .previews import at_step


def candidates(position: Position) -> list[Move]:
    """The moves that a player would look for at this step, legal or not."""
    return list(flow.STAGES[position.state.step].candidates(position))


def why_skipped(game: Game, step: Step) -> Refusal | None:
    """Returns the rule by which a later step of this turn would offer no move, or None."""
    there = game.at(at_step(game, game.operator, step).state)
    refusals = [there.check(move) for move in candidates(there)]
    return refusals[0] if refusals and all(refusals) else None


def joined_sides(position: Position, lay: LayTile) -> int:
    """Counts the sides at which the tile would meet a neighbour's track."""
    face = position.components.tiles[lay.tile].faces[lay.rotation]
    neighbours = position.components.board.adjacent[lay.hex]
    return sum(
        opposite(side) in position.track.faces[neighbour].exits
        for side in face.exits
        if (neighbour := neighbours[side])
    )


_SUPPLY = (Reason.TILE_SOLD_OUT, Reason.TILE_RESERVED)


def out_of_supply(position: Position, hex_id: str) -> list[LayTile]:
    """Returns one rotation of each tile that fits the hex, but is sold out or reserved."""
    builder, lays = Builder(position), {}
    for laid in fits(position.components, hex_id, builder.track.faces[hex_id]):
        lay = LayTile(hex_id, laid.design.id, laid.rotation)
        if (refusal := next(builder.check(lay), None)) and refusal.reason in _SUPPLY:
            lays[lay.tile] = lay
    return list(lays.values())


def why_not_this_tile(position: Position, hex_id: str, tile: str) -> Refusal | None:
    """Returns the refusal of the rotation that comes closest, or None if one is legal."""
    builder = Builder(position)
    checks = [next(builder.check(LayTile(hex_id, tile, turn)), None) for turn in range(6)]
    refusals = [refusal for refusal in checks if refusal]
    if len(refusals) < len(checks):
        return None
    return max(refusals, key=lambda refusal: list(Reason).index(refusal.reason))


def counterpart(position: Position, move: Move) -> int | None:
    """Returns the seat of the other player whose consent a move needs, or None."""
    other = flow.STAGES[position.state.step].counterpart(position, move)
    return None if other == flow.deciding_player(position) else other


def why_no_tile(position: Position, hex_id: str) -> Refusal | None:
    return Builder(position).why_no_tile(hex_id)

"""Why a tile that a player looks for is not among the choices."""

from .moves import LayTile
from .network.upgrades import fits
from .refusals import Reason, Refusal
from .steps.builder import Builder

_SUPPLY = (Reason.TILE_SOLD_OUT, Reason.TILE_RESERVED)


def out_of_supply(builder: Builder, hex_id: str) -> list[LayTile]:
    """One rotation of each tile that fits the hex, but is sold out or reserved."""
    lays = {}
    for laid in fits(builder.position.components, hex_id, builder.track.faces[hex_id]):
        lay = LayTile(hex_id, laid.design.id, laid.rotation)
        if (refusal := next(builder.check(lay), None)) and refusal.reason in _SUPPLY:
            lays[lay.tile] = lay
    return list(lays.values())


def why_not_this_tile(builder: Builder, hex_id: str, tile: str) -> Refusal | None:
    """Going by the rotation that comes nearest; None if one is legal."""
    checks = [next(builder.check(LayTile(hex_id, tile, turn)), None) for turn in range(6)]
    refusals = [refusal for refusal in checks if refusal]
    if len(refusals) < len(checks):
        return None
    return max(refusals, key=lambda refusal: list(Reason).index(refusal.reason))

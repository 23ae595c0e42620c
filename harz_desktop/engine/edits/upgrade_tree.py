"""All that a hex may become, colour after colour (rule 7.3)."""

from functools import lru_cache
from typing import NamedTuple

from ..components import Components, Face, TileDesign
from ..network.upgrades import fits, tiles_left
from ..position import Position


class Upgrade(NamedTuple):
    design: TileDesign
    rotations: tuple[int, ...]
    """The rotations that fit. Of those that look alike, only the first is listed."""
    replaces: tuple[str, ...]
    """The tiles of the colour before that lead to it; none if it goes on what lies there now."""


@lru_cache(maxsize=1024)
def upgrade_tree(
    components: Components, hex_id: str, face: Face
) -> tuple[tuple[Upgrade, ...], ...]:
    """Returns, for each later colour, the tiles that the hex can get to from this face."""
    levels: list[tuple[Upgrade, ...]] = []
    faces: dict[Face, list[str]] = {face: []}
    while True:
        found: dict[str, tuple[set[int], list[str]]] = {}
        following: dict[Face, list[str]] = {}
        for old, tiles in faces.items():
            for laid in fits(components, hex_id, old):
                rotations, replaces = found.setdefault(laid.design.id, (set(), []))
                rotations.add(laid.rotation)
                replaces += tiles
                following.setdefault(laid.face, []).append(laid.design.id)
        if not found:
            return tuple(levels)
        level = [
            Upgrade(design, tuple(sorted(found[id][0])), tuple(dict.fromkeys(found[id][1])))
            for id, design in components.tiles.items()
            if id in found
        ]
        levels.append(tuple(level))
        faces = following


def later_tiles(position: Position, hex_id: str) -> list[list[tuple[Upgrade, int | None]]]:
    """Returns a hex's upgrades from its present tile, each with how many are left for it."""
    reserved = position.state.reserved_tiles.get(hex_id)

    def left(design: TileDesign) -> int | None:
        count = tiles_left(position, design)
        return None if count is None else count + (design.id == reserved)

    tree = upgrade_tree(position.components, hex_id, position.track.faces[hex_id])
    return [[(upgrade, left(upgrade.design)) for upgrade in level] for level in tree]


def can_ever_lie(components: Components, hex_id: str, design: TileDesign, rotation: int) -> bool:
    pattern = design.faces[rotation].pattern
    return any(
        design.faces[each].pattern == pattern
        for level in upgrade_tree(components, hex_id, components.printed_faces[hex_id])
        for upgrade in level
        if upgrade.design is design
        for each in upgrade.rotations
    )

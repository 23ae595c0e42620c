"""Which tiles the operator may lay (rules 7.2 to 7.5)."""

from collections.abc import Iterator
from functools import cached_property

from ..assets.concessions import missing_tiles, route_incomplete, route_seems_complete, terrain_cost
from ..components import RANK, Colour, ConcessionTile, Face, TileDesign
from ..moves import LayTile
from ..network.upgrades import Fit, fit, fits, tiles_left
from ..position import Position
from ..refusals import Reason, Refusal, Refusals, refuse
from ..state import OperatingRound
from .builder_reach import BuilderReach


class Builder:
    """The operator of one position, with what all its possible tiles have in common."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.track = position.track
        self.operator = operator = position.operator
        self.on_concession_route = isinstance(operator, str) and route_incomplete(
            position, operator
        )
        self._reach = BuilderReach(position)
        self._latest = RANK[position.phase.colour]
        self._second_tile = bool(position.round(OperatingRound).tiles_laid)
        self._cash = position.cash(operator)
        self._in_supply: dict[str, bool] = {}

    def choices(self) -> Iterator[LayTile]:
        components, faces = self.position.components, self.track.faces
        for hex_id, sides in sorted(self._reach.sides.items()):
            too_early = RANK[faces[hex_id].colour] >= self._latest and not self.on_concession_route
            if too_early or next(self._check_hex(hex_id), None):
                continue
            for laid in fits(components, hex_id, faces[hex_id]):
                joins_on = sides & laid.face.narrow_bits
                if joins_on and next(self._check_fit(hex_id, laid), None) is None:
                    yield LayTile(hex_id, laid.design.id, laid.rotation)

    def check(self, move: LayTile) -> Refusals:
        components = self.position.components
        for name, known in ((move.hex, components.hexes), (move.tile, components.tiles)):
            if name not in known:
                yield refuse(Reason.UNKNOWN, "7.3", name=name)
        if move.rotation not in range(6):
            yield refuse(Reason.UNKNOWN, "7.3", name=move.rotation)
        yield from self._check_hex(move.hex)
        laid = self.fit(move)
        if isinstance(laid, Reason):
            yield refuse(laid, "7.3", hex=move.hex, tile=move.tile)
        else:
            yield from self._check_fit(move.hex, laid)

    def why_no_tile(self, hex_id: str) -> Refusal | None:
        """Why the hex takes no tile now, going by the tile that comes nearest; else None."""
        if refusal := next(self._check_hex(hex_id), None):
            return refusal
        nearest = refuse(Reason.NO_UPGRADE, "7.3", hex=hex_id)
        for laid in fits(self.position.components, hex_id, self.track.faces[hex_id]):
            refusal = next(self._check_fit(hex_id, laid), None)
            if refusal is None:
                return None
            nearest = max(nearest, refusal, key=lambda each: list(Reason).index(each.reason))
        return nearest

    def fit(self, move: LayTile) -> Fit | Reason:
        components = self.position.components
        old, open_sides = self.track.faces[move.hex], components.board.open_sides[move.hex]
        return fit(old, open_sides, components.tiles[move.tile], move.rotation)

    def foreign_concession(self, hex_id: str) -> tuple[str, ConcessionTile] | None:
        """The other railway whose incomplete route needs this hex, and what it needs there."""
        if found := self.position.components.concession_on.get(hex_id):
            railway, needed = found
            if railway.id != self.operator and route_incomplete(self.position, railway.id):
                return railway.id, needed
        return None

    def upgrade_to_reserve(self, face: Face, needed: ConcessionTile) -> Fit | None:
        """The tile in the supply that would carry the route on top of `face` (rule 7.5)."""
        for upgrade in fits(self.position.components, needed.hex, face):
            if upgrade.face.joins(*needed.exits) and tiles_left(self.position, upgrade.design) != 0:
                return upgrade
        return None

    def _check_hex(self, hex_id: str) -> Refusals:
        components = self.position.components
        hex = components.hexes[hex_id]
        if hex.face.colour is Colour.GREY:
            yield refuse(Reason.FIXED_HEX, "7.3", hex=hex_id)
        phase = hex.opens_in_phase
        if phase and self.position.state.phase < components.economy.phase_index[phase]:
            yield refuse(Reason.HEX_LOCKED, "7.3", hex=hex_id, phase=phase)

    def _check_fit(self, hex_id: str, laid: Fit) -> Refusals:
        position, operator, design = self.position, self.operator, laid.design
        builds_route = self.on_concession_route and hex_id in self._missing
        if builds_route:
            yield from self._check_own_concession(self._missing[hex_id], laid)
        elif self.on_concession_route:
            waivable = route_seems_complete(position, str(operator))
            yield refuse(Reason.CONCESSION_FIRST, "7.4", waivable=waivable, company=operator)
        if hex_id not in self._reach.sides:
            yield refuse(Reason.HEX_OUT_OF_REACH, "7.3", operator=operator, hex=hex_id)
        if not builds_route:
            if RANK[laid.face.colour] > self._latest:
                yield refuse(Reason.COLOUR_NOT_IN_PLAY, "7.3", tile=design.id)
            if self._second_tile and not design.double_lay:
                yield refuse(Reason.NOT_DOUBLE_LAY, "7.2", tile=design.id)
        if not self._supplies(design):
            yield from self._check_reserved(hex_id, design.id)
        joins_on = self._reach.sides[hex_id] & laid.face.narrow_bits
        if not joins_on or not self._reach.covers_new_track(hex_id, laid):
            yield refuse(Reason.TRACK_OUT_OF_REACH, "7.3", operator=operator, hex=hex_id)
        if found := self.foreign_concession(hex_id):
            yield from self._check_foreign_concession(*found, laid)
        cash, price = self._cash, terrain_cost(position, hex_id)
        if cash < price:
            reason = Reason.TERRAIN_TOO_DEAR
            yield refuse(reason, "7.3", operator=operator, hex=hex_id, cash=cash, price=price)

    def _check_own_concession(self, needed: ConcessionTile, laid: Fit) -> Refusals:
        state = self.position.state
        # Only a recorded move can have left a tile here without a reserved upgrade.
        named = laid.design.id if needed.hex in state.tiles else needed.tile
        wanted = state.reserved_tiles.get(needed.hex, named)
        if laid.design.id != wanted or not laid.face.joins(*needed.exits):
            yield refuse(Reason.WRONG_CONCESSION_TILE, "7.4", company=self.operator, hex=needed.hex)

    def _supplies(self, design: TileDesign) -> bool:
        if design.id not in self._in_supply:
            self._in_supply[design.id] = tiles_left(self.position, design) != 0
        return self._in_supply[design.id]

    def _check_reserved(self, hex_id: str, tile: str) -> Refusals:
        """Refuses a tile that the supply lacks, except on the hex for which it is reserved."""
        reserved = self.position.state.reserved_tiles
        if reserved.get(hex_id) == tile:
            return
        holders = [other for other, design in reserved.items() if design == tile]
        if not holders:
            yield refuse(Reason.TILE_SOLD_OUT, "7.3", tile=tile)
        waivable = any(self._seems_to_carry(self.track.faces[other], other) for other in holders)
        yield refuse(Reason.TILE_RESERVED, "7.5", waivable=waivable, tile=tile)

    def _check_foreign_concession(
        self, railway: str, needed: ConcessionTile, laid: Fit
    ) -> Refusals:
        hex_id = needed.hex
        if laid.face.joins(*needed.exits) or self.upgrade_to_reserve(laid.face, needed):
            return
        # Recorded games allow the tile if its upgrade is merely sold out (rules, section 13).
        waivable = self._seems_to_carry(laid.face, hex_id) or any(
            len(design.face.stops) == 2
            and RANK[design.face.colour] == RANK[laid.face.colour] + 1
            and bool(laid.face.stops)
            and any(face.exits >= {*laid.face.exits, *needed.exits} for face in design.faces)
            and tiles_left(self.position, design) != 0
            for design in self.position.components.tiles.values()
        )
        reason = Reason.BLOCKS_CONCESSION
        yield refuse(reason, "7.5", waivable=waivable, company=railway, hex=hex_id)

    def _seems_to_carry(self, face: Face, hex_id: str) -> bool:
        return face.exits.issuperset(self.position.components.concession_on[hex_id][1].exits)

    @cached_property
    def _missing(self) -> dict[str, ConcessionTile]:
        return {tile.hex: tile for tile in missing_tiles(self.position, str(self.operator))}

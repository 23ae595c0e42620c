"""The track step (rules, section 7)."""

from collections.abc import Iterator

from ..assets.concessions import (
    concession_phase,
    missing_tiles,
    route_incomplete,
    route_seems_complete,
    terrain_cost,
)
from ..components import ConcessionTile
from ..events import (
    ConcessionBroughtForward,
    MineConnected,
    RouteCompleted,
    TerrainRefunded,
    TileLaid,
    TileReserved,
)
from ..moves import LayTile
from ..network.reach import leads_to_state_railway
from ..network.upgrades import Fit, carry_markers, tiles_left
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_president
from ..state import LaidTile, OperatingRound
from ..table import Table
from .builder import Builder


def _check_builder(position: Position) -> Refusals:
    operator = position.operator
    yield from check_president(position, operator)
    if isinstance(operator, int) and position.state.mines[operator].connected:
        yield refuse(Reason.ALREADY_CONNECTED, "6", mine=operator)


def _unbuilt_railway(position: Position) -> str | None:
    operator = position.operator
    return operator if isinstance(operator, str) and route_incomplete(position, operator) else None


class TrackStep(Stage[LayTile]):
    rule = "7.3"
    moves = (LayTile,)

    def begin(self, table: Table) -> None:
        if (railway := _unbuilt_railway(table)) and not missing_tiles(table, railway):
            _complete_route(table, railway)

    def choices(self, position: Position) -> Iterator[LayTile]:
        if next(_check_builder(position), None) is None:
            yield from Builder(position).choices()

    def has_choice(self, position: Position) -> bool:
        return next(self.choices(position), None) is not None

    def check(self, position: Position, move: LayTile) -> Refusals:
        yield from _check_builder(position)
        yield from Builder(position).check(move)

    def check_pass(self, position: Position) -> Refusals:
        if railway := _unbuilt_railway(position):
            waivable = route_seems_complete(position, railway)
            yield refuse(Reason.CONCESSION_FIRST, "7.4", waivable=waivable, company=railway)

    def apply(self, table: Table, move: LayTile) -> Then:
        railway = _unbuilt_railway(table)
        if railway and all(tile.hex != move.hex for tile in missing_tiles(table, railway)):
            _complete_route(table, railway)  # A recorded game took the route for built.
            railway = None
        _lay(table, move)
        if railway:
            goes_on = bool(missing_tiles(table, railway))
        else:
            first = len(table.round(OperatingRound).tiles_laid) == 1
            double_lay = table.components.tiles[move.tile].double_lay
            goes_on = isinstance(table.operator, str) and first and double_lay
        return Then.STAY if goes_on else self.finish(table, forced=True)

    def finish(self, table: Table, forced: bool) -> Then:
        if (railway := _unbuilt_railway(table)) and route_seems_complete(table, railway):
            _complete_route(table, railway)
        if table.round(OperatingRound).tiles_laid:
            _connect_mines(table)
        return Then.NEXT_STEP


def _lay(table: Table, move: LayTile) -> None:
    builder, state = Builder(table), table.state
    laid, cost = builder.fit(move), terrain_cost(table, move.hex)
    assert isinstance(laid, Fit)
    table.set(
        tiles=state.tiles | {move.hex: LaidTile(move.tile, move.rotation)},
        markers=carry_markers(state.markers, move.hex, laid),
    )
    _release_tiles(table, move.hex)
    table.set_round(tiles_laid=(*table.round(OperatingRound).tiles_laid, move.hex))
    table.pay_treasury(builder.operator, -cost)
    table.emit(TileLaid(builder.operator, move.hex, move.tile, move.rotation, cost))
    if found := builder.foreign_concession(move.hex):
        railway, needed = found
        if not laid.face.joins(*needed.exits):
            _reserve(table, railway, move.hex, builder.upgrade_to_reserve(laid.face, needed))
        _refund(table, railway, cost)
        _bring_forward(table, railway, needed)


def _reserve(table: Table, railway: str, hex_id: str, upgrade: Fit | None) -> None:
    """Sets an upgrade aside for a concession route. A recorded move may have left none."""
    if upgrade:
        table.set(reserved_tiles=table.state.reserved_tiles | {hex_id: upgrade.design.id})
        table.emit(TileReserved(railway, hex_id, upgrade.design.id))


def _release_tiles(table: Table, *hexes: str) -> None:
    reserved = table.state.reserved_tiles
    table.set(reserved_tiles={hex: tile for hex, tile in reserved.items() if hex not in hexes})
    # A recorded move may have laid the last tile of a design that was reserved elsewhere.
    for hex_id, tile in table.state.reserved_tiles.items():
        if (tiles_left(table, table.components.tiles[tile]) or 0) < 0:
            _release_tiles(table, hex_id)
            return


def _refund(table: Table, railway: str, cost: int) -> None:
    seat, refunds = table.controller(table.operator), table.state.refunds
    if cost and seat is not None:
        table.pay_player(seat, cost)
        table.set(refunds=refunds | {railway: refunds.get(railway, 0) + cost})
        table.emit(TerrainRefunded(seat, cost))


def _bring_forward(table: Table, railway: str, needed: ConcessionTile) -> None:
    state = table.state
    if needed.brings_early and railway not in state.early_concessions:
        was_to_come = concession_phase(table, railway) > state.phase
        table.set(early_concessions=state.early_concessions | {railway})
        if was_to_come:
            phase = table.components.economy.phases[concession_phase(table, railway)]
            table.emit(ConcessionBroughtForward(railway, phase.id))


def _complete_route(table: Table, railway: str) -> None:
    refunds = dict(table.state.refunds)
    amount = min(refunds.pop(railway, 0), table.cash(railway))
    table.set(refunds=refunds)
    table.set_company(railway, route_complete=True, cash=table.cash(railway) - amount)
    _release_tiles(table, *[t.hex for t in table.components.railways[railway].concession_tiles])
    table.emit(RouteCompleted(railway, amount))


def _connect_mines(table: Table) -> None:
    """Connects the mines that track now joins to the state railway (rule 7.6)."""
    track, cards = table.track, table.components.mines
    for mine in table.state.mines.values():
        if not mine.connected and leads_to_state_railway(track, cards[mine.id].hex):
            table.set_mine(mine.id, connected=True)
            table.emit(MineConnected(mine.id))

"""Placing a station marker (rule 8.1)."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from ..assets.concessions import route_incomplete
from ..components import Face
from ..events import MarkerPlaced, MarkersTurned
from ..moves import PlaceMarker
from ..network.reach import marker_reach, reached_stops
from ..network.upgrades import fits
from ..position import Position, markers_left
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_president, check_treasury
from ..state import Marker, StopId, without
from ..table import Table


def marker_price(position: Position, buying: bool) -> int:
    """What a railway pays for an empty circle, or for `buying` an inactive marker."""
    economy = position.components.economy
    return economy.inactive_marker_price if buying else economy.marker_price


def empty_circles(position: Position, stop: StopId) -> list[int]:
    """Returns a stop's circles that hold no marker and are nobody's home."""
    filled = [marker.circle for marker in position.state.markers if marker.stop == stop]
    homes = len(position.components.hexes[stop.hex].homes)
    return [circle for circle in range(homes, position.track.circles(stop)) if circle not in filled]


def _inactive_marker(position: Position, move: PlaceMarker) -> Marker | None:
    wanted = (move.seller, (move.hex, move.stop), False)
    return next(
        (m for m in position.state.markers if (m.railway, m.stop, m.active) == wanted), None
    )


def railway_needing(position: Position, stop: StopId) -> str | None:
    """The railway for whose incomplete route the stop must keep one circle empty."""
    face = position.track.faces[stop.hex]
    for railway, sides in position.components.routes_through.get(stop.hex, ()):
        on_route = any(face.stop_at.get(side) == stop.number for side in sides)
        if on_route and route_incomplete(position, railway):
            circles = face.stops[stop.number].circles
            if _reserved_circles(position, stop.hex, face, sides) <= circles:
                return railway
    return None


def _reserved_circles(position: Position, hex_id: str, face: Face, sides: tuple[int, int]) -> int:
    """The circles of the route's stop on the tile that is reserved for the hex."""
    reserved = position.state.reserved_tiles.get(hex_id)
    for upgrade in fits(position.components, hex_id, face) if reserved else ():
        if upgrade.design.id == reserved and upgrade.face.joins(*sides):
            return upgrade.face.stops[upgrade.face.stop_at[sides[0]]].circles
    return 0


class _Placer:
    """The railway of one position, with what all its possible markers have in common."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.railway = str(position.operator)
        self.own = position.markers_of(self.railway)

    def check_railway(self) -> Refusals:
        yield from check_president(self.position, self.railway)
        if markers_left(self.position, self.railway) <= 0:
            yield refuse(Reason.NO_MARKER_LEFT, "8.1", company=self.railway)

    def candidates(self) -> Iterator[PlaceMarker]:
        reached = self._reached_from_active
        for stop in sorted(reached):
            yield PlaceMarker(*stop)
        for marker in self.position.state.markers:
            if not marker.active and marker.stop in reached:
                yield PlaceMarker(*marker.stop, marker.railway)

    def check(self, move: PlaceMarker) -> Refusals:
        position, railway, stop = self.position, self.railway, StopId(move.hex, move.stop)
        face = position.track.faces.get(move.hex)
        if face is None or move.stop not in range(len(face.stops)):
            yield refuse(Reason.UNKNOWN, "8.1", name=f"{move.hex}-{move.stop}")
        if move.hex in self.own_hexes:
            yield refuse(Reason.MARKER_ON_HEX, "8.1", company=railway, hex=move.hex)
        if move.seller is not None:
            if _inactive_marker(position, move) is None:
                yield refuse(Reason.NO_INACTIVE_MARKER, "8.1", company=move.seller, hex=move.hex)
        elif not (empty := empty_circles(position, stop)):
            yield refuse(Reason.NO_EMPTY_CIRCLE, "8.1", hex=move.hex)
        elif len(empty) == 1 and (other := railway_needing(position, stop)):
            yield refuse(Reason.CIRCLE_KEPT, "8.1", company=other, hex=move.hex)
        if stop not in self._reached_from_active:
            if stop not in self._reached_from([marker.stop for marker in self.own]):
                yield refuse(Reason.STOP_OUT_OF_REACH, "8.1", company=railway, hex=move.hex)
            reason = Reason.NO_ACTIVE_MARKER
            yield refuse(reason, "8.1", waivable=True, company=railway, hex=move.hex)
        price = marker_price(position, buying=move.seller is not None)
        yield from check_treasury(position, railway, price, "8.1")

    @cached_property
    def own_hexes(self) -> set[str]:
        return {marker.stop.hex for marker in self.own}

    @cached_property
    def _reached_from_active(self) -> set[StopId]:
        return self._reached_from([marker.stop for marker in self.own if marker.active])

    def _reached_from(self, sources: list[StopId]) -> set[StopId]:
        track = self.position.track
        reach = marker_reach(track, self.position.state.markers, self.railway)
        return reached_stops(track, sources, reach.blocked)


class StationStep(Stage[PlaceMarker]):
    rule = "8.1"
    moves = (PlaceMarker,)

    def begin(self, table: Table) -> None:
        if not table.components.economy.reactivate_markers:
            return
        railway, markers = str(table.operator), table.state.markers
        if turning := [marker for marker in table.markers_of(railway) if not marker.active]:
            table.set(markers=tuple(replace(m, active=m.active or m in turning) for m in markers))
            table.emit(MarkersTurned(railway, tuple(marker.stop for marker in turning), True))

    def candidates(self, position: Position) -> Iterator[PlaceMarker]:
        return _Placer(position).candidates()

    def choices(self, position: Position) -> Iterator[PlaceMarker]:
        placer = _Placer(position)
        can_pay = position.cash(placer.railway) >= min(
            marker_price(position, True), marker_price(position, False)
        )
        if can_pay and next(placer.check_railway(), None) is None:
            for move in placer.candidates():
                if move.hex not in placer.own_hexes and next(placer.check(move), None) is None:
                    yield move

    def has_choice(self, position: Position) -> bool:
        return next(self.choices(position), None) is not None

    def check(self, position: Position, move: PlaceMarker) -> Refusals:
        placer = _Placer(position)
        yield from placer.check_railway()
        yield from placer.check(move)

    def apply(self, table: Table, move: PlaceMarker) -> Then:
        railway, stop = str(table.operator), StopId(move.hex, move.stop)
        markers, price = table.state.markers, marker_price(table, buying=move.seller is not None)
        if bought := _inactive_marker(table, move):
            markers, circle = without(markers, bought), bought.circle
            table.pay_treasury(bought.railway, price)
        else:
            circle = empty_circles(table, stop)[0]
        table.pay_treasury(railway, -price)
        table.set(markers=(*markers, Marker(railway, stop, circle)))
        table.emit(MarkerPlaced(railway, stop, price, move.seller))
        return Then.NEXT_STEP

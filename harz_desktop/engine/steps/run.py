"""A railway runs its routes and turns its markers (rules 8.2 to 8.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..events import MarkersTurned, RoutesRun
from ..moves import Route, Run
from ..network.railway_map import RailwayMap, operating_map
from ..network.revenue import active_stops, revenue
from ..network.route_rules import check_run
from ..network.search import best_run
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then
from ..state import LastRun
from ..table import Table
from .payout import earn

# Far beyond what the board allows, however a recorded run was priced.
_MOST_REVENUE = 100_000
_MOST_ROUTES = 200


class RunStep(Stage[Run]):
    rule = "8.3"
    moves = (Run,)

    def has_choice(self, position: Position) -> bool:
        railway = position.railway(position.operator)
        return bool(railway.trains or railway.diesel) and any(
            link.end
            for marker in position.markers_of(railway.id)
            for link in position.track.links(marker.stop)
        )

    def choices(self, position: Position) -> Iterator[Run]:
        """Yields only the best run, since there are too many to list."""
        yield best_run(operating_map(position)).run

    def check(self, position: Position, move: Run) -> Refusals:
        view = operating_map(position)
        # Only a run that says what it earned can stand as recorded, and only within reason.
        stands = move.revenue is not None and 0 <= move.revenue <= _MOST_REVENUE
        stands &= len(move.routes) <= _MOST_ROUTES
        for refusal in check_run(view, move.routes):
            yield refusal if stands else replace(refusal, waivable=False)
        if move.revenue is not None and move.revenue != (amount := revenue(view, move.routes)):
            reason = Reason.WRONG_REVENUE
            yield refuse(reason, "8.4", waivable=stands, amount=amount, recorded=move.revenue)

    def check_pass(self, position: Position) -> Refusals:
        yield refuse(Reason.CANNOT_PASS, self.rule, step=position.state.step)

    def apply(self, table: Table, move: Run) -> Then:
        view = operating_map(table)
        amount = revenue(view, move.routes) if move.revenue is None else move.revenue
        if move.routes:
            table.emit(RoutesRun(view.charter.id, move.routes, amount))
            railway = table.railway(table.operator)
            table.set_company(railway.id, last_run=LastRun(amount, railway.trains, railway.diesel))
        _turn_markers(table, view, move.routes)
        earn(table, amount)
        return Then.NEXT_STEP

    def finish(self, table: Table, forced: bool) -> Then:
        return self.apply(table, Run(()))


def _turn_markers(table: Table, view: RailwayMap, routes: tuple[Route, ...]) -> None:
    railway, active = view.charter.id, active_stops(view, routes)
    turning = [m for m in table.markers_of(railway) if m.active != (m.stop in active)]
    if not turning:
        return
    markers = [replace(m, active=not m.active) if m in turning else m for m in table.state.markers]
    table.set(markers=tuple(markers))
    for now_active in (True, False):
        if stops := tuple(marker.stop for marker in turning if marker.active != now_active):
            table.emit(MarkersTurned(railway, stops, now_active))

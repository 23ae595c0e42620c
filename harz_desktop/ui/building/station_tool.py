"""The station step on the board."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from ...engine import PlaceMarker
from ...engine.position import markers_left
from ...engine.state import StopId
from ..board.view import BoardView, in_reading_order
from ..session import Session
from ..widgets.layouts import holding
from .building_tool import BuildingTool

Circle = tuple[StopId, int]

_ROWS = 2


class StationTool(BuildingTool):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session, view)
        assert self.game.decision
        self._holders = {(each.stop, each.circle): each for each in self.game.state.markers}
        self._pointed: PlaceMarker | None = None
        self.circles: dict[Circle, PlaceMarker] = {}
        """The legal move for each circle that is empty or holds an inactive marker."""
        for move in self.game.decision.choices:
            assert isinstance(move, PlaceMarker)
            stop = StopId(move.hex, move.stop)
            for number in range(self.game.track.circles(stop)):
                holder = self._holders.get((stop, number))
                if self._move_for((stop, number)) == move and not (holder and holder.active):
                    self.circles[stop, number] = move
        self.light({move.hex for move in self.circles.values()})
        self.board.show_stops(self.circles)
        # Also where the gains are hidden, for the warning of an inactive marker.
        self.best_turns.found.connect(self._show_pointed)
        self.best_turns.start()

    def controls(self) -> QWidget:
        text = self.tr("Click a ringed circle to place a marker. Markers left: {count}.")
        if any(move.seller for move in self.circles.values()):
            text = self.tr(
                "Click a ringed circle to place a marker, or a ringed inactive marker to buy its "
                "place. Markers left: {count}."
            )
        left = markers_left(self.game, str(self.game.operator))
        stops = {stop for stop, _ in self.circles}
        return holding(self.instructions(text.format(count=left), min(len(stops), _ROWS)))

    def hover(self, point: QPointF | None) -> None:
        move = None if point is None else self._move_at(point)
        if move != self._pointed:
            self._pointed = move
            self.show_move(move)

    def click(self, point: QPointF) -> bool:
        if move := self._move_at(point):
            self.session.play(move)
        return move is not None

    def targets(self) -> list[QPointF]:
        centres = [self.board.circle_centre(*circle) for circle in self.circles]
        return in_reading_order(centres)

    def _show_pointed(self) -> None:
        if self._pointed:
            self.show_move(self._pointed)

    def _move_for(self, circle: Circle) -> PlaceMarker:
        holder = self._holders.get(circle)
        return PlaceMarker(*circle[0], holder.railway if holder and not holder.active else None)

    def _move_at(self, point: QPointF) -> PlaceMarker | None:
        """Returns the move for the circle under the point, or else for its hex if that has one."""
        hex_id = self.board.hex_at(point)
        if hex_id is None or not self.game.track.faces[hex_id].stops:
            return None
        legal = {move for move in self.circles.values() if move.hex == hex_id}
        if circle := self.board.circle_at(point):
            return self._move_for(circle)
        if len(legal) > 1:
            return None
        return legal.pop() if legal else PlaceMarker(hex_id)

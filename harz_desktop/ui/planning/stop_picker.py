"""Choosing any stop on the board, by pointer or keys."""

from PySide6.QtCore import QLineF, QObject, QPointF, Signal

from ...engine import Game
from ...engine.state import StopId
from ..board.view import BoardTool, BoardView, in_reading_order


class StopPicker(QObject, BoardTool):
    picked = Signal(object)

    def __init__(self, view: BoardView, parent: QObject) -> None:
        super().__init__(parent)
        self._board = view.board
        self._stops: list[StopId] = []

    def show(self, game: Game) -> None:
        """Puts the position on the board, with the hexes lit that have a stop."""
        self._stops = [stop for id in game.track.faces for stop in game.track.stops_on(id)]
        self._board.show_position(game, game.names)
        self._board.show_lit({stop.hex for stop in self._stops})

    def hover(self, point: QPointF | None) -> None:
        self._board.show_stops([] if point is None else self._nearest(point))

    def click(self, point: QPointF) -> bool:
        for stop in self._nearest(point):
            self.picked.emit(stop)
        return True

    def targets(self) -> list[QPointF]:
        centres = map(self._board.stop_centre, self._stops)
        return in_reading_order(centres)

    def _nearest(self, point: QPointF) -> list[StopId]:
        """Returns the nearest stop on the hex under the point, if it has one."""
        hex_id = self._board.hex_at(point)
        here = [stop for stop in self._stops if stop.hex == hex_id]
        here.sort(key=lambda stop: QLineF(point, self._board.stop_centre(stop)).length())
        return here[:1]

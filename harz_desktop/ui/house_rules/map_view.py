"""The board of a variant, on which mines are dragged and hexes or free places are chosen."""

from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication

from ...drawing import HEX_WIDTH, BoardScene
from ...drawing.geometry import centre_of, outline
from ...engine import Game, HouseRules
from ...engine.components import Colour, Face, Hex
from ...engine.house_rules.overriding import components_for
from ..board.view import BoardTool, BoardView, in_reading_order
from ..theme import THEME


class _Choosing(BoardTool):
    def __init__(self, view: "MapView") -> None:
        self._view = view

    def click(self, point: QPointF) -> bool:
        if place := self._view.place_at(point):
            self._view.chosen.emit(place)
        return True

    def targets(self) -> list[QPointF]:
        return in_reading_order(self._view.centres.values())


class MapView(BoardView):
    chosen = Signal(str)
    """The id of a hex or of a free place."""
    mine_dropped = Signal(int, str)

    def __init__(self) -> None:
        super().__init__(BoardScene(components_for(HouseRules()), THEME.board))
        self.board.setParent(self)
        self.centres: dict[str, QPointF] = {}
        """The middle of each hex, and of each free place beside one."""
        self._selected, self._removed = "", set[str]()
        self._grabbed: tuple[int, QPointF] | None = None
        self._dragging = False
        self.set_tool(_Choosing(self))

    def show_rules(self, rules: HouseRules) -> None:
        """Shows the map of these rules, and keeps the part that is in view."""
        game, old, close_up = Game(["", " "], rules), self.board, self.close_up()
        printed = components_for(HouseRules(second_edition_map=rules.second_edition_map))
        hexes = game.components.hexes
        places = [*hexes, *game.components.board.free_places, *printed.hexes]
        self._removed = printed.hexes.keys() - hexes.keys()
        self.centres = {id: QPointF(*centre_of(Hex(id, Face(Colour.WHITE)))) for id in places}
        board = BoardScene(game.components, THEME.board, self)
        board.setSceneRect(board.sceneRect() + QMarginsF(*[HEX_WIDTH * 0.6] * 4))
        self.set_board(board)
        board.show_position(game, game.names)
        board.show_changed(*game.components.hexes_unlike(printed))
        old.deleteLater()
        self.select(self._selected)
        if close_up:
            self.show_close_up(*close_up)

    def select(self, place: str) -> None:
        self._selected = place
        self.board.show_selected(*{place} & self.board.components.hexes.keys())
        self.viewport().update()

    def place_at(self, point: QPointF) -> str | None:
        shape, fill = outline(), Qt.FillRule.OddEvenFill
        inside = (id for id, at in self.centres.items() if shape.containsPoint(point - at, fill))
        return next(inside, None)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Dots the free places, and dashes those from which a printed hex is gone."""
        super().drawBackground(painter, rect)
        style = self.board.board_style
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place in self.centres.keys() - self.board.components.hexes.keys():
            pen = QPen(QColor(style.grid), 1.5, Qt.PenStyle.DotLine)
            if place == self._selected:
                pen = QPen(QColor(style.selected), 4)
            elif place in self._removed:
                pen = QPen(QColor(style.selected), 3, Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.drawPolygon(outline(8).translated(self.centres[place]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        mine = self.board.components.mine_on.get(self._hex_under(event))
        if mine and event.button() == Qt.MouseButton.LeftButton:
            self._grabbed = mine.id, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        components, under = self.board.components, self._hex_under(event)
        if self._grabbed is None:
            shape = Qt.CursorShape.OpenHandCursor if under in components.mine_on else None
            self.viewport().setCursor(shape or Qt.CursorShape.ArrowCursor)
            super().mouseMoveEvent(event)
            return
        moved = (event.position() - self._grabbed[1]).manhattanLength()
        if not self._dragging and moved >= QApplication.startDragDistance():
            self._dragging = True
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            stops = {hex.id for hex in components.board.hexes if hex.face.stops}
            self.board.show_lit(stops - components.mine_on.keys())
        if self._dragging:
            self.board.show_selected(*filter(None, [under]))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, dragged = self._grabbed, self._dragging
        self._grabbed, self._dragging = None, False
        if not (grabbed and dragged):
            super().mouseReleaseEvent(event)
            return
        self.board.show_lit()
        self.select(self._selected)
        if under := self._hex_under(event):
            self.mine_dropped.emit(grabbed[0], under)

    def _hex_under(self, event: QMouseEvent) -> str:
        return self.board.hex_at(self.mapToScene(event.position().toPoint())) or ""

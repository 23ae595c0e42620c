"""New tiles fade in and new markers drop into place, over a board that is already up to date."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from ...analysis.places import built_on
from ...drawing.content import MarkerLook
from ...drawing.geometry import HEX_BOUNDS, outline
from ...drawing.items import Drawing, DrawnItem, Layer
from ...drawing.markers import LONE_RADIUS, paint_lone_marker
from ...engine import Event, Game, events
from .. import settings
from ..theme import standard_animation
from .view import BoardView

_DROP_SCALE = 2.4
_MARKER_BOUNDS = QRectF(
    -LONE_RADIUS - 1, -LONE_RADIUS - 1, 2 * LONE_RADIUS + 2, 2 * LONE_RADIUS + 2
)


class BoardMotion(QObject):
    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view, self.board = view, view.board
        self.fading: list[DrawnItem] = []
        self.dropping: list[DrawnItem] = []
        self._animation = standard_animation(self)
        self._animation.valueChanged.connect(self._move)
        self._animation.finished.connect(self.stop)

    def show_position(self, game: Game, happened: Sequence[Event], seen: str = "") -> None:
        """Shows the position after these events. The previewed hex `seen` is not animated."""
        self.stop()
        turned = [s.hex for e in happened if isinstance(e, events.MarkersTurned) for s in e.stops]
        built = built_on(happened)
        moves = (built or turned) and settings.MOTION.get()
        old = {id: self._picture(id) for id in (*built, *turned) if moves and id != seen}
        self.board.show_position(game, game.names)
        if not moves:
            return
        for hex_id, picture in old.items():
            self.fading.append(item := self._add(HEX_BOUNDS, partial(_paint_hex, picture)))
            item.setPos(self.board.hex_centre(hex_id))
        placed = {(e.company, e.stop) for e in happened if isinstance(e, events.MarkerPlaced)}
        for marker in game.state.markers:
            if (marker.railway, marker.stop) in placed:
                self.dropping.append(
                    item := self._add(_MARKER_BOUNDS, self._marker(marker.railway))
                )
                item.setPos(self.board.circle_centre(marker.stop, marker.circle))
        self.board.flash(*built)
        self._move(0)
        self._animation.start()

    def stop(self) -> None:
        self._animation.stop()
        for items in (self.fading, self.dropping):
            while items:
                self.board.removeItem(items.pop())

    def _move(self, share: float) -> None:
        for item in self.fading:
            item.setOpacity(1 - share)
        for item in self.dropping:
            item.setOpacity(min(1, 3 * share))
            item.setScale(_DROP_SCALE + (1 - _DROP_SCALE) * share)

    def _picture(self, hex_id: str) -> QPixmap:
        area = HEX_BOUNDS.translated(self.board.hex_centre(hex_id))
        return self._view.viewport().grab(self._view.mapFromScene(area).boundingRect())

    def _marker(self, railway: str) -> Drawing:
        board = self.board
        charter = board.components.charters[railway]
        style, size = board.board_style, board.text_size
        return lambda painter: paint_lone_marker(painter, style, charter, MarkerLook.ACTIVE, size)

    def _add(self, bounds: QRectF, drawing: Drawing) -> DrawnItem:
        item = DrawnItem(bounds, drawing, cached=False)
        item.setZValue(Layer.MINES + 0.5)
        self.board.addItem(item)
        return item


def _paint_hex(picture: QPixmap, painter: QPainter) -> None:
    shape = QPainterPath()
    shape.addPolygon(outline())
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.drawPixmap(HEX_BOUNDS, picture, QRectF(picture.rect()))

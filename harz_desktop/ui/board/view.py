"""The view of the board: zoom, pan and fit, and the hook for the mouse tools."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from ...drawing import BoardScene
from ...drawing.geometry import HEX_BOUNDS
from ..theme import THEME
from .key_cursor import KeyCursor
from .zoom_picture import ZoomPicture

ZOOM_STEP = 1.25
LARGEST_ZOOM = 5.0
_NOTCH = 120
_WHEEL_REST_MILLISECONDS = 150


class BoardTool:
    """Gets the board's input first, with points in scene coordinates. True consumes an event."""

    def hover(self, point: QPointF | None) -> None:
        """Follows the pointer. None means that it has left the board."""

    def click(self, point: QPointF) -> bool:
        return False

    def click_again(self, point: QPointF) -> None:
        """Takes the second click of a double click, which must make no move."""

    def right_click(self, point: QPointF) -> bool:
        return False

    def wheel(self, point: QPointF, notches: int) -> bool:
        """Takes a turn of the wheel: positive away from the user, and 0 for part of a notch."""
        return False

    def key(self, event: QKeyEvent) -> bool:
        return False

    def drag(self, point: QPointF, data: QMimeData) -> bool:
        """Follows a drag, and returns whether this tool takes that kind of data."""
        return False

    def drop(self, point: QPointF, data: QMimeData) -> bool:
        return False

    def targets(self) -> list[QPointF]:
        """Returns the points worth a click, in the order in which the keyboard visits them."""
        return []


def in_reading_order(points: Iterable[QPointF]) -> list[QPointF]:
    return sorted(points, key=lambda point: (point.y(), point.x()))


class BoardView(QGraphicsView):
    zoom_changed = Signal(float)
    hovered = Signal(object)
    """Sends the id of the hex under the pointer, or None, whenever that changes."""
    clicked = Signal(QPointF)
    """Sends the point of a click that the tool did not consume."""
    right_clicked = Signal(QPointF)
    choosing_changed = Signal()
    """The tool, the keyboard's ring or the tool's unfinished choice has changed."""

    def __init__(self, board: BoardScene, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tool = BoardTool()
        self.fitted = True
        self.home: Sequence[str] = ()
        """The hexes that it opens on, if not the whole board."""
        self._at_home = False
        self._pressed_at: QPoint | None = None
        self._panning = False
        self._wheel_angle = 0
        self._zoom_picture: ZoomPicture | None = None
        self._wheel_rest = QTimer(self, singleShot=True, interval=_WHEEL_REST_MILLISECONDS)
        self._wheel_rest.timeout.connect(self._drop_zoom_picture)
        self.hovered_hex: str | None = None
        self.key_cursor = KeyCursor()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(self.ViewportAnchor.NoAnchor)
        self.setResizeAnchor(self.ViewportAnchor.AnchorViewCenter)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(self.tr("Board"))
        self.set_board(board)
        THEME.changed.connect(self._restyle)

    @property
    def zoom(self) -> float:
        """Returns the pixels per scene unit."""
        return self.transform().m11()

    def set_board(self, board: BoardScene) -> None:
        self.board = board
        self.setScene(board)
        self.fit()

    def set_tool(self, tool: BoardTool | None) -> None:
        self.tool = tool or BoardTool()
        self._move_key_cursor(None)
        self.choosing_changed.emit()

    def fit(self) -> None:
        """Shows the whole board, and keeps doing so until the user zooms."""
        self.fitted = True
        self._set_zoom(self._fitting_zoom())
        self.centerOn(self.board.sceneRect().center())

    def show_home(self) -> None:
        """Fits the `home` hexes and a rim around them, until the user zooms or pans."""
        if not self.home:
            self.fit()
            return
        area, room = QRectF(), self.viewport().size()
        rim = HEX_BOUNDS.height() / 2
        for hex_id in self.home:
            area |= HEX_BOUNDS.translated(self.board.hex_centre(hex_id))
        area.adjust(-rim, -rim, rim, rim)
        zoom = min(room.width() / area.width(), room.height() / area.height(), LARGEST_ZOOM)
        self.show_close_up(max(zoom, self._fitting_zoom()), area.center())
        self._at_home = True

    def zoom_in(self) -> None:
        self.zoom_by(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom_by(1 / ZOOM_STEP)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zooms about a point of the viewport, or its middle; never further out than the fit."""
        zoom = min(self.zoom * factor, LARGEST_ZOOM)
        if zoom <= self._fitting_zoom() * 1.001:
            self.fit()
            return
        if about is None:
            about = QRectF(self.viewport().rect()).center()
        anchor = self._to_scene(about)
        self.fitted = False
        self._set_zoom(zoom)
        self._scroll((self.viewportTransform().map(anchor) - about).toPoint())

    def close_up(self) -> tuple[float, QPointF] | None:
        """Returns the zoom and the point in the middle, or None if the whole board shows."""
        middle = self._to_scene(QRectF(self.viewport().rect()).center())
        return None if self.fitted else (self.zoom, middle)

    def show_close_up(self, zoom: float, middle: QPointF) -> None:
        self.fitted = False
        self._set_zoom(zoom)
        self.centerOn(middle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self.fit()
        elif self._at_home:
            self.show_home()

    def wheelEvent(self, event: QWheelEvent) -> None:
        angle = event.angleDelta().y()
        notches = int((self._wheel_angle + angle) / _NOTCH)
        self._wheel_angle += angle - notches * _NOTCH
        if angle and not self.tool.wheel(self._to_scene(event.position()), notches):
            self._zoom_picture = self._zoom_picture or ZoomPicture(self)
            self.board.set_unseen(True)
            self.zoom_by(ZOOM_STEP ** (angle / _NOTCH), event.position())
            if not self._zoom_picture.covers_enough():
                self._drop_zoom_picture()
            self._wheel_rest.start()
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            if not self.tool.right_click(point := self._to_scene(event.position())):
                self.right_clicked.emit(point)
        elif event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._pressed_at = event.position().toPoint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.click_again(self._to_scene(event.position()))
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.board.preparing.postpone()
        if self._pressed_at is None or not event.buttons():
            self._end_pan()
            self._move_key_cursor(None)
            self._hover(self._to_scene(event.position()))
            return
        moved = self._pressed_at - event.position().toPoint()
        if self._panning or moved.manhattanLength() >= QApplication.startDragDistance():
            self._panning = True
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._pressed_at = event.position().toPoint()
            self._scroll(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return
        is_click = self._pressed_at is not None and not self._panning
        self._end_pan()
        if is_click and event.button() == Qt.MouseButton.LeftButton:
            self._click(self._to_scene(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool.key(event):
            return
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and (point := self.key_cursor.next_of(self.tool.targets(), step)) is not None:
            self._move_key_cursor(point)
            self.ensureVisible(QRectF(point, point))
            self._hover(point)
        elif event.key() == Qt.Key.Key_Space and (point := self.key_cursor.point) is not None:
            self._click(point)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.board.preparing.postpone()
        if self._zoom_picture:
            self._zoom_picture.paint()
        else:
            super().paintEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.key_cursor.paint(painter, self.board.board_style, self.zoom)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # What the tool declines goes on to the window, which opens dropped files.
        event.setAccepted(self.tool.drag(self._to_scene(event.position()), event.mimeData()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._hover(None)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setAccepted(self.tool.drop(self._to_scene(event.position()), event.mimeData()))

    def _restyle(self) -> None:
        self.board.set_style(THEME.board)

    def _drop_zoom_picture(self) -> None:
        self._zoom_picture = None
        self.board.set_unseen(False)
        self.viewport().update()

    def _click(self, point: QPointF) -> None:
        if not self.tool.click(point):
            self.clicked.emit(point)

    def _move_key_cursor(self, point: QPointF | None) -> None:
        if point is not None or self.key_cursor.point is not None:
            self.key_cursor.point = point
            self.choosing_changed.emit()
            self.viewport().update()

    def _hover(self, point: QPointF | None) -> None:
        self.tool.hover(point)
        hex_id = None if point is None else self.board.hex_at(point)
        if hex_id != self.hovered_hex:
            self.hovered_hex = hex_id
            self.hovered.emit(hex_id)

    def _end_pan(self) -> None:
        if self._panning:
            self.viewport().unsetCursor()
        self._pressed_at, self._panning = None, False

    def _to_scene(self, point: QPointF) -> QPointF:
        inverse: QTransform = self.viewportTransform().inverted()[0]
        return inverse.map(point)

    def _fitting_zoom(self) -> float:
        room, board = self.viewport().size(), self.board.sceneRect()
        return max(
            min((room.width() - 4) / board.width(), (room.height() - 4) / board.height()), 0.05
        )

    def _set_zoom(self, zoom: float) -> None:
        self._at_home = False
        # The board may slide past its edge, so that any point can stay under the pointer.
        spare = 0 if self.fitted else max(self.width(), self.height()) / zoom / 2
        self.setSceneRect(self.board.sceneRect().adjusted(-spare, -spare, spare, spare))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.board.set_zoom(zoom)
        self.zoom_changed.emit(zoom)

    def _scroll(self, by: QPoint) -> None:
        self._at_home = False
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + step)

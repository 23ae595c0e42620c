"""A picture of the view that stands in for it while the wheel turns, since redrawing is slow."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsView

_SMALLEST_SHARE = 0.7


class ZoomPicture:
    def __init__(self, view: QGraphicsView) -> None:
        self._view = view
        self._picture = view.viewport().grab()
        self._to_scene = view.viewportTransform().inverted()[0]
        self._area = self._to_scene.mapRect(view.viewport().rect().toRectF())

    def covers_enough(self) -> bool:
        """Returns False once zooming out has brought much into view that the picture lacks."""
        shrunk = self._to_scene.m11() * self._view.transform().m11() < _SMALLEST_SHARE
        return not shrunk or self._area.contains(self._view.scene().sceneRect())

    def paint(self) -> None:
        view = self._view
        with QPainter(view.viewport()) as painter:
            painter.fillRect(view.viewport().rect(), view.scene().backgroundBrush())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._to_scene * view.viewportTransform())
            painter.drawPixmap(0, 0, self._picture)

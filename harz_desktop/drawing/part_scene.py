"""A part of the board for paper, amid the pale track of its neighbours."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from .geometry import outline
from .items import Layer
from .scene import BoardScene
from .signs.base import set_colours
from .style import Style

_VEIL_ALPHA = "c0"


class PartScene(BoardScene):
    _part: Collection[str] | None = None

    def hexes_near(self, area: QRectF) -> list[str]:
        """Leaves out the hexes whose signs are cropped."""
        return [id for id in super().hexes_near(area) if self._part is None or id in self._part]

    def crop(self, hexes: Collection[str], bounds: QRectF) -> None:
        """Shows only these hexes in full. Call it after everything else has been set.

        The signs of other hexes are hidden, or they would be cut in half and found by a search of
        the PDF.
        """
        self._part = hexes
        self.setSceneRect(bounds)
        for item in self.items():
            is_sign = item.zValue() in (Layer.FEATURES, Layer.MINES, Layer.TAGS)
            if item.zValue() == Layer.RIM or (is_sign and self.hex_at(item.pos()) not in hexes):
                item.hide()
        for hex_id, centre in self._centres.items():
            if hex_id not in hexes:
                veil = self._add(Layer.ROUTES, self._motif(_paint_veil), centre)
                veil.setZValue(Layer.ROUTES + 0.5)


def _paint_veil(painter: QPainter, style: Style) -> None:
    set_colours(painter, f"#{_VEIL_ALPHA}{style.paper[1:]}")
    painter.drawPolygon(outline())

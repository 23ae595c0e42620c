"""The tiles that are left, which can be dragged onto the board."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QPoint, QSize, Qt
from PySide6.QtGui import QDrag, QIcon, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ...drawing import tile_pixmap
from ...engine.components import RANK, TileDesign
from ...engine.network.upgrades import tiles_left
from ..session import Session
from ..theme import THEME, follow_theme
from ..widgets.glyphs import themed_icon
from ..widgets.text import tool_tip

TILE_MIME = "application/x-harz-tile"
"""The MIME type of a dragged tile, whose data is the tile's id in UTF-8."""


class TileSupply(QListWidget):
    """Lists the tiles to drag. The board decides whether one may be laid where it is dropped."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._designs = session, list(session.game.components.tiles.values())
        self.setAccessibleName(self.tr("Tiles"))
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragEnabled(True)
        self.setMouseTracking(True)
        for design in self._designs:
            QListWidgetItem(themed_icon(partial(_icon, design)), "", self)
        self.itemEntered.connect(self._point_at)
        follow_theme(self, self._fit)

    def refresh(self) -> None:
        game = self.session.game
        for place, design in enumerate(self._designs):
            left, item = tiles_left(game, design), self.item(place)
            count, sentence = f"×{left}", self.tr("Tile {tile}: {left} of {count} left.")
            if left is None:
                count, sentence = "∞", self.tr("Tile {tile}: any number left.")
            sentences = [sentence.format(tile=design.id, left=left, count=design.count)]
            if kept := [hex for hex, id in game.state.reserved_tiles.items() if id == design.id]:
                sentences.append(self.tr("Reserved for {hexes}.").format(hexes=", ".join(kept)))
                count += f"+{len(kept)}"
            if RANK[design.face.colour] > RANK[game.phase.colour]:
                sentences.append(self.tr("Its colour comes in a later phase."))
            item.setText(f"{design.id} {count}")
            item.setToolTip(tool_tip(*sentences))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, " ".join(sentences))
            usable = item.flags() | Qt.ItemFlag.ItemIsEnabled
            item.setFlags(usable ^ Qt.ItemFlag.ItemIsEnabled if left == 0 and not kept else usable)

    def _fit(self) -> None:
        """Makes the list as tall as its tiles, since the panel around it scrolls."""
        em = self.fontInfo().pixelSize()
        self.setIconSize(QSize(round(3.6 * em), round(4.2 * em)))
        self.setGridSize(grid := QSize(5 * em, 6 * em))
        # A wrapping list always leaves its last pixel free.
        across = max(1, (self.viewport().width() - 1) // grid.width())
        self.setFixedHeight(-(-self.count() // across) * grid.height() + em // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.session.point_at(())

    def _point_at(self, item: QListWidgetItem) -> None:
        id, tiles = self._designs[self.row(item)].id, self.session.game.state.tiles
        self.session.point_at([hex for hex, laid in tiles.items() if laid.tile == id])

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.session.point_at(())
        data, drag, size = QMimeData(), QDrag(self), self.iconSize()
        data.setData(TILE_MIME, self._designs[self.currentRow()].id.encode())
        drag.setMimeData(data)
        drag.setPixmap(self.currentItem().icon().pixmap(size, self.devicePixelRatioF()))
        # Beside the pointer, so that the board's own preview stays in sight.
        drag.setHotSpot(QPoint(-size.width() // 4, -size.width() // 4))
        drag.exec(Qt.DropAction.CopyAction)


def _icon(design: TileDesign, width: int) -> QIcon:
    return QIcon(tile_pixmap(design, 0, width, 2, THEME.board))

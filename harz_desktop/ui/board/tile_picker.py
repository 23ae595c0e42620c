"""Choosing a tile and its rotation on the board, by pointer, wheel, keys or dragging."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QMimeData, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from ...engine import LayTile
from ..keyboard import move_focus
from ..panels.tile_supply import TILE_MIME
from .tile_fan import FanTile, Offer, TileFan
from .view import BoardTool, BoardView, in_reading_order


class TileSource(Protocol):
    """Knows which tiles go where, and what becomes of the choice."""

    def open_hexes(self) -> Sequence[str]: ...

    def offers(self, hex_id: str) -> Sequence[Offer]: ...

    def preview(self, lay: LayTile | None, turns: int) -> None:
        """Shows a tile in place, which has so many rotations to choose from. None removes it."""

    def lay(self, lay: LayTile) -> None:
        """Lays the tile, or says why not."""

    def explain(self, hex_id: str | None, tile: str | None, *, lasting: bool) -> None:
        """Says what a hex takes, or why it does not take this tile or any."""


class TilePicker(QObject, BoardTool):
    def __init__(self, view: BoardView, source: TileSource, parent: QObject) -> None:
        super().__init__(parent)
        self.fan: TileFan | None = None
        self.chosen: FanTile | None = None
        self._view, self._board, self._source = view, view.board, source
        self._pointed: tuple[str | None, str | None] = (None, None)
        view.zoom_changed.connect(self._arrange)

    def hover(self, point: QPointF | None) -> None:
        if self.fan is None:
            self._point_at(None if point is None else self._board.hex_at(point))
        elif point is not None and (tile := self.fan.tile_at(point)) and tile is not self.chosen:
            self._choose(tile)

    def click(self, point: QPointF) -> bool:
        hex_id = self._board.hex_at(point)
        if self.fan and ((tile := self.fan.tile_at(point)) or hex_id == self.fan.hex):
            self.chosen = tile or self.chosen
            self.accept()
        elif hex_id is not None and (offers := self._source.offers(hex_id)):
            self._open(hex_id, offers)
        elif self.fan:
            self.close()
        else:
            self._source.explain(hex_id, None, lasting=True)
        return True

    def right_click(self, point: QPointF) -> bool:
        return self._turn(1)

    def wheel(self, point: QPointF, notches: int) -> bool:
        return self._turn(-notches)

    def key(self, event: QKeyEvent) -> bool:
        if self.fan is None or self.chosen is None:
            return False
        match event.key():
            case Qt.Key.Key_Escape:
                self.close()
            case Qt.Key.Key_R:
                self._turn(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
            case Qt.Key.Key_Down | Qt.Key.Key_Up:
                tiles, step = self.fan.tiles, 1 if event.key() == Qt.Key.Key_Down else -1
                self._choose(tiles[(tiles.index(self.chosen) + step) % len(tiles)])
            case Qt.Key.Key_Space | Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.accept()
            case _:
                return False
        return True

    def drag(self, point: QPointF, data: QMimeData) -> bool:
        if (tile := _dragged_tile(data)) is None:
            return False
        self.close()
        self._point_at(self._board.hex_at(point), tile)
        return True

    def drop(self, point: QPointF, data: QMimeData) -> bool:
        """Lays a dropped tile that fits in one way only. Any other waits to be turned."""
        if (tile := _dragged_tile(data)) is None:
            return False
        hex_id = self._board.hex_at(point)
        if hex_id is None or not (offer := self._offer(hex_id, tile)):
            self._source.explain(hex_id, tile, lasting=True)
        elif len(offer.rotations) == 1:
            self._source.lay(LayTile(hex_id, tile, offer.rotations[0]))
        else:
            self._open(hex_id, [offer])
            move_focus(self._view)
        return True

    def targets(self) -> list[QPointF]:
        return in_reading_order(map(self._board.hex_centre, self._source.open_hexes()))

    def accept(self) -> None:
        if self.fan and self.chosen:
            lay = LayTile(self.fan.hex, self.chosen.offer.design.id, self.chosen.tile_rotation)
            self.close()
            self._source.lay(lay)

    def close(self) -> None:
        if self.fan:
            self.fan.remove()
            self.fan = self.chosen = None
            self._pointed = None, None
            self._view.choosing_changed.emit()
            self._source.preview(None, 0)

    def _open(self, hex_id: str, offers: Sequence[Offer]) -> None:
        self.close()
        self.fan = TileFan(self._view, hex_id, offers)
        self._choose(self.fan.tiles[0])
        self._view.choosing_changed.emit()

    def _choose(self, tile: FanTile) -> None:
        assert self.fan
        if self.chosen:
            self.chosen.choose(False)
        self.chosen = tile
        tile.choose(True)
        lay = LayTile(self.fan.hex, tile.offer.design.id, tile.tile_rotation)
        self._source.preview(lay, len(tile.offer.rotations))

    def _turn(self, steps: int) -> bool:
        if self.chosen and steps:
            self.chosen.turn(steps)
            self._choose(self.chosen)
        return self.chosen is not None

    def _point_at(self, hex_id: str | None, tile: str | None = None) -> None:
        if (hex_id, tile) == self._pointed:
            return
        self._pointed = hex_id, tile
        if hex_id and tile and (offer := self._offer(hex_id, tile)):
            self._source.preview(LayTile(hex_id, tile, offer.rotations[0]), 1)
        else:
            self._source.preview(None, 0)
            self._source.explain(hex_id, tile, lasting=False)

    def _offer(self, hex_id: str, tile: str) -> Offer | None:
        return next((each for each in self._source.offers(hex_id) if each.design.id == tile), None)

    def _arrange(self) -> None:
        if self.fan:
            self.fan.arrange()


def _dragged_tile(data: QMimeData) -> str | None:
    if not data.hasFormat(TILE_MIME):
        return None
    return bytes(data.data(TILE_MIME).data()).decode(errors="replace")

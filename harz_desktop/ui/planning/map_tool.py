"""Tiles and markers laid and taken away at will, on the board of a plan or of the editor."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Protocol

from PySide6.QtCore import QMimeData, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ...drawing.geometry import RADIUS
from ...engine import IllegalMove, LayTile, Refusal
from ...engine.changes import MapChange, RemoveMarker, SetMarker, SetTile
from ...engine.edits.upgrade_tree import later_tiles
from ...engine.position import Position
from ...engine.state import StopId
from ..board.tile_fan import Offer
from ..board.tile_picker import TilePicker
from ..board.view import BoardTool, BoardView, in_reading_order
from ..hints import Hint, refusal_hint
from ..session import Session
from ..widgets.layouts import column
from ..widgets.text import label

_BELOW_THE_CIRCLES = QPointF(0, 0.85 * RADIUS)


class MapMode(IntEnum):
    TILES = 0
    MARKERS = 1
    TAKE_AWAY = 2


class MapHost(Protocol):
    """What a `MapTool` changes: the planning window's plan, or the game in the editor."""

    session: Session

    @property
    def position(self) -> Position: ...

    @property
    def railway(self) -> str:
        """Returns the railway whose markers a click places."""

    def outcome(self, change: MapChange) -> Position:
        """Returns the position after the change, or raises `IllegalMove`."""

    def taking_back(self, hex_id: str) -> SetTile: ...

    def preview_change(self, change: MapChange, advice: str) -> None:
        """Tells the user what a legal change would bring about."""

    def make(self, change: MapChange) -> None: ...

    def show_hint(self, hint: Hint | None, *, lasting: bool = False) -> None: ...


class MapTool(QObject, BoardTool):
    def __init__(self, view: BoardView, host: MapHost, parent: QObject) -> None:
        super().__init__(parent)
        self.mode = MapMode.TILES
        self.picker = TilePicker(view, self, self)
        self._board, self._host = view.board, host
        self._point: QPointF | None = None
        self._pointed: MapChange | None = None

    def set_mode(self, mode: int) -> None:
        self.close()
        self.mode = MapMode(mode)

    def close(self) -> None:
        """Drops a half-chosen tile and the preview, because the position or the mode changes."""
        self.picker.close()
        self._pointed = None
        self._board.show_ghost()

    def hover(self, point: QPointF | None) -> None:
        self._point = point
        if self.mode is MapMode.TILES:
            self.picker.hover(point)
        elif (change := self._change_at(point, self.mode)) != self._pointed:
            self._pointed = change
            self._show(change)

    def click(self, point: QPointF) -> bool:
        if self.mode is MapMode.TILES:
            return self.picker.click(point)
        self._make(self._change_at(point, self.mode))
        return True

    def right_click(self, point: QPointF) -> bool:
        return self.picker.right_click(point)

    def wheel(self, point: QPointF, notches: int) -> bool:
        return self.picker.wheel(point, notches)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not self.picker.fan:
            self._make(self._change_at(self._point, MapMode.TAKE_AWAY))
            return True
        return self.picker.key(event)

    def drag(self, point: QPointF, data: QMimeData) -> bool:
        return self.mode is MapMode.TILES and self.picker.drag(point, data)

    def drop(self, point: QPointF, data: QMimeData) -> bool:
        return self.mode is MapMode.TILES and self.picker.drop(point, data)

    def targets(self) -> list[QPointF]:
        position, board = self._host.position, self._board
        if self.mode is MapMode.TILES:
            return self.picker.targets()
        if self.mode is MapMode.MARKERS:
            stops = [stop for id in position.track.faces for stop in position.track.stops_on(id)]
            circles = [(stop, n) for stop in stops for n in range(position.track.circles(stop))]
            points = [board.circle_centre(*circle) for circle in circles]
        else:
            points = [board.circle_centre(m.stop, m.circle) for m in position.state.markers]
            points += [board.hex_centre(id) + _BELOW_THE_CIRCLES for id in position.state.tiles]
        return in_reading_order(points)

    def open_hexes(self) -> Sequence[str]:
        position = self._host.position
        return [hex_id for hex_id in position.components.hexes if later_tiles(position, hex_id)]

    def offers(self, hex_id: str) -> Sequence[Offer]:
        offers = []
        for level in later_tiles(self._host.position, hex_id)[:1]:
            for (design, rotations, _), left in level:
                legal = [n for n in rotations if not self._refusal(SetTile(hex_id, design.id, n))]
                offers.append(Offer(design, legal or rotations[:1], left, bool(legal)))
        return sorted(offers, key=lambda offer: not offer.available)

    def preview(self, lay: LayTile | None, turns: int) -> None:
        text = self.tr("It fits in {count} ways: turn it with the wheel, the right button or R.")
        change = SetTile(lay.hex, lay.tile, lay.rotation) if lay else None
        self._show(change, text.format(count=turns) if turns > 1 else "")

    def lay(self, lay: LayTile) -> None:
        self._make(SetTile(lay.hex, lay.tile, lay.rotation))

    def explain(self, hex_id: str | None, tile: str | None, *, lasting: bool) -> None:
        if hex_id is None:
            return
        if tile is not None:
            text = self.tr("Tile {tile} is no upgrade of what lies on {hex}.")
        elif later_tiles(self._host.position, hex_id):
            text = self.tr("Click for the next tiles on {hex}, or right-click for all later ones.")
        else:
            text = self.tr("{hex} takes no further tile.")
        line = text.format(hex=self._host.session.words.hex(hex_id), tile=tile)
        self._host.show_hint(Hint([line]), lasting=lasting)

    def _change_at(self, point: QPointF | None, mode: MapMode) -> MapChange | None:
        if point is None or (hex_id := self._board.hex_at(point)) is None:
            return None
        position, circle = self._host.position, self._board.circle_at(point)
        marker = next((m for m in position.state.markers if (m.stop, m.circle) == circle), None)
        if mode is MapMode.TAKE_AWAY:
            return (
                RemoveMarker(marker.railway, hex_id) if marker else self._host.taking_back(hex_id)
            )
        if marker:
            return SetMarker(marker.railway, *marker.stop, not marker.active)
        if not position.track.faces[hex_id].stops:
            return None
        return SetMarker(self._host.railway, *(circle[0] if circle else StopId(hex_id, 0)))

    def _refusal(self, change: MapChange) -> Refusal | None:
        try:
            self._host.outcome(change)
        except IllegalMove as error:
            return error.refusal
        return None

    def _show(self, change: MapChange | None, advice: str = "") -> None:
        self._board.show_ghost()
        if change is None:
            self._host.show_hint(None)
        elif refusal := self._refusal(change):
            self._host.show_hint(refusal_hint(self._host.session.words, refusal))
        else:
            # What is to be taken away stays in sight, so that it can be clicked.
            if self.mode is not MapMode.TAKE_AWAY:
                self._board.show_ghost(change.hex, self._host.outcome(change))
            self._host.preview_change(change, advice)

    def _make(self, change: MapChange | None) -> None:
        if change and (refusal := self._refusal(change)):
            self._host.show_hint(refusal_hint(self._host.session.words, refusal), lasting=True)
        elif change:
            self._host.make(change)


class ModeButtons(QWidget):
    """The radio buttons that choose what a click on the board does."""

    def __init__(self, tool: MapTool) -> None:
        super().__init__()
        self._tool = tool
        self.buttons = QButtonGroup(self)
        self._advice = label(role="muted", wrap=True)
        texts = self.tr("Lay tiles"), self.tr("Place markers"), self.tr("Take away")
        for mode, text in zip(MapMode, texts, strict=True):
            self.buttons.addButton(QRadioButton(text), mode)
        self.setLayout(column(*self.buttons.buttons(), self._advice, spacing=3))
        self.buttons.idToggled.connect(self._choose)
        self.buttons.button(MapMode.TILES).setChecked(True)

    def _choose(self, mode: int, chosen: bool) -> None:
        if not chosen:
            return
        self._tool.set_mode(mode)
        advice = (
            self.tr("Click a hex and pick a tile; again for the next colour."),
            self.tr("Click an empty circle to fill it, or a marker to turn it over."),
            self.tr("Click a marker or a tile. Delete does the same at any time."),
        )
        self._advice.setText(advice[mode])

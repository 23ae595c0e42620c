"""A part of the board, chosen to be copied, printed or exported."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QMenu

from ...analysis.board_part import BoardPart, part_around
from ..board.view import BoardView
from .gestures import Gestures


class Framing(QObject):
    def __init__(self, view: BoardView, gestures: Gestures, actions: Mapping[str, QAction]) -> None:
        super().__init__(view)
        self._view, self._actions = view, actions
        self.part: BoardPart | None = None
        """The framed part, while a command of the frame's menu runs."""
        gestures.framed.connect(self._offer)

    def in_view(self) -> BoardPart | None:
        return self._part_in(self._view.viewport().rect())

    def offer_view(self) -> None:
        self._offer(self._view.viewport().rect(), centred=True)

    def _part_in(self, frame: QRect) -> BoardPart | None:
        """Returns the part with the hexes whose middles are in the frame, or the hex under it."""
        board, area = self._view.board, self._view.mapToScene(frame).boundingRect()
        hexes = board.components.board.hexes
        chosen = [hex for hex in hexes if area.contains(board.hex_centre(hex.id))]
        chosen = chosen or [hex for hex in hexes if hex.id == board.hex_at(area.center())]
        return part_around(chosen) if chosen else None

    def _offer(self, frame: QRect, centred: bool = False) -> None:
        if not (part := self._part_in(frame)):
            return
        board, menu = self._view.board, QMenu(self._view)
        menu.addAction(self.tr("Snapshot of {hexes}").format(hexes=part)).setEnabled(False)
        for name, text in (
            ("copy_board", self.tr("&Copy as Image")),
            ("png", self.tr("Export as P&NG…")),
            ("svg", self.tr("Export as &SVG…")),
            ("pdf", self.tr("Export as P&DF…")),
            ("print", self.tr("&Print…")),
        ):
            menu.addAction(text).setData(name)
        menu.triggered.connect(lambda entry: self._run(entry.data(), part))
        menu.aboutToHide.connect(lambda: board.show_selected())
        board.show_selected(*(hex.id for hex in part.hexes(board.components)))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self._view.mapToGlobal(frame.center()) if centred else QCursor.pos())

    def _run(self, command: str, part: BoardPart) -> None:
        self.part = part
        self._actions[command].trigger()
        self.part = None

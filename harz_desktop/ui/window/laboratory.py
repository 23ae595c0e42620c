"""The commands of the Laboratory menu. Their windows are imported when first opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtWidgets import QDialog

if TYPE_CHECKING:
    from .game_screen import GameScreen

_Window = TypeVar("_Window", bound=QDialog)


class Laboratory(QObject):
    def __init__(self, screen: "GameScreen") -> None:
        super().__init__(screen)
        self._screen = screen
        screen.view.right_clicked.connect(self._show_upgrades_at)

    def plan(self) -> None:
        from ..planning.window import PlanningWindow

        self._open(PlanningWindow, lambda: PlanningWindow(self._screen.session, self._screen))

    def edit(self) -> None:
        from ..editor.dock import open_editor

        open_editor(self._screen)

    def show_figures(self) -> None:
        from ..statistics.window import FiguresWindow

        self._open(FiguresWindow, lambda: FiguresWindow(self._screen.session, self._screen))

    def show_house_rules(self) -> None:
        from ..house_rules.viewer import HouseRulesViewer

        rules = self._screen.session.game.house_rules
        self._open(HouseRulesViewer, lambda: HouseRulesViewer(rules, self._screen))

    def show_upgrades(self, hex_id: str | None = None) -> None:
        from ..planning.upgrades import show_upgrades

        screen = self._screen
        show_upgrades(screen, screen.session.game, hex_id or screen.view.hovered_hex)
        screen.session.changed.connect(self._follow_upgrades, Qt.ConnectionType.UniqueConnection)

    def _follow_upgrades(self) -> None:
        from ..planning.upgrades import upgrades_window

        if window := upgrades_window(self._screen):
            window.follow(self._screen.session.game)

    def _show_upgrades_at(self, point: QPointF) -> None:
        if hex_id := self._screen.view.board.hex_at(point):
            self.show_upgrades(hex_id)

    def _open(self, kind: type[_Window], make: Callable[[], _Window]) -> None:
        shown = [window for window in self._screen.findChildren(kind) if window.isVisible()]
        window = shown[0] if shown else make()
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.show()
        window.raise_()
        window.activateWindow()

"""The editor's place beside the board: a tab next to the turn, which rests while it is in front."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from ..window.docks import Dock
from .panel import EditorPanel

if TYPE_CHECKING:
    from ..window.game_screen import GameScreen

_NAME = "editor"


class EditorDock(Dock):
    def __init__(self, screen: "GameScreen") -> None:
        panel = EditorPanel(screen.session, screen.view)
        super().__init__(_NAME, QCoreApplication.translate("Editor", "Edit Position"), panel)
        self.panel, self._screen = panel, screen
        self.visibilityChanged.connect(self._set_editing)
        panel.done.connect(self._play_on)

    def _set_editing(self, editing: bool) -> None:
        if not self._screen.window().isMinimized():
            self._screen.session.edit(editing)

    def _play_on(self) -> None:
        self.close()
        self._screen.show_dock("turn")


def open_editor(screen: "GameScreen") -> None:
    if _NAME not in screen.docks:
        screen.add_beside_turn(EditorDock(screen))
    screen.show_dock(_NAME)

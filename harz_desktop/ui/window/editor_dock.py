"""The editor's place beside the board: a tab next to the turn, which rests while it is in front."""

from PySide6.QtCore import QCoreApplication

from ..board.view import BoardView
from ..editor.panel import EditorPanel
from ..session import Session
from .docks import Dock


class EditorDock(Dock):
    def __init__(self, session: Session, view: BoardView) -> None:
        panel = EditorPanel(session, view)
        super().__init__("editor", QCoreApplication.translate("Editor", "Edit Position"), panel)
        self.panel, self._view = panel, view
        self.visibilityChanged.connect(self._set_editing)
        panel.done.connect(self.close)
        session.changed.connect(self._keep_play_fair)

    def _keep_play_fair(self) -> None:
        if not self.panel.session.record.allows_help:
            self.close()

    def _set_editing(self, editing: bool) -> None:
        if not self._view.window().isMinimized():
            self.panel.session.edit(editing)

"""What the tools for track, stations and runs have in common."""

from PySide6.QtCore import QObject

from ..session import Session
from .view import BoardTool, BoardView


class StepTool(QObject, BoardTool):
    """Serves one decision: it is made when the position is shown, and closed when that changes."""

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self.session = session
        self.game = session.game
        self.view = view
        self.board = view.board

    @property
    def input(self) -> BoardTool:
        """Returns the tool that gets the board's pointer and keys."""
        return self

    @property
    def choosing(self) -> bool:
        """Tells whether Enter takes something on the board, rather than pressing a button."""
        return False

    def accept(self) -> bool:
        """Makes the move that the board shows, for Enter. Returns False if there is none."""
        return False

    def close(self) -> None:
        """Takes away what the tool has put on the board, other than the scene's overlays."""

"""What the tools for track, stations and runs have in common."""

from PySide6.QtCore import QObject

from ..session import Session
from .view import BoardTool, BoardView


class StepTool(QObject, BoardTool):
    """Lives for one decision: it is made when the position is shown, and closed when it changes."""

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self.session = session
        self.game = session.game
        self.view = view
        self.board = view.board

    @property
    def input(self) -> BoardTool:
        """What gets the board's pointer and keys."""
        return self

    @property
    def choosing(self) -> bool:
        """Whether Enter takes something on the board, and so presses no button of the dialog."""
        return False

    def accept(self) -> bool:
        """Enter was pressed: make the move that the board shows. False if there is none."""
        return False

    def close(self) -> None:
        """Take away what the tool has put on the board, other than the scene's overlays."""

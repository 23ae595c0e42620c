"""What the editor's forms have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...engine import Game
from ...engine.changes import Change
from ..session import Session


class Page(QWidget):
    """Shows the game's values. Those that the user alters are its changes."""

    edited = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def players(self) -> dict[int, str]:
        return dict(enumerate(self.game.names))

    def load(self) -> None:
        raise NotImplementedError

    def changes(self) -> list[Change]:
        raise NotImplementedError

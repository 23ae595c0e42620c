"""Try again: back to a decision, with the computer in the other people's seats."""

from PySide6.QtCore import QObject

from ...analysis.review.turns import Turn
from ...records.rounds import line_ids
from ..session import Session

_OPPONENT = "expert"


class _Retry(QObject):
    """Gives the seats back when the player returns to the line that was reviewed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session, self.controllers = session, session.record.controllers
        self.beyond: set[int] = set()
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        session = self.session
        if session.just_played is None and session.record.current in self.beyond:
            session.changed.disconnect(self._follow)
            session.record.controllers = self.controllers
            self.setParent(None)
            session.refresh()


def try_again(session: Session, turn: Turn, line_end: int) -> None:
    record = session.record
    retry = session.findChild(_Retry) or _Retry(session)
    line = line_ids(record, line_end)
    retry.beyond = set(line[line.index(turn.nodes[-1].id) :])
    record.controllers = [
        "human" if seat == turn.seat else _OPPONENT if usual == "human" else usual
        for seat, usual in enumerate(retry.controllers)
    ]
    session.go_to(turn.nodes[0].parent)

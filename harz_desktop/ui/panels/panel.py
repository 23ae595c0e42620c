"""What all panels share: they follow the session, but only while they can be seen."""

from collections.abc import Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..session import Session
from ..widgets.layouts import column
from .card import Card
from .card_list import CardList


class Panel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._follow()

    def _follow(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()


class CardPanel(Panel):
    def __init__(self, session: Session, name: str, view: type[CardList] = CardList) -> None:
        super().__init__(session)
        self.list = view(name)
        self.list.pointed.connect(session.hexes_pointed)
        self.setLayout(column(self.list))

    def cards(self) -> Sequence[Card]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.list.show_cards([*self.cards()])

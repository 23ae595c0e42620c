"""What all panels share: they follow the session, but only while they can be seen."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column
from .card import Card
from .card_list import CardList
from .marks import marked
from .price_motion import PriceMotion

_ASSESS_AFTER_MS = 80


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
        self.list.pointed.connect(session.point_at)
        self.motion = PriceMotion(self.list)
        session.changed.connect(self.motion.stop)
        session.played.connect(self.motion.start)
        self.setLayout(column(self.list))
        # Which cards fit depends on the size of the text.
        THEME.changed.connect(self._follow)

    def cards(self) -> Sequence[Card]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.list.show_cards(marked(self.cards(), self.session.news))


class AssessingPanel(CardPanel):
    """Some of its figures take searches for routes, which must not hold up the paint of a move."""

    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session, name)
        self._assessment = QTimer(self, singleShot=True, interval=_ASSESS_AFTER_MS)
        self._assessment.timeout.connect(self._catch_up)

    def assess(self) -> None:
        """Work out those figures, for `cards` to use."""
        raise NotImplementedError

    def refresh(self) -> None:
        if self.list.cards:
            self._assessment.start()
        else:
            self.assess()
        super().refresh()

    def _catch_up(self) -> None:
        self.assess()
        super().refresh()

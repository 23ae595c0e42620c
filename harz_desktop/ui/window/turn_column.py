"""What the dock beside the board holds: the turn dialog with messages, hints and orders."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ..autoplay.adviser import Adviser
from ..autoplay.order_strip import OrderStrip
from ..help.coach import Coach
from ..lessons.attempt import Attempt
from ..lessons.card import LessonCard
from ..turn.turn_panel import TurnPanel
from ..widgets.layouts import column
from ..widgets.notice import Notice
from .document import Document


class TurnColumn(QWidget):
    def __init__(self, turn: TurnPanel, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.document = document
        session, autoplay = document.session, document.autoplay
        self.adviser = Adviser(session, autoplay.seed)
        self.stopped = Notice()
        self.strip = OrderStrip(autoplay, actions)
        layout = column(self.stopped, self.adviser, turn, self.strip, spacing=0)
        layout.setStretchFactor(turn, 1)
        if document.guided:
            layout.insertWidget(0, coach := Coach(session))
            coach.closed.connect(self._end_guide)
            coach.lessons.clicked.connect(actions["lessons"].trigger)
        if isinstance(session.record, Attempt):
            layout.insertWidget(0, card := LessonCard(session, session.record, actions))
            card.chosen.connect(document.lesson_chosen)
        self.setLayout(layout)
        self.stopped.hide()
        self.strip.refresh()
        autoplay.told.connect(self.stopped.say)

    def _end_guide(self) -> None:
        self.document.guided = False

"""The turn dialog with messages, hints and orders: in the centre or beside the board."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from ..autoplay.adviser import Adviser
from ..autoplay.order_strip import OrderStrip
from ..entries import EntryKeeper
from ..following.summary import Summary
from ..help.coach import Coach
from ..lessons.attempt import Attempt
from ..lessons.card import LessonCard
from ..review.tutor import Tutor
from ..turn.turn_panel import TurnPanel
from ..widgets.buttons import push_button
from ..widgets.keys import keep_enter, leave_enter_alone
from ..widgets.layouts import column, row
from ..widgets.notice import Notice
from ..widgets.text import set_role
from .document import Document


class Ending(QFrame):
    """Offers what to do next, under the final standings."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.buttons = {
            name: push_button(text, actions[name].trigger, tip=tip)
            for name, text, tip in (
                ("review", self.tr("Review"), self.tr("See where the game was won and lost")),
                ("save", self.tr("Save"), self.tr("Keep the game in a file")),
                (
                    "rematch",
                    self.tr("Rematch"),
                    self.tr("A new game with the same seats and rules"),
                ),
            )
        }
        self.setLayout(row(*self.buttons.values()))
        self.setContentsMargins(8, 0, 8, 8)
        set_role(self, "bar")


class TurnColumn(QWidget):
    taken_back = Signal()
    """A button has taken a move back and is about to go, so the focus needs a new place."""

    def __init__(self, turn: TurnPanel, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.document = document
        session, autoplay = document.session, document.autoplay
        self.adviser = Adviser(session, autoplay.seed)
        self.tutor = Tutor(session)
        self.tutor.back_button.clicked.connect(self.taken_back)
        self.stopped = Notice()
        self.strip = OrderStrip(autoplay, actions)
        self.ending = Ending(actions)
        # In the strip's place, where the click that ended the game cannot have been.
        self.foot = QStackedWidget()
        self.foot.addWidget(self.strip)
        self.foot.addWidget(self.ending)
        self.summary = Summary(session, actions["replay"], turn.scroller)
        turn.add_below(self.summary)
        layout = column(
            self.stopped, self.tutor, self.adviser, turn, self.foot, spacing=0, grow=turn
        )
        if document.guided:
            layout.insertWidget(0, coach := Coach(session))
            coach.closed.connect(self._end_guide)
            coach.lessons.clicked.connect(actions["lessons"].trigger)
        if isinstance(session.record, Attempt):
            layout.insertWidget(0, card := LessonCard(session, session.record, actions))
            card.retried.connect(self.taken_back)
            card.chosen.connect(document.lesson_chosen)
        self.setLayout(layout)
        leave_enter_alone(*self.findChildren(QPushButton))
        self.stopped.hide()
        self.strip.refresh()
        EntryKeeper(self.strip, session.work.turn_entries, "standing order")
        autoplay.stopped.connect(self.stopped.say)
        session.changed.connect(self._choose_foot)
        self._choose_foot()
        self.summary.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keep_enter(self, event)

    def _choose_foot(self) -> None:
        self.foot.setCurrentWidget(
            self.ending if self.document.session.game.finished else self.strip
        )

    def _end_guide(self) -> None:
        self.document.guided = False

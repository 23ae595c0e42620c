"""After a costly move, the tutor says why and offers to take it back."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from ...analysis.review.turns import Turn, just_ended
from ...system.background import Priority
from ..crashes import log_fault
from ..session import Session
from ..settings import Setting
from ..widgets.layouts import row
from ..widgets.notice import Notice
from ..widgets.text import label, set_role, unbroken
from ..workers import Job

if TYPE_CHECKING:
    from ...bots.review.tutoring import Objection

TUTOR = Setting("choices/tutor", bool, False)


class Tutor(Notice):
    """Play goes on while it thinks. Its offer stands until the same player has decided again."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.turn: Turn | None = None
        self._node = session.record.current
        self.reason, self.better = label(wrap=True), label(wrap=True)
        self.cost = label(role="muted", wrap=True)
        self.back_button = QPushButton(self.tr("Take it back"))
        self.keep_button = QPushButton(self.tr("Keep it"))
        set_role(self.text, "heading")
        for part in (self.reason, self.better, self.cost):
            self.box.addWidget(part)
        self.box.addLayout(row(self.back_button, self.keep_button, None))
        self.hide()
        self.back_button.clicked.connect(self._take_back)
        self.keep_button.clicked.connect(self.hide)
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        record = self.session.record
        before, self._node = self._node, record.current
        if before == record.current:
            return
        if self.session.just_played is None:
            for job in self.findChildren(Job):
                job.cancel()
            self.hide()
        elif TUTOR.get():
            for turn in just_ended(record, before):
                if record.controllers[turn.seat] == "human":
                    self._look_at(turn)

    def _look_at(self, turn: Turn) -> None:
        from ...bots.review.tutoring import objection

        if self.turn and self.turn.seat == turn.seat:
            self.hide()
        job = Job(partial(objection, turn), self, Priority.SOON)
        job.answered.connect(self._offer)
        job.failed.connect(log_fault)

    def _offer(self, objection: "Objection | None") -> None:
        from ...wording.review import verdict

        if objection:
            self.turn, words = objection.turn, self.session.words
            said = verdict(words, *objection)
            self.reason.setText(unbroken(said.why))
            self.better.setText(unbroken(said.better))
            self.cost.setText(unbroken(said.cost))
            text = self.tr("{player}, that was costly: {when}")
            self.say(text.format(player=words.player(self.turn.seat), when=said.when))

    def _take_back(self) -> None:
        assert self.turn
        self.session.go_to(self.turn.nodes[0].parent)

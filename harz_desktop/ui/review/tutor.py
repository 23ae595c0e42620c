"""The tutor, who objects to a costly move, and gives the verdict on a move tried again."""

from functools import partial
from typing import TYPE_CHECKING

from ...analysis.review.turns import Turn, just_ended
from ...system.background import Priority
from ..session import Session
from ..settings import Setting
from ..widgets.buttons import push_button
from ..widgets.layouts import row
from ..widgets.notice import Notice
from ..widgets.text import label, set_role, set_text_or_hide, unbroken
from ..workers import Job

if TYPE_CHECKING:
    from ...bots.review.judging import Gap, Mistake

TUTOR = Setting("choices/tutor", bool, False)
_COSTLY = 100
"""The least loss of final lead, in marks, that is worth an interruption."""


class Tutor(Notice):
    """Judges a person's turns while play goes on. An objection stands until their next turn."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.turn: Turn | None = None
        self._node = session.record.current
        self.reason, self.better = label(wrap=True), label(wrap=True)
        self.cost = label(role="muted", wrap=True)
        self.back_button = push_button(self.tr("Take it back"), self._take_back)
        self.keep_button = push_button(self.tr("Keep it"), self.hide)
        set_role(self.text, "heading")
        for part in (self.reason, self.better, self.cost):
            self.box.addWidget(part)
        self.box.addLayout(row(self.back_button, self.keep_button, None))
        self.hide()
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
        elif record.allows_help and (TUTOR.get() or record.trial_seat is not None):
            for turn in just_ended(record, before):
                if record.controllers_here[turn.seat] == "human":
                    self._look_at(turn)

    def _look_at(self, turn: Turn) -> None:
        from ...bots.review.judging import judge, judge_again

        if self.turn and self.turn.seat == turn.seat:
            self.hide()
        earlier = self.session.work.retried
        if earlier and earlier.nodes[0].parent == turn.nodes[0].parent:
            job = Job(partial(judge_again, turn, earlier), self, Priority.SOON)
            job.answered.connect(lambda found: self._give_verdict(turn, *found))
        elif TUTOR.get():
            job = Job(partial(judge, turn), self, Priority.SOON)
            job.answered.connect(lambda mistakes: self._object_to(turn, mistakes))

    def _object_to(self, turn: Turn, mistakes: "tuple[Mistake, ...]") -> None:
        from ...wording.review import when

        if mistakes and mistakes[0].loss >= _COSTLY:
            words, text = self.session.words, self.tr("{player}, that was costly: {when}")
            title = text.format(player=words.player(turn.seat), when=when(words, turn.game))
            self._show(title, turn, mistakes)

    def _give_verdict(
        self, turn: Turn, gain: "Gap | None", mistakes: "tuple[Mistake, ...]"
    ) -> None:
        from ...wording.review import second_try

        self._show(second_try(gain), turn, mistakes)

    def _show(self, title: str, turn: Turn, mistakes: "tuple[Mistake, ...]") -> None:
        from ...wording.review import explain_mistake

        self.turn, session = turn, self.session
        texts = self.tr("The computer knows no clearly better move."), "", ""
        if mistakes:
            account = explain_mistake(session.words, session.record, turn, mistakes[0])
            texts = account.why, account.captions[1], account.cost
        for part, text in zip((self.reason, self.better, self.cost), texts, strict=True):
            set_text_or_hide(part, unbroken(text))
        self.say(title)

    def _take_back(self) -> None:
        assert self.turn
        self.session.go_to(self.turn.nodes[0].parent)

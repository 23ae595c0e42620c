"""The line above the board that says who must do what."""

from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...analysis.summaries import ranking
from ...drawing.players import tags_of
from ...drawing.text import Text
from ...engine import Game
from ...wording.terms import round_title
from ..lessons.attempt import Attempt
from ..session import Session, person_to_act
from ..theme import THEME, follow_theme
from ..widgets.buttons import push_button
from ..widgets.keys import leave_enter_alone
from ..widgets.layouts import column, row
from ..widgets.text import TwoLineLabel, set_role

_STRIPE = 6
_TAG_EMS, _ROOMY_EMS = 4.6, 50
_RULE_EMS = 40
"""A narrower banner leaves the link to the rule out, and F1 remains."""


class Banner(QFrame):
    """Says who must do what. With several people it takes that player's colour and tag."""

    def __init__(self, session: Session, rule: QAction, badge: QWidget) -> None:
        super().__init__()
        self.session = session
        self._replay = ""
        self.task = TwoLineLabel("title", usual_ems=27)
        self.round = TwoLineLabel("muted", usual_ems=40)
        set_role(self, "bar")
        self.rule = push_button("", rule.trigger, "link")
        leave_enter_alone(self.rule)
        words = column(self.task, self.round, spacing=0)
        self._layout = row(words, self.rule, badge, spacing=2, grow=words)
        self.setLayout(self._layout)
        session.changed.connect(self._refresh)
        follow_theme(self, self._refresh)

    def show_replay(self, title: str) -> None:
        """Shows the title of a replay, or the present turn again if that is empty."""
        self._replay = title
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        game, stripe = self.session.game, self._stripe()
        seat = game.decision.player if game.decision and not self._replay else None
        width = self.task.geometry().right() + 1 if self.task.property("inverted") else stripe
        with QPainter(self) as painter:
            colour = THEME.muted if seat is None else THEME.player(game, seat)
            painter.fillRect(0, 0, width, self.height(), QColor(str(colour)))
            if seat is not None and stripe > _STRIPE:
                tag = Text(tags_of(game.names)[seat], round(0.6 * stripe)).squeezed_to(0.8 * stripe)
                tag.paint(painter, str(THEME.card), 0.55 * stripe, self.height() / 2)

    def _stripe(self) -> int:
        """Returns its width. Where room is short, the words matter more than the tag."""
        em = self.fontInfo().pixelSize()
        takes_turns = len(self.session.record.people) > 1 and not self.session.game.finished
        has_tag = takes_turns and self.width() >= _ROOMY_EMS * em
        return round(_TAG_EMS * em) if has_tag else _STRIPE

    def _refresh(self) -> None:
        game, record = self.session.game, self.session.record
        state = game.state
        is_new = self.session.news and self.session.news.new_phase
        phase = self.tr("New: phase {phase}") if is_new else self.tr("Phase {phase}")
        facts = [round_title(state.turn, state.round), phase.format(phase=game.phase.id)]
        if state.last_turn is not None and not game.finished:
            facts.append(self.tr("Last turn: {turn}").format(turn=state.last_turn))
        if record.can_redo:
            facts.append(self.tr("Looking back"))
        if record.fair_play and not record.allows_help:
            facts.append(self.tr("Fair play"))
        if self._replay:
            facts = [self.tr("Space goes on"), self.tr("Any other key or a click ends it")]
        self.task.setText(self._replay or self._task(game))
        self.round.setText(" · ".join(facts))
        self._layout.setContentsMargins(self._stripe() + 10, 4, 6, 5)
        hands_over = len(record.people) > 1 and person_to_act(record) is not None
        for text in (self.task, self.round):
            set_role(text, hands_over and not self._replay, "inverted")
        self.rule.setVisible(self.width() >= _RULE_EMS * self.fontInfo().pixelSize())
        rule = game.decision.rule if game.decision else ""
        self.rule.setText(
            self.tr("Rule {number}").format(number=rule) if rule else self.tr("Rules")
        )
        self.update()

    def _task(self, game: Game) -> str:
        if (decision := game.decision) is None:
            places = sorted(ranking(game).items())
            winners = [game.names[seat] for seat, place in places if place == 1]
            text = self.tr("{names} share the win") if len(winners) > 1 else self.tr("{names} wins")
            return text.format(names=", ".join(winners))
        if isinstance(record := self.session.record, Attempt) and record.verdict():
            return self.tr("The lesson is over")
        return self.session.words.decision(decision)

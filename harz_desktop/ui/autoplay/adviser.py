"""The hint: what the best computer player would do, and how the other moves compare."""

from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from ...engine import LayTile, PlaceMarker
from ...wording.terms import percent
from ..keyboard import offer_focus
from ..session import Session
from ..theme import MUTED_HTML
from ..widgets.buttons import push_button
from ..widgets.layouts import row
from ..widgets.move_button import MoveButton
from ..widgets.notice import Notice
from ..widgets.text import set_role, set_text_or_hide, unbroken
from ..workers import LatestJob

if TYPE_CHECKING:
    from ...bots.hint import Advice


class Adviser(Notice):
    def __init__(self, session: Session, seed: int) -> None:
        super().__init__()
        self.session = session
        self.job = LatestJob(self)
        self._seed = seed
        self._focus_when_asked: QWidget | None = None
        set_role(self.text, "heading")
        self.figures = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.follow = MoveButton(session, self.tr("Make this move"))
        self.box.addWidget(self.figures)
        self.play_out = push_button(self.tr("Play them out"), self._play_out)
        self._playouts = 0
        """How many the next press of that button asks for."""
        self.box.addLayout(row(self.follow, self.play_out))
        self.closed.connect(self.dismiss)
        self.closed.connect(self.follow.clear_hint)
        self.hide()
        self.job.answered.connect(self._show)
        self.job.failed.connect(self._fail)
        session.changed.connect(self.dismiss)

    def ask(self) -> None:
        self.text.setText(self.tr("The computer is thinking…"))
        self.figures.hide()
        self.follow.hide()
        self.play_out.hide()
        self.show()
        self._think(playouts=0)

    def dismiss(self) -> None:
        self.job.cancel()
        self.hide()

    def _think(self, playouts: int) -> None:
        from ...bots.hint import advise

        self._focus_when_asked = self.window().focusWidget()
        self.job.ask(partial(advise, self.session.game, self._seed, playouts))

    def _play_out(self) -> None:
        self.text.setText(self.tr("The computer is playing them out…"))
        self._think(self._playouts)

    def _show(self, advice: "Advice") -> None:
        from ...bots.review.judging import FIRST_PLAYOUTS

        move = advice.move
        self.text.setText(self.tr("Hint: {move}").format(move=self.session.words.move(move)))
        set_text_or_hide(self.figures, self._reasons(advice) if advice.options else "")
        self.play_out.setVisible(len(advice.options) > 1)
        self._playouts = max([option.gap.more_playouts for option in advice.options], default=0)
        self.follow.hexes = [move.hex] if isinstance(move, LayTile | PlaceMarker) else []
        self.follow.offer(move).show()
        self.follow.show_hint()
        # Whoever has turned to another button meanwhile means that one with their next Enter.
        if self.window().focusWidget() is self._focus_when_asked:
            offer_focus(self.follow)
        # The value answers at once, and the review's first playouts follow by themselves.
        if len(advice.options) > 1 and not advice.options[0].gap.playouts:
            self._think(FIRST_PLAYOUTS)
            self._focus_when_asked = None

    def _reasons(self, advice: "Advice") -> str:
        """Returns HTML: what the advised turn does and is worth, and a row for each other."""
        from ...wording.review import reasons, with_error

        words, record, (advised, *others) = self.session.words, self.session.record, advice.options
        pairs = [reasons(words, record, record.current, advised.moves, o.moves) for o in others]
        text = self.tr("Estimated chance to win: {chance}%. Expected final lead: {lead}.")
        lead = with_error(advice.lead, advice.error)
        worth = text.format(chance=percent(advice.chance), lead=lead)
        if not others:
            return _html(worth)
        heading = self.tr("Other moves, by what they do to that lead:")
        if playouts := advised.gap.playouts:
            heading = self.tr("Other moves, by what they do to that lead in {count} playouts:")
            heading = heading.format(count=playouts)
        lines = [f"{_html(pairs[0][0])} {_html(worth)}", _muted(heading)]
        for (_, gap), (missed, reason) in zip(others, pairs, strict=True):
            figure = with_error(gap.marks, gap.error)
            if not gap.is_clear:
                figure = self.tr("too close to call: {gap}").format(gap=figure)
            reason = reason or self.tr("This is left undone: {missed}").format(missed=missed)
            lines.append(f"<b>{_html(figure)}</b> · {_html(reason)}")
        if any(gap.marks > gap.error for _, gap in others):
            lines.append(_muted(self.tr("Another move looks better. Play them out to be sure.")))
        return "".join(f'<p style="margin: 3px 0 0">{line}</p>' for line in lines)

    def _fail(self) -> None:
        self.text.setText(self.tr("The computer could not find a move."))


def _html(text: str) -> str:
    return escape(unbroken(text))


def _muted(text: str) -> str:
    return f'<span style="{MUTED_HTML}">{_html(text)}</span>'

"""The hint: what the best computer player would do, with its reasons in figures."""

from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from ...engine import LayTile, PlaceMarker
from ...wording.terms import percent, signed_money
from ..crashes import log_fault
from ..keyboard import offer_focus
from ..session import Session
from ..theme import MUTED_HTML
from ..widgets.move_button import MoveButton
from ..widgets.notice import Notice
from ..widgets.text import set_role, unbroken
from .thinker import Thinker

if TYPE_CHECKING:
    from ...bots.hint import Advice

_SHOWN = 3


class Adviser(Notice):
    def __init__(self, session: Session, seed: int) -> None:
        super().__init__()
        self.session = session
        self.thinker = Thinker(self)
        self._seed = seed
        self._focus_when_asked: QWidget | None = None
        set_role(self.text, "heading")
        self.figures = QLabel()
        self.figures.setTextFormat(Qt.TextFormat.RichText)
        self.figures.setWordWrap(True)
        self.follow = MoveButton(session, self.tr("Make this move"))
        self.box.addWidget(self.figures)
        self.box.addWidget(self.follow)
        self.closed.connect(self.dismiss)
        self.hide()
        self.thinker.answered.connect(self._show)
        self.thinker.failed.connect(self._fail)
        session.changed.connect(self.dismiss)

    def ask(self) -> None:
        from ...bots.hint import advise

        self.text.setText(self.tr("The computer is thinking…"))
        self.figures.hide()
        self.follow.hide()
        self.show()
        self._focus_when_asked = self.window().focusWidget()
        self.thinker.ask(partial(advise, self.session.game, self._seed))

    def dismiss(self) -> None:
        self.thinker.cancel()
        self.hide()

    def _show(self, advice: "Advice") -> None:
        move = advice.move
        self.text.setText(self.tr("Hint: {move}").format(move=self.session.words.move(move)))
        self.figures.setText(self._reasons(advice) if advice.options else "")
        self.follow.hexes = [move.hex] if isinstance(move, LayTile | PlaceMarker) else []
        self.follow.offer(move).show()
        self.figures.setVisible(bool(advice.options))
        self.follow.show_hint()
        # Whoever has turned to another button meanwhile means that one with their next Enter.
        if self.window().focusWidget() is self._focus_when_asked:
            offer_focus(self.follow)

    def _reasons(self, advice: "Advice") -> str:
        words, (best, *others) = self.session.words, advice.options[:_SHOWN]
        text = self.tr("Estimated chance to win: {chance}%. Expected final lead: {lead}.")
        worth = text.format(chance=percent(advice.chance), lead=signed_money(advice.lead))
        if later := [words.move(move) for move in best.moves[1:]]:
            worth = self.tr("Then: {moves}.").format(moves="; ".join(later)) + " " + worth
        rows = "".join(
            f"<tr><td>{escape(words.move(other.moves[0]))}</td>"
            f'<td align="right"><nobr>{signed_money(-other.loss)}</nobr></td></tr>'
            for other in others
        )
        heading = escape(self.tr("Other moves, by what they do to that lead:"))
        table = f'<p style="{MUTED_HTML}; margin: 4px 0 0">{heading}</p>'
        worth = escape(unbroken(worth))
        return worth + (f'{table}<table width="100%">{rows}</table>' if rows else "")

    def _fail(self, fault: str) -> None:
        log_fault(fault)
        self.text.setText(self.tr("The computer could not find a move."))

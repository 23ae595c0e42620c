"""The hint: what the strong computer player would do, with its reasons in figures."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from ...engine import LayTile, PlaceMarker
from ...wording.terms import money, signed_money
from ..crashes import log_fault
from ..session import Session
from ..theme import THEME
from ..widgets.move_button import MoveButton
from ..widgets.notice import Notice
from ..widgets.text import set_role
from .thinker import Thinker

if TYPE_CHECKING:
    from ...bots.hint import Advice, Option

_SHOWN = 3


class Adviser(Notice):
    def __init__(self, session: Session, seed: int) -> None:
        super().__init__()
        self.session = session
        self.thinker = Thinker(self)
        self._seed = seed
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
        self.thinker.ask(partial(advise, self.session.game, self._seed))

    def dismiss(self) -> None:
        self.thinker.cancel()
        self.hide()

    def _show(self, advice: "Advice") -> None:
        move = advice.move
        self.text.setText(self.tr("Hint: {move}").format(move=self.session.words.move(move)))
        self.figures.setText(self._reasons(advice.options[:_SHOWN]) if advice.options else "")
        self.follow.hexes = [move.hex] if isinstance(move, LayTile | PlaceMarker) else []
        self.follow.offer(move).show()
        self.figures.setVisible(bool(advice.options))
        self.follow.show_hint()
        self.follow.setFocus()

    def _reasons(self, options: Sequence["Option"]) -> str:
        best, *others = options
        text = self.tr(
            "Expected final worth {total}: cash {cash}, shares {shares}, mines {mines}, "
            "income to come {income}. Against the others' mean: {lead}."
        )
        parts = {name: money(part) for name, part in best.worth._asdict().items()}
        worth = text.format(total=money(best.worth.total), lead=signed_money(best.lead), **parts)
        rows = "".join(
            f"<tr><td>{escape(self.session.words.move(other.move))}</td>"
            f'<td align="right"><nobr>{signed_money(other.lead - best.lead)}</nobr></td></tr>'
            for other in others
        )
        heading = escape(self.tr("Other moves, by what they do to that lead:"))
        table = f'<p style="color: {THEME.muted}; margin: 4px 0 0">{heading}</p>'
        return escape(worth) + (f'{table}<table width="100%">{rows}</table>' if rows else "")

    def _fail(self, fault: str) -> None:
        log_fault(fault)
        self.text.setText(self.tr("The computer could not find a move."))

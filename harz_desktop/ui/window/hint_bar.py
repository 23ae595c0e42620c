"""The lines under the board: what a move would do, why it cannot be made, or what just happened."""

from collections.abc import Sequence
from html import escape
from itertools import chain

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel, QWidget

from ...engine import Event
from ...wording.summary import in_a_row
from ..hints import Hint
from ..session import Session, level_to_act
from ..theme import MUTED_HTML, follow_theme
from ..turn.parts import FOOT_LINES
from ..turn.situation import text_lines
from ..widgets.text import hint_html, set_role, unbroken

_MOVES_KEPT = 12
_LINES = 3
_MARGIN = 5


class HintBar(QLabel):
    """Lies over the foot of its parent, where `room` keeps its place. A long hint grows upwards."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.room = QWidget()
        self._left = 0
        self._hint: Hint | None = None
        self._notice: Hint | None = None
        self._news: list[list[str]] = []
        """What each move has brought about since a person last made one."""
        self._computer_to_move = bool(level_to_act(session.record))
        set_role(self, "hints")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMargin(_MARGIN)
        self.setIndent(0)
        self.setContentsMargins(6, 0, 6, 0)
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.setAccessibleName(self.tr("Hints"))
        self.linkActivated.connect(session.rule_requested)
        session.changed.connect(self._clear)
        session.played.connect(self._report)
        session.hinted.connect(self._show_hint)
        session.noticed.connect(self._show_notice)
        parent.installEventFilter(self)
        follow_theme(self, self._follow_text_size)

    def lie_beside(self, foot: QWidget, beside: bool) -> None:
        """Shares its lines with the foot of a dialog that has the centre, or has them alone."""
        self._left = text_lines(FOOT_LINES) if beside else 0
        self.room.setVisible(not beside)
        foot.setMaximumWidth(self._left or self.maximumWidth())
        foot.setMinimumHeight(self.room.height() if beside else 0)
        self.raise_()
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
            self._refresh()
        return False

    def _follow_text_size(self) -> None:
        self.room.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 2 * _MARGIN + 2)
        self._refresh()

    def _clear(self) -> None:
        self._hint = self._notice = None
        if self.session.just_played is None or not self._computer_to_move:
            self._news.clear()
        record = self.session.record
        if self.session.just_played is None and record.can_undo:
            # Somebody who steps through a game reads what led to each position.
            self._news = [self._told(record.outcome(record.current).events)]
        self._computer_to_move = bool(level_to_act(record))
        self._refresh()

    def _report(self, events: Sequence[Event]) -> None:
        self._news = [*self._news[-_MOVES_KEPT:], self._told(events)]
        self._refresh()

    def _told(self, events: Sequence[Event]) -> list[str]:
        return self.session.words.events(events)

    def _show_hint(self, hint: Hint | None) -> None:
        self._hint = hint
        self._refresh()

    def _show_notice(self, notice: Hint) -> None:
        self._hint, self._notice = None, notice
        self._refresh()

    def _refresh(self) -> None:
        if hint := self._hint or self._notice:
            self.setText(hint_html(hint))
        else:
            self._show_news()
        # A hint that grew under the pointer would take the hover that it came from.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, bool(self._hint))
        self._fit()

    def _show_news(self) -> None:
        """The latest moves or their summary, as far as they fit; the log has it all."""
        room = (_LINES - 0.4) * self.width() / self.fontMetrics().averageCharWidth()
        news = self._news
        if not 0 < len(" ".join(chain(*news))) <= room and (summary := self._summary()):
            news = [summary]
        while len(news) > 1 and len(" ".join(chain(*news))) > room:
            news = news[1:]
        sentences = list(chain(*news))
        while len(sentences) > 1 and len(" ".join(sentences)) > room:
            sentences.pop()
        text = " ".join(sentences)
        self.setText(f'<span style="{MUTED_HTML}">{escape(unbroken(text))}</span>')

    def _summary(self) -> list[str]:
        """At the start of a turn that follows another's. A long dialog hides the one below it."""
        news, here = self.session.news, self.session.record.current
        return in_a_row(self.session.words, news) if news and news.start != here == news.end else []

    def _fit(self) -> None:
        if parent := self.parentWidget():
            width = parent.width() - self._left
            height = max(self.room.height(), self.heightForWidth(width))
            self.setGeometry(self._left, parent.height() - height, width, height)

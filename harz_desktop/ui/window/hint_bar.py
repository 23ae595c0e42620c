"""The lines under the board: what a move would do, why it cannot be made, or what just happened."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ...engine import Event
from ...wording.briefs import Brief, briefs
from ...wording.news import headlines, news_by_operator
from ..hints import Hint
from ..session import Session, level_to_act
from ..tables.brief_rows import brief_row
from ..tables.model import as_spans
from ..tables.painter import span_painter
from ..tables.spans import Spans
from ..theme import THEME, follow_theme
from ..turn.parts import FOOT_LINES
from ..turn.situation import text_lines
from ..widgets.text import USABLE_LINKS, hint_html, set_role

_MOVES_KEPT = 12
_LINES = 3
_MARGIN = 5
_COLUMN_EMS = 21
_Cell = tuple[Spans, QRect, float]
"""The spans of a cell, its area and its alignment."""


class HintBar(QLabel):
    """Lies over the foot of its parent, where `room` keeps its place. A long hint grows upwards."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.room = QWidget()
        self._left = 0
        self._foot: QWidget | None = None
        self._hint: Hint | None = None
        self._notice: Hint | None = None
        self._cells: list[_Cell] = []
        self._news: list[list[Brief]] = []
        """What each move has brought about since a person last made one."""
        self._computer_to_move = bool(level_to_act(session.record))
        set_role(self, "hints")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMargin(_MARGIN)
        self.setIndent(0)
        self.setContentsMargins(6, 0, 6, 0)
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.setTextInteractionFlags(USABLE_LINKS)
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
        self._foot = foot if beside else None
        self._left = text_lines(FOOT_LINES) if beside else 0
        self.room.setVisible(not beside)
        foot.setMaximumWidth(self._left or self.maximumWidth())
        foot.setMinimumHeight(self.room.height() if beside else 0)
        self.raise_()
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._refresh()
        return False

    def _follow_text_size(self) -> None:
        self.room.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 2 * _MARGIN + 2)
        if self._foot:
            self.lie_beside(self._foot, True)
        self._refresh()

    def _clear(self) -> None:
        self._hint = self._notice = None
        if self.session.just_played is None or not self._computer_to_move:
            self._news.clear()
        record = self.session.record
        if self.session.just_played is None and record.can_undo:
            # Somebody who steps through a game reads what led to each position.
            self._news = [self._briefs(record.outcome(record.current).events)]
        self._computer_to_move = bool(level_to_act(record))
        self._refresh()

    def _report(self, events: Sequence[Event]) -> None:
        self._news = [*self._news[-_MOVES_KEPT:], self._briefs(events)]
        self._refresh()

    def _briefs(self, events: Sequence[Event]) -> list[Brief]:
        return briefs(self.session.words, events)

    def _show_hint(self, hint: Hint | None) -> None:
        self._hint = hint
        self._refresh()

    def _show_notice(self, notice: Hint) -> None:
        self._hint, self._notice = None, notice
        self._refresh()

    def _refresh(self) -> None:
        hint = self._hint or self._notice
        self.setText(hint_html(hint) if hint else "")
        # A hint that grew under the pointer would take the hover that it came from.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, bool(self._hint))
        self._fit()
        self._show_rows(hint.rows if hint else self._latest())

    def _latest(self) -> list[Brief]:
        """Returns the rows of as many of the latest moves as fit, or else their summary."""
        moves, room = self._news, _LINES * self._columns()
        news, words = self.session.news, self.session.words
        opens_turn = news and news.start != self.session.record.current == news.end
        if news and opens_turn and not self._foot and not 0 < sum(map(len, moves)) <= room:
            # A long dialog beside the board hides the summary below it.
            latest = [row for topic in news_by_operator(words, news) for row in topic.rows]
            moves = [*([row] for row in latest), headlines(words, news)]
        while len(moves) > 1 and sum(map(len, moves)) > room:
            moves = moves[1:]
        return list(chain(*moves))

    def _columns(self) -> int:
        return max(1, self.width() // (_COLUMN_EMS * span_painter().em))

    def _show_rows(self, shown: Sequence[Brief]) -> None:
        """Fills the columns from top to bottom, as far as the rows fit; the log has them all."""
        paint, sentences, column, line = span_painter(), list[str](), 0, 0
        width = (self.width() - _MARGIN) // self._columns()
        self._cells = []
        for row in (brief_row(self.session.game, each) for each in shown):
            words, amount = map(as_spans, row.cells)
            figure = paint.width(amount) if amount else 0
            lines = min(len(paint.lines(words, width - figure - _MARGIN)), _LINES)
            if line + lines > _LINES:
                column, line = column + 1, 0
            if column == self._columns():
                break
            left, top = _MARGIN + column * width, paint.gap + line * paint.line_height
            area = QRect(left, top, width - _MARGIN, lines * paint.line_height)
            self._cells += [(amount, area, 1), (words, area.adjusted(0, 0, -figure, 0), 0)]
            sentences += row.sentences
            line += lines
        self.setAccessibleDescription(". ".join(sentences))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for spans, area, align in self._cells:
                span_painter().draw_cell(painter, spans, area, THEME.card, align)

    def _fit(self) -> None:
        if parent := self.parentWidget():
            width = parent.width() - self._left
            height = max(self.room.height(), self.heightForWidth(width))
            self.setGeometry(self._left, parent.height() - height, width, height)

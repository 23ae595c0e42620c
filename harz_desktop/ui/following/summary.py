"""Below the turn dialog: what has happened since the player's last turn."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ...analysis.news import News
from ...analysis.places import changed_hexes, operator_hexes
from ...wording.briefs import AmountKind, Brief, OperatorSign
from ...wording.news import OperatorNews, headlines, news_by_operator
from ..lessons.attempt import Attempt
from ..session import Session
from ..tables.brief_rows import COLUMNS, SMALL, brief_row, part_spans
from ..tables.model import Column, Row
from ..tables.spans import Span
from ..tables.table import FittedTable
from ..theme import THEME, follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, set_role

_WIDEST_EMS = 36


class Summary(QWidget):
    """The summary lies below all of the dialog's buttons, so that it moves none of them.

    Its heading stays at the foot of the view while a long dialog keeps the rest out of sight.
    """

    def __init__(self, session: Session, replay: QAction, scroller: QScrollArea) -> None:
        super().__init__()
        self.session, self._scroller = session, scroller
        self._shown: tuple[News | None, Sequence[str]] = None, ()
        self.title = ElidedLabel(role="heading")
        self.sheet = FittedTable(session)
        key = replay.shortcut().toString(replay.shortcut().SequenceFormat.NativeText)
        tip = self.tr("Show it on the board ({key})").format(key=key)
        self.replay = push_button(self.tr("Replay"), replay.trigger, "link", tip)
        self.reveal = push_button(self.tr("Show"), self._scroll_into_view, "link")
        for button in (self.replay, self.reveal):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        self.hide()
        session.changed.connect(self.refresh)
        scroller.verticalScrollBar().valueChanged.connect(self._place_head)
        scroller.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_head()
        return False

    def moveEvent(self, event: QMoveEvent) -> None:
        self._place_head()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_head()

    def refresh(self) -> None:
        session, news = self.session, self.session.news
        if isinstance(session.record, Attempt) and session.record.verdict():
            # It would speak to the rival, whose turn never comes.
            news = None
        if (news, session.record.names) == self._shown:
            return
        self._shown = news, session.record.names
        rows = list(self._rows(news)) if news else []
        if news and rows:
            title = self.tr("Since your last turn")
            if session.record.controllers_here.count("human") > 1:
                title = self.tr("Since the last turn of {player}")
            self.title.setText(title.format(player=session.words.player(news.seat)))
        self.sheet.show_rows(rows, (Column(align=0), *COLUMNS))
        self.sheet.setAccessibleName(". ".join(text for each in rows for text in each.sentences))
        self.setVisible(bool(rows))
        self.head.setVisible(bool(rows))

    def _lay_out(self) -> None:
        self.head = QFrame(self._scroller.viewport())
        set_role(self.head, "ruled")
        self.head.setLayout(line := row(self.title, self.reveal, self.replay, grow=self.title))
        line.setContentsMargins(8, 0, 8, 0)
        self.head.hide()
        self.setLayout(column(self.sheet))
        follow_theme(self, self._make_room_for_head)

    def _make_room_for_head(self) -> None:
        self.head.setFixedHeight(self.head.sizeHint().height())
        # In a wide dialog the amounts would lie too far from their words.
        self.sheet.setMaximumWidth(_WIDEST_EMS * self.fontInfo().pixelSize())
        self.setContentsMargins(8, self.head.height() + 2, 8, 8)

    def _place_head(self) -> None:
        view, height = self._scroller.viewport(), self.head.height()
        top = self.y() - self._scroller.verticalScrollBar().value()
        self.head.setGeometry(0, min(top, view.height() - height), view.width(), height)
        self.reveal.setVisible(top > 0 and top + self.sheet.geometry().bottom() > view.height())

    def _scroll_into_view(self) -> None:
        self._scroller.verticalScrollBar().setValue(self.y())

    def _rows(self, news: News) -> Iterator[Row]:
        game, words = self.session.game, self.session.words
        for headline in headlines(words, news):
            line = brief_row(game, headline, Span(ink=THEME.accent, bold=True, small=True))
            yield line._replace(cells=line.cells[:1], ground=THEME.accent_tint)
        if news.dividends:
            paid = Brief((self.tr("Paid to you"),), news.dividends, AmountKind.CHANGE)
            yield brief_row(game, paid, SMALL._replace(bold=True))
        for topic in news_by_operator(words, news):
            yield from self._topic_rows(topic)

    def _topic_rows(self, topic: OperatorNews) -> Iterator[Row]:
        """Yields a topic's rows. Its mine's or company's sign stands once, in the first column."""
        game, operator = self.session.game, topic.operator
        if operator is None:
            yield from (brief_row(game, each)._replace(ruled=True) for each in topic.rows)
            return
        hexes = changed_hexes(game, topic.events) or operator_hexes(game, operator)
        sign = OperatorSign(operator)
        for place, each in enumerate(topic.rows):
            rest = each._replace(parts=each.parts[each.parts[0] == sign :])
            cells = "" if place else part_spans(game, sign), *brief_row(game, rest).cells
            sentences = brief_row(game, each).sentences
            yield Row(cells, sentences, ruled=not place, hexes=hexes, key=operator)

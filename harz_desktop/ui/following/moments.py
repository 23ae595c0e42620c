"""The cards that announce a new phase, a float, a takeover, an insolvency and the last turn."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from ...analysis.moments import Moment, moments
from ...engine import events
from ...wording.moments import describe_moment
from ..session import Session
from ..tables.brief_rows import COLUMNS, brief_row
from ..tables.painter import span_painter
from ..tables.spans import Span
from ..tables.table import FittedTable
from ..theme import THEME
from ..widgets.layouts import column
from ..widgets.text import Paragraph

_GLANCE_MILLISECONDS = 3500
_MILLISECONDS_A_ROW = 1000
_MOST_CARDS = 4
_WIDTH_EMS = 24
_SHARE_OF_BOARD = 0.6
_MARGIN = 8


class MomentCard(QFrame):
    """A card over the board that lets clicks through. Its time runs once it is in sight."""

    def __init__(self, session: Session, moment: Moment, board: QGraphicsView) -> None:
        super().__init__(board)
        self.moment, text = moment, describe_moment(session.words, moment)
        rows = [brief_row(moment.after, each, Span()) for each in text.rows]
        self.title, self.table = Paragraph(text.title, "title"), FittedTable(None, rows, COLUMNS)
        self.title.setContentsMargins(_MARGIN, 5, _MARGIN, 5)
        self.table.setFrameShape(self.Shape.NoFrame)
        self.setLayout(column(self.title, self.table, spacing=0, margin=2))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(text.title)
        reading = _GLANCE_MILLISECONDS + _MILLISECONDS_A_ROW * len(rows)
        self.clock = QTimer(self, singleShot=True, interval=reading)

    def restyle(self) -> None:
        """Gives its frame and title the colour of its company, or else the accent."""
        event, charters = self.moment.event, self.moment.after.components.charters
        charter = charters.get(getattr(event, "company", ""))
        colour = THEME.company(charter) if charter else THEME.accent
        colour = THEME.loss if isinstance(event, events.Insolvent) else colour
        self.setStyleSheet(
            f"MomentCard {{ background: {colour}; border-radius: 5px; }}"
            f"QLabel {{ color: {THEME.ink_on(colour)}; }}"
        )


class MomentCards(QObject):
    """Stacks the cards in the board's corner. Those without room there wait for their turn."""

    def __init__(self, session: Session, board: QGraphicsView) -> None:
        super().__init__(board)
        self.cards: list[MomentCard] = []
        self._session, self._board, self._node = session, board, session.record.current
        session.changed.connect(self._follow)
        THEME.changed.connect(self._arrange)
        board.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        shown = [card for card in self.cards if card.clock.isActive()]
        if event.type() == QEvent.Type.MouseButtonPress:
            self._drop(shown)
        elif isinstance(event, QMouseEvent):
            # A click goes through a card, so the player has to see what it would hit.
            for card in shown:
                card.setHidden(card.geometry().contains(event.position().toPoint()))
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Leave):
            self._arrange()
        return False

    def _follow(self) -> None:
        session, record = self._session, self._session.record
        last, self._node = self._node, record.current
        if session.game.finished or (session.just_played is None and last != self._node):
            self._drop(self.cards)
        elif session.just_played:
            # Ids rise along a line.
            for node in [node for node in record.path(self._node) if node.id > last]:
                for moment in moments(record, node.id):
                    self._add(moment)

    def _add(self, moment: Moment) -> None:
        self.cards.append(card := MomentCard(self._session, moment, self._board))
        card.clock.timeout.connect(self._expire)
        # The computer may play faster than anybody reads, and old cards would lag behind.
        self._drop(self.cards[:-_MOST_CARDS])

    def _expire(self) -> None:
        self._drop([card for card in self.cards if card.clock is self.sender()])

    def _drop(self, gone: list[MomentCard]) -> None:
        self.cards = [card for card in self.cards if card not in gone]
        for card in gone:
            card.hide()
            card.deleteLater()
        self._arrange()

    def _arrange(self) -> None:
        width = min(_WIDTH_EMS * span_painter().em, self._board.width() - 2 * _MARGIN)
        top = _MARGIN
        for card in self.cards:
            card.restyle()
            card.ensurePolished()
            card.setGeometry(_MARGIN, top, width, card.heightForWidth(width))
            top += card.height() + _MARGIN
            card.setVisible(card is self.cards[0] or top <= self._board.height() * _SHARE_OF_BOARD)
            if card.isHidden():
                card.clock.stop()
            elif not card.clock.isActive():
                card.clock.start()

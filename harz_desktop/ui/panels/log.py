"""The log of the current line. A click on an entry shows the position after it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from PySide6.QtCore import QCoreApplication

from ...analysis.places import event_hexes, operator_hexes, player_hexes
from ...records.node import START
from ...wording.log import Log, LogRow
from ...wording.log_digest import digest, operators_in, player_in
from ..colours import Ink
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column
from .log_filter import LogFilter
from .log_view import LogView
from .panel import Panel

_NODE = attrgetter("node")


class LogPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.log = Log()
        self.filter = LogFilter(session)
        self.view = LogView(QCoreApplication.translate("LogPanel", "Log"), self._colour)
        self.view.setPlaceholderText(QCoreApplication.translate("LogPanel", "No entry matches."))
        self.filter.changed.connect(self._sift)
        self.view.chosen.connect(self._go_to)
        self.view.pointed.connect(self._point_at)
        self.view.pointed.connect(self._tell_number)
        session.annotated.connect(self._follow)
        self.setLayout(column(self.view, self.filter, spacing=0))

    def refresh(self) -> None:
        record, count = self.session.record, len(self.log.rows)
        self.filter.refresh()
        if not self.log.follow(record, record.line_end) == count == len(self.log.rows):
            self._sift()
        else:
            self._mark()

    def _sift(self) -> None:
        self.view.show_rows(digest(self.log.rows, self.filter.sieve))
        self._mark()

    def _mark(self) -> None:
        # Ids rise along a line.
        rows = self.view.rows
        past = bisect_right(rows, self.session.record.current, key=_NODE)
        self.view.mark(range(past and bisect_left(rows, rows[past - 1].node, key=_NODE), past))

    def _colour(self, row: LogRow) -> Ink:
        if charter := self.session.game.components.charters.get(str(row.operator)):
            return THEME.company(charter)
        return "" if row.seat is None else THEME.player(self.session.game, row.seat)

    def _go_to(self, row: LogRow) -> None:
        record, node = self.session.record, row.node
        # The moves that came with this one belong to it, as they do for undo and redo.
        for later in record.path(record.line_end)[len(record.path(node)) :]:
            if not later.follows or later.id > self.log.rows[-1].node:
                break
            node = later.id
        self.session.go_to(node)

    def _point_at(self, row: LogRow | None) -> None:
        """The place of the entry itself, or else all that belongs to whom it is about."""
        session, game = self.session, self.session.game
        if row is None:
            session.point_at(())
        elif row.event and (hexes := event_hexes(game, row.event)):
            session.point_at(hexes)
        elif operators := operators_in(row):
            # A past turn shows the run of that turn.
            node = self._end_of_turn(row) if row.operator else None
            session.point_at(operator_hexes(game, operators[0]), str(operators[0]), node)
        else:
            seat = player_in(row)
            session.point_at(() if seat is None else player_hexes(game, seat))

    def _tell_number(self, row: LogRow | None) -> None:
        number = self.session.record.number_of(row.node if row else START)
        text = QCoreApplication.translate("LogPanel", "Move {number}").format(number=number)
        self.view.setToolTip(text if number else "")

    def _end_of_turn(self, row: LogRow) -> int:
        turn = attrgetter("turn", "round", "operator")
        return max(each.node for each in self.log.rows if turn(each) == turn(row))

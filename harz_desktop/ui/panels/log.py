"""The log of the current line. A click on an entry shows the position after it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from PySide6.QtCore import QCoreApplication

from ...analysis.places import event_hexes, operator_hexes, player_hexes
from ...engine.events import TurnStarted
from ...wording.briefs import Brief, OperatorSign, PlayerSign, brief
from ...wording.log import Log, LogRow, RowKind
from ...wording.log_filter import filtered_log, operators_in, player_in
from ..colours import Ink
from ..session import Session
from ..tables.brief_rows import SMALL, brief_row
from ..tables.model import Row
from ..tables.spans import NEW_LINE, Span, prose
from ..theme import THEME
from ..widgets.layouts import column
from .log_filter import LogFilter
from .log_view import LogView
from .panel import Panel

_NODE = attrgetter("node")
_LOOKS: dict[RowKind, tuple[Span, Ink]] = {
    RowKind.ROUND: (Span("", THEME.accent, True), THEME.accent_tint),
    RowKind.OPERATOR: (SMALL, THEME.window),
    RowKind.EVENT: (SMALL, ""),
    RowKind.MILESTONE: (Span("", THEME.accent, True, True), THEME.accent_tint),
    RowKind.QUIET: (Span("", THEME.muted, small=True), ""),
    RowKind.WARNING: (Span("", THEME.loss, small=True), THEME.warning_tint),
    RowKind.NAME: (Span("", THEME.link, True, True), ""),
    RowKind.NOTE: (Span("", THEME.link, small=True), ""),
}
"""For each kind of entry, the look of its words and its ground."""


class LogPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.log = Log()
        self.filter = LogFilter(session)
        self.view = LogView(QCoreApplication.translate("LogPanel", "Log"), self._row)
        self.filter.changed.connect(self._filter)
        self.view.chosen.connect(self._go_to)
        self.view.pointed.connect(self._point_at)
        session.annotated.connect(self._follow)
        self.setLayout(column(self.view, self.filter, spacing=0))

    def refresh(self) -> None:
        record, count = self.session.record, len(self.log.rows)
        self.filter.refresh()
        if not self.log.follow(record, record.line_end) == count == len(self.log.rows):
            self._filter()
        else:
            self._mark()

    def _filter(self) -> None:
        self.view.show_entries(filtered_log(self.log.rows, self.filter.row_filter))
        self._mark()

    def _mark(self) -> None:
        # Ids rise along a line.
        rows = self.view.entries
        past = bisect_right(rows, self.session.record.current, key=_NODE)
        self.view.mark(range(past and bisect_left(rows, rows[past - 1].node, key=_NODE), past))

    def _row(self, entry: LogRow) -> Row:
        session, event = self.session, entry.event
        look, ground = _LOOKS[entry.kind]
        if isinstance(event, TurnStarted):
            player = () if event.player is None else (PlayerSign(event.player),)
            row = brief_row(session.game, Brief((OperatorSign(event.operator), *player)))
        elif event and entry.kind is not RowKind.QUIET:
            short = brief(session.words, event)
            if short.parts[0] == OperatorSign(entry.operator or "") and entry.kind is RowKind.EVENT:
                # The turn's heading has its sign.
                short = short._replace(parts=short.parts[1:])
            row = brief_row(session.game, short, look)
        else:
            lines = [(*prose(line, look), NEW_LINE) for line in entry.text.splitlines()]
            row = Row((sum(lines, ()), None))
        sentences = [entry.text]
        if number := session.record.number_of(entry.node):
            text = QCoreApplication.translate("LogPanel", "Move {number}")
            sentences.append(text.format(number=number))
        ruled = entry.kind is RowKind.ROUND
        return Row(row.cells, sentences, ground, self._colour(entry), ruled, key=entry)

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

    def _point_at(self, pointed: Row | None) -> None:
        """Marks the hexes of an entry's event, or else those of its company or player."""
        session, game = self.session, self.session.game
        if not (pointed and isinstance(row := pointed.key, LogRow)):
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

    def _end_of_turn(self, row: LogRow) -> int:
        turn = attrgetter("turn", "round", "operator")
        return max(each.node for each in self.log.rows if turn(each) == turn(row))

"""The log of the current line. A click on an entry shows the position after it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from PySide6.QtCore import QCoreApplication

from ...wording.log import Log
from ..session import Session
from ..widgets.layouts import column
from .log_view import LogView
from .panel import Panel

_NODE = attrgetter("node")


class LogPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.log = Log()
        self.view = LogView(QCoreApplication.translate("LogPanel", "Log"))
        self.view.chosen.connect(self._go_to)
        session.annotated.connect(self._follow)
        self.setLayout(column(self.view))

    def refresh(self) -> None:
        record = self.session.record
        kept = self.log.follow(record, record.line_end)
        rows = self.log.rows
        self.view.replace_from(kept, rows[kept:])
        # Ids rise along a line.
        past = bisect_right(rows, record.current, key=_NODE)
        self.view.mark(range(bisect_left(rows, rows[past - 1].node, key=_NODE), past))

    def _go_to(self, row: int) -> None:
        record, node = self.session.record, self.log.rows[row].node
        # The moves that came with this one belong to it, as they do for undo and redo.
        for later in record.path(record.line_end)[len(record.path(node)) :]:
            if not later.follows or later.id > self.log.rows[-1].node:
                break
            node = later.id
        self.session.go_to(node)

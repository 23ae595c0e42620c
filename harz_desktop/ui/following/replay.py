"""Shows on the board, one after the other, the moves since the player's last turn."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from ...analysis.news import Happening, news
from ...analysis.places import changed_hexes, operator_hexes
from ...analysis.recent import last_run
from ...engine import events
from ...engine.moves import Operator
from ...wording.briefs import Brief, briefs
from ..board.motion import BoardMotion
from ..hints import Hint
from ..session import Session

_GLANCE_MILLISECONDS = 500
_MILLISECONDS_A_ROW = 500
_LONGEST_MILLISECONDS = 2600
_NOT_SHOWN = events.Passed, events.RoundStarted
_MODIFIERS = Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta


class ReplayStep(NamedTuple):
    happening: Happening
    operator: Operator | None
    rows: list[Brief]


class Replay(QObject):
    """Plays the moves on the board. Space skips to the next; any other key or a click ends it."""

    titled = Signal(str)
    """What the banner should say, or nothing once the replay is over."""

    def __init__(self, session: Session, motion: BoardMotion) -> None:
        super().__init__(motion)
        self.session, self._motion, self._board = session, motion, motion.board
        self._steps: list[ReplayStep] = []
        self._shown = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)
        session.changed.connect(self._end)

    @property
    def running(self) -> bool:
        return bool(self._steps)

    def start(self) -> None:
        if (found := news(self.session.record)) and (steps := self._steps_of(found.happenings)):
            self.session.replay(True)
            self._steps, self._shown = steps, 0
            self._board.show_position(self.session.game.at(found.before), self.session.game.names)
            _application().installEventFilter(self)
            self.advance()
        else:
            self.session.noticed.emit(Hint([self.tr("Nothing has happened since your last turn.")]))

    def advance(self) -> None:
        if self._shown == len(self._steps):
            self.session.replay(False)
            return
        (node, happened), operator, rows = self._steps[self._shown]
        self._shown += 1
        game, board = self.session.record.game_at(node), self._board
        board.clear_overlays()
        self._motion.show_position(game, happened)
        board.show_changed(*(changed := changed_hexes(game, happened)))
        if runs := [event for event in happened if isinstance(event, events.RoutesRun)]:
            board.show_routes(*last_run(self.session.record, runs[-1].company, node))
        elif operator is not None and not changed:
            board.show_selected(*operator_hexes(game, operator))
        title = self.tr("Replay {number} of {count}").format(
            number=self._shown, count=len(self._steps)
        )
        self.titled.emit(f"{title}: {self.session.words.operator(operator)}" if operator else title)
        self.session.noticed.emit(Hint(rows=rows))
        reading = _GLANCE_MILLISECONDS + _MILLISECONDS_A_ROW * len(rows)
        self._timer.start(min(reading, _LONGEST_MILLISECONDS))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = event.key() if isinstance(event, QKeyEvent) else None
        pressed = event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
        # A widget hears of a key after its window has, and after the shortcuts.
        if not pressed or not watched.isWidgetType() or key in _MODIFIERS:
            return False
        if key == Qt.Key.Key_Space:
            self.advance()
        else:
            self.session.replay(False)
        return True

    def _steps_of(self, happenings: list[Happening]) -> list[ReplayStep]:
        steps, operator = [], None
        for happening in happenings:
            if isinstance(first := happening.events[0], events.Beginning):
                operator = getattr(first, "operator", None)
            shown = [each for each in happening.events if not isinstance(each, _NOT_SHOWN)]
            if rows := briefs(self.session.words, shown):
                steps.append(ReplayStep(happening, operator, rows))
        return steps

    def _end(self) -> None:
        if self.running:
            self._steps = []
            self._timer.stop()
            _application().removeEventFilter(self)
            self.titled.emit("")


def _application() -> QObject:
    application = QApplication.instance()
    assert application
    return application

"""Gives the centre of the window to the board or to the turn's dialog, as the round asks."""

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from ...engine.state import OperatingRound
from .. import settings
from ..board.view import BoardView
from ..keyboard import move_focus
from ..lessons.attempt import Attempt
from ..session import Mode, Session
from ..theme import THEME
from ..turn.situation import text_lines
from .docks import DockSite

_REST_MILLISECONDS = 700
_BOARD_HEIGHT = 0.55
"""The part of the window's height that the small board takes at most."""
_DIALOG_LINES = 66
"""The width that a dialog in the centre needs. The small board may grow into the rest."""


class Centre(QObject):
    """While the dialog has the centre, its dock is closed and the board has the players' dock.

    A move that brings a person's turn swaps them at once. Steps through a game and the
    computer's moves do so only when the position has rested, so that nothing flickers.
    """

    swapped = Signal(bool)
    """Sends whether the dialog has the centre now."""

    def __init__(self, session: Session, screen: DockSite, view: BoardView, stage: QVBoxLayout):
        """Starts with the board in `stage`, the layout in the centre of the window."""
        super().__init__(screen)
        self._session, self._screen, self._view, self._stage = session, screen, view, stage
        self._turn, self._side = screen.docks["turn"], screen.docks["players"]
        self._dialog, self._players = self._turn.content, self._side.content
        self._players_title = self._side.windowTitle()
        self.has_dialog = False
        self.steering: list[QWidget] = []
        """The widgets for stepping through a game. No swap happens while the pointer is on one."""
        self._swapped_by_hand_in: type | None = None
        self._side_before = self._side.size(), False, self._side.features()
        self._close_up: tuple[float, QPointF] | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._follow_at_rest)
        session.changed.connect(self._follow_change)
        THEME.changed.connect(self.size_small_board)

    def follow_round(self) -> None:
        self._rest.stop()
        self.give_to(dialog=self._dialog_is_due())

    def swap(self) -> None:
        """Swaps the board and the dialog, until a round of another kind begins."""
        self._swapped_by_hand_in = None
        if self._dialog_is_due() == self.has_dialog:
            self._swapped_by_hand_in = type(self._session.game.state.round)
        self.follow_round()

    def enlarge_board(self) -> None:
        if self.has_dialog:
            self.swap()

    def give_to(self, *, dialog: bool) -> None:
        if dialog == self.has_dialog:
            return
        self.has_dialog, focus = dialog, self._screen.window().focusWidget()
        if dialog:
            self._seat_dialog()
        else:
            self._seat_board()
        self._screen.hide_doubled_titles()
        if focus and focus.isVisible():
            move_focus(focus)
        self.swapped.emit(dialog)
        if not dialog and self._close_up:
            self._view.show_close_up(*self._close_up)

    def size_small_board(self) -> None:
        if self.has_dialog:
            screen, board = self._screen, self._view.board.sceneRect()
            shape = board.width() / board.height()
            tallest = screen.height() * _BOARD_HEIGHT
            spare = min(screen.width() - text_lines(_DIALOG_LINES), round(tallest * shape))
            width = max(self._side_before[0].width(), spare)
            height = min(width / shape, tallest)
            screen.size_side(width, round(height))

    def _seat_dialog(self) -> None:
        side = self._side
        self._side_before = side.size(), side.isHidden(), side.features()
        self._close_up = self._view.close_up()
        self._turn.hide()
        side.hold(self._view)
        side.setWindowTitle(self._view.accessibleName())
        side.setFeatures(side.DockWidgetFeature.NoDockWidgetFeatures)
        side.show()
        side.raise_()
        self._stage.addWidget(self._dialog)
        self._dialog.show()
        self._view.show_home()
        self.size_small_board()
        self._replace_tab("companies", "market")

    def _seat_board(self) -> None:
        size, was_hidden, features = self._side_before
        self._stage.addWidget(self._view)
        self._view.show()
        self._side.hold(self._players)
        self._side.setWindowTitle(self._players_title)
        self._side.setFeatures(features)
        self._side.setHidden(was_hidden)
        self._turn.hold(self._dialog)
        self._turn.show()
        self._screen.size_side(size.width(), size.height())
        self._replace_tab("market", "companies")

    def _replace_tab(self, old: str, new: str) -> None:
        """Raises the tab `new` if `old` is in front. Any other tab, such as the log, stays."""
        if self._screen.docks[old].content.isVisible():
            self._screen.docks[new].raise_()

    def _dialog_is_due(self) -> bool:
        session, editor = self._session, self._screen.docks.get("editor")
        kind = type(session.game.state.round)
        if session.mode is Mode.REPLAYING or (editor and not editor.isHidden()):
            return False
        if isinstance(session.record, Attempt) and session.record.verdict():
            return self.has_dialog
        usual = kind is not OperatingRound and not settings.LARGE_BOARD.get()
        return usual != (kind is self._swapped_by_hand_in)

    def _follow_change(self) -> None:
        session = self._session
        moved = session.just_played is not None
        if moved and type(session.game.state.round) is not self._swapped_by_hand_in:
            self._swapped_by_hand_in = None
        if session.mode is Mode.REPLAYING or (moved and session.mode is Mode.PLAYING):
            self.follow_round()
        else:
            self._rest.start()

    def _follow_at_rest(self) -> None:
        pointed = any(each.underMouse() for each in self.steering)
        if pointed or QApplication.mouseButtons() or self._session.work.typed_mark:
            self._rest.start()
        else:
            self.follow_round()

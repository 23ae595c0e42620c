"""The board with the dialogs and docks around it, for one open game."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from ...drawing import BoardScene
from .. import settings
from ..autoplay.bar import AutoplayBar
from ..board.view import BoardView
from ..following.replay import Replay
from ..house_rules.viewer import HouseRulesBadge
from ..keyboard import offer_focus
from ..lines.timeline import Timeline
from ..marks.framing import Framing
from ..marks.marking import Marking
from ..panels.companies import CompaniesPanel
from ..panels.players import PlayersPanel
from ..runs.searcher import searcher
from ..session import Mode
from ..theme import THEME
from ..turn.parts import Stack
from ..turn.turn_panel import TurnPanel
from ..widgets.glyphs import glyph_button
from ..widgets.keys import is_enter, leave_enter_alone
from ..widgets.layouts import Later, LayoutBarrier, column, finish_layouts, holding, row
from ..widgets.text import set_role
from .banner import Banner
from .centre import Centre
from .clock import ClockFace
from .director import BoardDirector
from .docks import Dock, DockSite
from .document import Document
from .hint_bar import HintBar
from .laboratory import Laboratory, OpenWindows
from .turn_column import TurnColumn

_WARM_UP_MILLISECONDS = 2500


class Arrangement(NamedTuple):
    """Carries the zoom and the open windows over to the same screen in a new language."""

    close_up: tuple[float, QPointF] | None = None
    editor_is_open: bool = False
    windows: OpenWindows | None = None


class GameScreen(DockSite):
    def __init__(
        self,
        document: Document,
        actions: Mapping[str, QAction],
        arrangement: Arrangement | None = None,
    ) -> None:
        super().__init__()
        self._arrangement = arrangement or Arrangement()
        self.session = session = document.session
        autoplay = document.autoplay
        self.view = BoardView(BoardScene(session.game.components, THEME.board, self))
        self.director = BoardDirector(session, self.view)
        self.replay = Replay(session, self.director.motion)
        self.marking = Marking(session, self.view)
        self.framing = Framing(self.view, self.marking.gestures, actions)
        self.turn = TurnPanel(session, self.director.controls)
        self.column = TurnColumn(self.turn, document, actions)
        self.bots = AutoplayBar(autoplay, actions)
        self.laboratory = Laboratory(session, self.view, self)
        self.laboratory.retried.connect(autoplay.go_on)
        self._sized = False
        self._was_editing = session.mode is Mode.EDITING
        self._add_board(actions, ClockFace(document.clock))
        self._add_docks()
        self.centre = Centre(session, self, self.view, self._stage)
        self.centre.steering = [self._head, self.docks["log"], self.docks["lines"]]
        self.centre.swapped.connect(self._fit_centre)
        self.marking.typing_begins.connect(self.centre.enlarge_board)
        if self._arrangement.editor_is_open:
            # Before the screen is shown, or the editor's tab could not come to the front.
            self.laboratory.add_editor()
        self.bots.refresh()
        self._lock_turn()
        self.replay.titled.connect(self.banner.show_replay)
        self.view.choosing_changed.connect(self._share_enter)
        session.changed.connect(self._lock_turn)
        session.changed.connect(self._finish_layouts)
        session.played.connect(self._follow_with_focus)
        self.column.taken_back.connect(self._follow_with_focus)
        QTimer.singleShot(_WARM_UP_MILLISECONDS, self, searcher().warm_up)

    def accept(self) -> None:
        """Makes the move that is on offer, for Enter."""
        tool = self.director.tool
        if self.turn.isEnabled() and not (tool and tool.accept()):
            self.turn.accept()

    def arrangement(self) -> Arrangement:
        windows = self.laboratory.open_windows()
        return Arrangement(self.view.close_up(), "editor" in self.docks, windows)

    def shut_down(self) -> None:
        """Saves the docks' layout. Call it before deleting the screen."""
        if self._sized:
            self.centre.give_to(dialog=False)
            settings.DOCKS.set(bytes(self.saveState().data()))
        self.session.replay(False)
        if editor := self.docks.get("editor"):
            # Hiding it would end the editing, which goes on in the next screen.
            editor.blockSignals(True)
        self.hide()
        self.director.release()

    def show_dock(self, name: str) -> None:
        if name == "turn" and self.centre.has_dialog:
            self.turn.take_focus()
            return
        if name == "players":
            self.centre.enlarge_board()
        super().show_dock(name)
        if name == "editor":
            self.centre.follow_round()
            super().show_dock(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.accept()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.centre.size_small_board()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._sized:
            self._sized = True
            if not self.restoreState(settings.DOCKS.get()):
                self.take_first_sizes()
            self.hide_doubled_titles()
            if "editor" in self.docks:
                self.show_dock("editor" if self._was_editing else "turn")
            finish_layouts()
            self.centre.follow_round()
            self._follow_with_focus()
            if close_up := self._arrangement.close_up:
                self.view.show_close_up(*close_up)
            self.marking.resume_typing()
            if windows := self._arrangement.windows:
                self.laboratory.reopen(windows)

    def _add_board(self, actions: Mapping[str, QAction], clock: ClockFace) -> None:
        names = "undo", "redo", "zoom_out", "zoom_in", "fit", "swap"
        badge = HouseRulesBadge(self.session.game.house_rules, actions["house_rules"])
        buttons = [glyph_button(name, actions[name]) for name in names]
        leave_enter_alone(badge, self.bots.until, self.bots.speed)
        self.banner = Banner(self.session, actions["rule"], badge)
        timeline = Timeline(self.session)
        steering = Stack(row(timeline, *buttons, spacing=2, grow=timeline))
        set_role(steering, "bar")
        parts = LayoutBarrier(self.banner), steering, clock, self.bots
        self._head, self._stage = holding(column(*parts, spacing=0)), column(self.view)
        centre = holding(layout := column(self._head, self._stage, spacing=0, grow=self._stage))
        self.hints = HintBar(self.session, centre)
        layout.addWidget(self.hints.room)
        self.hints.raise_()
        self.setCentralWidget(centre)

    def _add_docks(self) -> None:
        session = self.session
        turn = Dock("turn", self.tr("Turn"), self.column)
        turn.setFeatures(turn.features() & ~QDockWidget.DockWidgetFeature.DockWidgetClosable)
        players = Dock("players", self.tr("Players"), PlayersPanel(session))
        tabs = [
            Dock("companies", self.tr("Companies"), CompaniesPanel(session)),
            Dock("market", self.tr("Market"), Later(self._market)),
            Dock("bank", self.tr("Bank"), Later(self._bank)),
            Dock("log", self.tr("Log"), Later(self._log)),
            Dock("lines", self.tr("Lines"), Later(self._lines)),
        ]
        self.arrange(turn, players, tabs)

    # The panels behind tabs are imported when they are first shown, which keeps the start quick.
    def _market(self) -> QWidget:
        from ..panels.market import MarketPanel

        return MarketPanel(self.session)

    def _bank(self) -> QWidget:
        from ..panels.bank import BankPanel

        return BankPanel(self.session)

    def _log(self) -> QWidget:
        from ..panels.log import LogPanel

        return LogPanel(self.session)

    def _lines(self) -> QWidget:
        from ..lines.panel import LinesPanel

        panel = LinesPanel(self.session)
        panel.comparison_wanted.connect(self.laboratory.compare_lines)
        return panel

    def _fit_centre(self, has_dialog: bool) -> None:
        self.hints.lie_beside(self.column.foot, has_dialog)
        self.turn.set_wide(has_dialog)
        finish_layouts()

    def _finish_layouts(self) -> None:
        finish_layouts()

    def _lock_turn(self) -> None:
        locked = self.session.mode is not Mode.PLAYING
        if locked and (focus := self.window().focusWidget()) and self.column.isAncestorOf(focus):
            offer_focus(self.view)
        self.turn.setEnabled(not locked)

    def _share_enter(self) -> None:
        tool = self.director.tool
        self.turn.leave_enter_to_board(bool(tool and tool.choosing))

    def _follow_with_focus(self) -> None:
        """Moves the focus to where the next move is made, unless it is in use elsewhere."""
        focus = self.window().focusWidget()
        if not focus or focus in (self.view, self.turn) or self.column.isAncestorOf(focus):
            if self.director.tool or self.session.mode is Mode.COMPUTER:
                offer_focus(self.view)
            else:
                self.turn.take_focus()

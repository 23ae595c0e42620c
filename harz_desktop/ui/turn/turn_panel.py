"""Shows the dialog for the present decision."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import pairwise
from typing import TypeGuard

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QScrollArea, QWidget
from shiboken6 import isValid

from ...engine import Game, Step
from ...engine.replay import round_key
from ...engine.state import OperatingRound
from ..entries import EntryKeeper
from ..hints import Hint
from ..keyboard import is_typing, move_focus, offer_focus, typing_kept
from ..session import Mode, Session
from ..tables.charter import Charter
from ..tables.table import TableView
from ..theme import follow_theme
from ..widgets.keys import is_enter, leave_enter_alone
from ..widgets.layouts import (
    LayoutBarrier,
    column,
    finish_layouts,
    finish_polishing,
    holding,
    is_tall,
)
from ..widgets.move_button import MoveButton
from .auctions import ConcessionDialog, DutchDialog, PremiumDialog
from .consent import ConsentDialog
from .operating import BoardControls, OperatingDialog
from .parts import Dialog, Form, Stack, form_of
from .rows import Tick
from .situation import Situation, text_lines
from .standings import StandingsDialog
from .stock import StockDialog

_BY_TAB = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.StrongFocus, Qt.FocusPolicy.WheelFocus
_FOOT_LINES = 1.6
"""So much of the view may lie under the head of the summary."""
_DIALOGS: dict[Step, Callable[[Situation], Dialog]] = {
    Step.PREMIUM_BID: PremiumDialog,
    Step.DUTCH_BUY: DutchDialog,
    Step.CONCESSION_BID: ConcessionDialog,
    Step.STOCK: StockDialog,
    Step.CONSENT: ConsentDialog,
    Step.GAME_OVER: StandingsDialog,
}


class TurnPanel(QWidget):
    def __init__(self, session: Session, board_controls: BoardControls) -> None:
        """`board_controls` gives the board tool's widget for a track, station or run step."""
        super().__init__()
        self.session = session
        self._board_controls = board_controls
        self._turn: tuple[object, object] | None = None
        self._scrolled_in: object = None
        self._unfolded: set[str] = set()
        self._forms: list[Form] = []
        """Those that the player has opened or turned to, the latest last."""
        self._board_has_enter = self._wide = False
        self.default: QPushButton | None = None
        """What Enter presses. It alone looks like that."""
        self.scroller = QScrollArea()
        self.scroller.setWidgetResizable(True)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._page = Stack(None, spacing=0)
        self.scroller.setWidget(self._page)
        self._charter: Charter | None = None
        self._head = Stack()
        self._head.box.setContentsMargins(8, 6, 8, 2)
        self._box = column(self._head, self.scroller, spacing=0)
        self.setLayout(column(LayoutBarrier(holding(self._box))))
        follow_theme(self, lambda: self.setMinimumWidth(text_lines(19)))
        self.setAccessibleName(self.tr("Your move"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._show_dialog()
        session.changed.connect(self._rebuild)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def accept(self) -> bool:
        """Enter presses the default button. False if there is none."""
        if button := self.default:
            button.click()
        elif self.session.game.decision:
            text = self.tr("Enter makes no move here. Click your choice, or reach it with Tab.")
            if self.session.game.state.step in (Step.TRACK, Step.STATION):
                text = self.tr(
                    "Enter makes no move here. Choose on the board with the pointer or with Up "
                    "and Down, or reach a button with Tab."
                )
            self.session.noticed.emit(Hint([text]))
        return button is not None

    def take_focus(self) -> None:
        """Put the keyboard where the player is most likely to want it, unless they are typing."""
        if is_typing(self.window().focusWidget()):
            return
        button = self._resting_default()
        if form := form_of(button):
            form.begin()
        else:
            offer_focus(button or self)

    def set_wide(self, wide: bool) -> None:
        self._wide = wide
        self._rebuild()

    def add_below(self, part: QWidget) -> None:
        """At the foot of the page that scrolls, under whichever dialog is shown."""
        self._page.add(part)

    def leave_enter_to_board(self, chosen: bool) -> None:
        """While a tile, a hex or a way is chosen there, Enter takes that and no button."""
        self._board_has_enter = chosen
        self._follow_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (is_enter(event) and self.accept()):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if is_tall(self.window()) != self.dialog.situation.roomy:
            self._rebuild()

    def moveEvent(self, event: QMoveEvent) -> None:
        """The tutor or a hint has come or gone above it, maybe just before a click."""
        for button in self.findChildren(MoveButton):
            button.note_appearance()

    def focusNextPrevChild(self, next: bool) -> bool:
        moved = super().focusNextPrevChild(next)
        if (focus := self._focus()) and self.dialog.isAncestorOf(focus):
            self.scroller.ensureWidgetVisible(focus, 0, text_lines(2))
        return moved

    def _focus(self) -> QWidget | None:
        focus = QApplication.focusWidget() or self.window().focusWidget()
        return focus if focus and (focus is self or self.isAncestorOf(focus)) else None

    def _follow_focus(self) -> None:
        focus = self.window().focusWidget()
        inside = focus is not None and self.isAncestorOf(focus)
        # A window in the background may still have its focus in the dialog that is going.
        if (form := form_of(focus)) and self.dialog.isAncestorOf(form):
            self._forms = [*(each for each in self._forms if each is not form), form]
        if _takes_enter(focus):
            # The hint and a lesson have their buttons next to this panel.
            button = focus if (self.parentWidget() or self).isAncestorOf(focus) else None
        else:
            button = None if self._board_has_enter and not inside else self._resting_default()
        if button is not self.default:
            for each in filter(None, (self.default, button)):
                if isValid(each):
                    each.setDefault(each is button)
            self.default = button

    def _resting_default(self) -> QPushButton | None:
        forms = [form for form in self._forms if form.isVisibleTo(self.dialog)]
        return forms[-1].button if forms else self.dialog.default

    def _rebuild(self) -> None:
        same_move = self.dialog.situation.game.state == self.session.game.state
        with (
            typing_kept(self) if same_move and self.session.mode is Mode.PLAYING else nullcontext()
        ):
            self._replace_dialog()

    def _replace_dialog(self) -> None:
        had_focus = self._focus() is not None
        if had_focus:
            move_focus(self)
        if had_focus or self.underMouse():
            self.session.hinted.emit(None)
            self.session.hexes_pointed.emit(())
        # The button that made the move is still at work, so it cannot be deleted yet.
        for old in (self.dialog, self.dialog.footer):
            old.hide()
            # Qt repaints where a deleted widget lay, even a hidden one.
            old.move(0, -old.height())
            old.deleteLater()
        self._page.box.removeWidget(self.dialog)
        self._box.removeWidget(self.dialog.footer)
        self._show_dialog()
        if had_focus:
            self.take_focus()

    def _show_dialog(self) -> None:
        game = self.session.game
        if (turn := _turn_of(game)) != self._turn:
            self._turn, self._unfolded = turn, set()
        # The shares and the cards stay where they were from player to player.
        place = game.state.step, turn if isinstance(game.state.round, OperatingRound) else None
        if place != self._scrolled_in:
            self._scrolled_in = place
            self.scroller.verticalScrollBar().setValue(0)
        roomy = is_tall(self.window())
        situation = Situation(
            self.session, game, self._unfolded, self._reveal, self._page, roomy, self._wide
        )
        make = _DIALOGS.get(game.state.step)
        self.dialog: Dialog = (
            make(situation) if make else OperatingDialog(situation, self._board_controls)
        )
        self._forms = []
        self._show_charter()
        self._box.addWidget(self.dialog.footer)
        self._page.box.insertWidget(0, self.dialog)
        if self.isVisible():
            finish_polishing()
        self.dialog.footer.show()
        self.dialog.show()
        EntryKeeper(self.dialog, self.session.work.turn_entries, "dialog")
        self._order_tabs()
        self._follow_focus()

    def _show_charter(self) -> None:
        """One widget above the scrolling steps serves all operators, since a new one is slow."""
        game, operates = self.session.game, isinstance(self.dialog, OperatingDialog)
        if operates and self._charter:
            self._charter.show_operator(game, game.operator)
        elif operates:
            self._charter = Charter(self.session, game, game.operator)
            self._head.add(self._charter)
        self._head.setVisible(operates)

    def _reveal(self, content: QWidget) -> None:
        """The player has opened or closed a fold."""
        if not content.isHidden():
            self._order_tabs()
            finish_layouts()
            self._scroll_to(content)
            forms = [f for f in content.findChildren(Form) if f.isVisibleTo(content)]
            if forms:
                forms[0].begin()
        self._follow_focus()

    def _scroll_to(self, part: QWidget) -> None:
        """As little as shows it all, or else its top."""
        bar = self.scroller.verticalScrollBar()
        top = part.mapTo(self.dialog, part.rect().topLeft()).y()
        lowest = top + part.height() + text_lines(_FOOT_LINES) - self.scroller.viewport().height()
        bar.setValue(min(max(bar.value(), lowest), top - text_lines(2)))

    def _order_tabs(self) -> None:
        """From top to bottom, whatever the order in which the parts were built."""
        stops = [self, *_tab_stops(self.dialog.box), *_tab_stops(self.dialog.footer.box)]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
            if _takes_enter(second):
                leave_enter_alone(second)


def _takes_enter(widget: QWidget | None) -> TypeGuard[QPushButton]:
    return isinstance(widget, QPushButton) and not isinstance(widget, Tick)


def _turn_of(game: Game) -> tuple[object, object]:
    state = game.state
    return round_key(state.turn, state.round), state.round.actor


def _tab_stops(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget and widget.focusPolicy() in _BY_TAB:
            yield widget
        elif isinstance(widget, TableView):
            for *_, part in widget.widgets():
                yield from _tab_stops(inner) if (inner := part.layout()) else [part]
        elif inner := (widget.layout() if widget else item.layout()):
            yield from _tab_stops(inner)

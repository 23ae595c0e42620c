"""Shows the dialog for the present decision."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import pairwise
from typing import TypeGuard

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget
from shiboken6 import isValid

from ...engine import Game, Step
from ...engine.replay import round_key
from ...engine.state import OperatingRound
from ..entries import EntryKeeper
from ..hints import Hint
from ..keyboard import is_typing, move_focus, offer_focus, typing_kept
from ..session import Mode, Session
from ..tables.charter import CharterView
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
    laid_out,
    scrolling,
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
"""So many lines at the foot of the view may be covered by the summary's heading."""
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
        """Shows the first dialog. `board_controls` makes the widget of a step on the board."""
        super().__init__()
        self.session = session
        self._board_controls = board_controls
        self._turn: tuple[object, object] | None = None
        self._scrolled_in: object = None
        self._unfolded: set[str] = set()
        self._forms: list[Form] = []
        """The forms that the player has opened or turned to, the latest last."""
        self._board_has_enter = self._wide = False
        self.default: QPushButton | None = None
        """The button that Enter presses, which alone is drawn filled."""
        self._page = Stack(None, spacing=0)
        self.scroller = scrolling(self._page)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._charter: CharterView | None = None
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
        """Presses the default button, for Enter. Returns False if there is none."""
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
        """Puts the focus where the player is most likely to want it, unless they are typing."""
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
        """Adds a widget that stays under each dialog, and scrolls with it."""
        self._page.add(part)

    def leave_enter_to_board(self, chosen: bool) -> None:
        """Shows no default button while Enter would take a tile, a hex or a way on the board."""
        self._board_has_enter = chosen
        self._follow_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (is_enter(event) and self.accept()):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if is_tall(self.window()) != self.dialog.situation.roomy:
            self._rebuild()

    def moveEvent(self, event: QMoveEvent) -> None:
        """Makes the buttons ignore a hasty click, since the tutor or a hint has just moved them."""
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
        """Shows the operator's charter. One widget serves all of them, since a new one is slow."""
        game, operates = self.session.game, isinstance(self.dialog, OperatingDialog)
        if operates and self._charter:
            self._charter.show_operator(game, game.operator)
        elif operates:
            self._charter = CharterView(self.session, game, game.operator)
            self._head.add(self._charter)
        self._head.setVisible(operates)

    def _reveal(self, content: QWidget) -> None:
        """Scrolls to a fold that has been opened, and gives its form the focus."""
        if not content.isHidden():
            self._order_tabs()
            finish_layouts()
            self._scroll_to(content)
            forms = [f for f in content.findChildren(Form) if f.isVisibleTo(content)]
            if forms:
                forms[0].begin()
        self._follow_focus()

    def _scroll_to(self, part: QWidget) -> None:
        """Scrolls as little as it takes to show the whole part, or else its top."""
        bar = self.scroller.verticalScrollBar()
        top = part.mapTo(self.dialog, part.rect().topLeft()).y()
        lowest = top + part.height() + text_lines(_FOOT_LINES) - self.scroller.viewport().height()
        bar.setValue(min(max(bar.value(), lowest), top - text_lines(2)))

    def _order_tabs(self) -> None:
        """Makes Tab go from top to bottom, whatever the order in which the parts were built."""
        stops = [self, *_tab_stops(self.dialog), *_tab_stops(self.dialog.footer)]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
            if _takes_enter(second):
                leave_enter_alone(second)


def _takes_enter(widget: QWidget | None) -> TypeGuard[QPushButton]:
    return isinstance(widget, QPushButton) and not isinstance(widget, Tick)


def _turn_of(game: Game) -> tuple[object, object]:
    state = game.state
    return round_key(state.turn, state.round), state.round.actor


def _tab_stops(parent: QWidget) -> Iterator[QWidget]:
    for widget in laid_out(parent):
        if widget.focusPolicy() in _BY_TAB:
            yield widget
        elif isinstance(widget, TableView):
            for *_, part in widget.ruler.widgets:
                yield from _tab_stops(part) if part.layout() else [part]
        else:
            yield from _tab_stops(widget)

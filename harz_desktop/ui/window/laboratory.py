"""The commands of the Laboratory menu. Their windows are imported when first opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from ..board.view import BoardView
from ..session import Session
from ..widgets.window_place import WindowPlace
from .docks import DockSite

if TYPE_CHECKING:
    from ..review.window import ReviewWindow

_Window = TypeVar("_Window", bound=QWidget)
_Make = Callable[[Session, QWidget], QWidget]


class Laboratory(QObject):
    retried = Signal()
    """The computer is to play on, from the player's next move."""

    def __init__(self, session: Session, view: BoardView, screen: DockSite) -> None:
        super().__init__(screen)
        self.session, self._view, self._screen = session, view, screen
        self._windows: dict[_Make, QWidget] = {}
        self._has_shown_upgrades = False
        kept = session.put_aside.pop(Laboratory, (False, {}, None))
        self._had_editor, self._places, self._kept_upgrades = kept
        view.right_clicked.connect(self._show_upgrades_at)
        session.changed.connect(self._follow_upgrades)
        session.rebuilding.connect(self._put_aside)

    def plan(self) -> None:
        self._open(_planning)

    def edit(self) -> None:
        if "editor" not in self._screen.docks:
            self._add_editor()
        self._screen.show_dock("editor")

    def show_statistics(self) -> None:
        self._open(_statistics)

    def review_game(self) -> None:
        self._open(_review)

    def review_runs(self) -> None:
        self._open(_review).show_runs()

    def compare_lines(self) -> None:
        self._open(_comparison)

    def show_house_rules(self) -> None:
        self._open(_house_rules)

    def show_upgrades(self, hex_id: str | None = None) -> None:
        from ..planning.upgrades import show_upgrades

        show_upgrades(self._screen, self.session.game, hex_id or self._view.hovered_hex)
        self._has_shown_upgrades = True

    def reopen_editor(self) -> None:
        """Before the screen is shown, or the editor's tab could not come to the front."""
        if self._had_editor:
            self._add_editor()

    def reopen_windows(self) -> None:
        for make, place in self._places.items():
            place.give_to(self._open(make))
        if self._kept_upgrades:
            self._kept_upgrades.reopen(self._screen, self.session.game)
            self._has_shown_upgrades = True

    def _put_aside(self) -> None:
        places = {make: WindowPlace.of(window) for make, window in self._shown().items()}
        upgrades = None
        if self._has_shown_upgrades:
            from ..planning.upgrades import KeptUpgrades

            upgrades = KeptUpgrades.of(self._screen)
        self.session.put_aside[Laboratory] = "editor" in self._screen.docks, places, upgrades

    def _add_editor(self) -> None:
        from .editor_dock import EditorDock

        self._screen.add_beside_turn(dock := EditorDock(self.session, self._view))
        dock.panel.done.connect(self._show_turn)

    def _show_turn(self) -> None:
        self._screen.show_dock("turn")

    def _follow_upgrades(self) -> None:
        if self._has_shown_upgrades:
            from ..planning.upgrades import upgrades_window

            if window := upgrades_window(self._screen):
                window.follow(self.session.game)

    def _show_upgrades_at(self, point: QPointF) -> None:
        if hex_id := self._view.board.hex_at(point):
            self.show_upgrades(hex_id)

    def _shown(self) -> dict[_Make, QWidget]:
        return {
            make: each for make, each in self._windows.items() if isValid(each) and each.isVisible()
        }

    def _open(self, make: Callable[[Session, QWidget], _Window]) -> _Window:
        window = self._windows[make] = self._shown().get(make) or make(self.session, self._screen)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.show()
        window.raise_()
        window.activateWindow()
        return cast(_Window, window)


def _planning(session: Session, parent: QWidget) -> QDialog:
    from ..planning.window import PlanningWindow

    return PlanningWindow(session, parent)


def _statistics(session: Session, parent: QWidget) -> QDialog:
    from ..statistics.window import StatisticsWindow

    return StatisticsWindow(session, parent)


def _review(session: Session, parent: QWidget) -> "ReviewWindow":
    from ..review.window import ReviewWindow

    window = ReviewWindow(session, parent)
    if laboratory := parent.findChild(Laboratory):
        window.retried.connect(laboratory.retried)
    return window


def _comparison(session: Session, parent: QWidget) -> QWidget:
    from ..lines.comparison import Comparison

    return Comparison(session, parent)


def _house_rules(session: Session, parent: QWidget) -> QDialog:
    from ..house_rules.viewer import HouseRulesViewer

    return HouseRulesViewer(session.game.house_rules, parent)

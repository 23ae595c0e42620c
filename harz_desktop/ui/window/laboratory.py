"""The commands of the Laboratory menu. Their windows are imported when first opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from PySide6.QtCore import QByteArray, QCoreApplication, QObject, QPointF, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from ..board.view import BoardView
from ..entries import EntryKeeper
from ..session import Session
from ..widgets.windows import bring_to_front
from .docks import Dock, DockSite

if TYPE_CHECKING:
    from ..planning.upgrades import KeptUpgrades
    from ..planning.window import PlanningWindow
    from ..review.window import ReviewWindow

_Window = TypeVar("_Window", bound=QWidget)
_Make = Callable[[Session, QWidget], QWidget]


class OpenWindows(NamedTuple):
    geometries: dict[_Make, QByteArray]
    upgrades: "KeptUpgrades | None"
    upgrades_of_plan: "KeptUpgrades | None"


class EditorDock(Dock):
    """Holds the position editor. Nobody plays while its tab is in front of the turn's."""

    def __init__(self, session: Session, view: BoardView) -> None:
        from ..editor.panel import EditorPanel

        panel = EditorPanel(session, view)
        super().__init__("editor", QCoreApplication.translate("Editor", "Edit Position"), panel)
        self.panel, self._view = panel, view
        self.visibilityChanged.connect(self._set_editing)
        panel.done.connect(self.close)
        session.changed.connect(self._keep_play_fair)

    def _keep_play_fair(self) -> None:
        if not self.panel.session.record.allows_help:
            self.close()

    def _set_editing(self, editing: bool) -> None:
        if not self._view.window().isMinimized():
            self.panel.session.edit(editing)


class Laboratory(QObject):
    retried = Signal()
    """The computer is to play on, from the player's next move."""

    def __init__(self, session: Session, view: BoardView, screen: DockSite) -> None:
        super().__init__(screen)
        self.session, self._view, self._screen = session, view, screen
        self._windows: dict[_Make, QWidget] = {}
        self._has_shown_upgrades = False
        view.right_clicked.connect(self._show_upgrades_at)
        session.changed.connect(self._follow_upgrades)
        session.changed.connect(self._keep_play_fair)

    def plan(self) -> None:
        self._open(_planning)

    def edit(self) -> None:
        if "editor" not in self._screen.docks:
            self.add_editor()
        self._screen.show_dock("editor")

    def show_statistics(self) -> None:
        self._open(_statistics)

    def review_game(self) -> None:
        self._open(_review)

    def review_runs(self) -> None:
        self._open(_review).show_runs()

    def go_to_mistake(self, step: int) -> None:
        """Goes on or back by one mistake, without raising an open review over the board."""
        cast("ReviewWindow", self._shown().get(_review) or self._open(_review)).step(step)

    def compare_lines(self) -> None:
        self._open(_comparison)

    def show_house_rules(self) -> None:
        self._open(_house_rules)

    def show_upgrades(self, hex_id: str | None = None) -> None:
        from ..planning.upgrades import show_upgrades

        show_upgrades(self._screen, self.session.game, hex_id or self._view.hovered_hex)
        self._has_shown_upgrades = True

    def open_windows(self) -> OpenWindows:
        from ..planning.upgrades import KeptUpgrades

        shown = self._shown()
        return OpenWindows(
            {make: window.saveGeometry() for make, window in shown.items()},
            KeptUpgrades.of(self._screen),
            KeptUpgrades.of(shown[_planning]) if _planning in shown else None,
        )

    def reopen(self, windows: OpenWindows) -> None:
        for make, geometry in windows.geometries.items():
            window = self._make(make)
            window.restoreGeometry(geometry)
            window.show()
        if windows.upgrades:
            windows.upgrades.reopen(self._screen, self.session.game)
            self._has_shown_upgrades = True
        if windows.upgrades_of_plan:
            planning = self._open(_planning)
            windows.upgrades_of_plan.reopen(planning, planning.position)

    def add_editor(self) -> None:
        self._screen.add_beside_turn(dock := EditorDock(self.session, self._view))
        dock.panel.done.connect(self._show_turn)

    def _show_turn(self) -> None:
        self._screen.show_dock("turn")

    def _keep_play_fair(self) -> None:
        if not self.session.record.allows_help:
            for make in self._shown().keys() & {_planning, _review}:
                self._windows[make].close()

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
        if not (window := self._shown().get(make)):
            # A window that the user has closed begins afresh.
            self.session.work.entries.pop(make.__name__, None)
            window = self._make(make)
        bring_to_front(window)
        return cast(_Window, window)

    def _make(self, make: _Make) -> QWidget:
        window = self._windows[make] = make(self.session, self._screen)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keeper = EntryKeeper(window, self.session.work.entries, make.__name__)
        self.session.changed.connect(keeper.save)
        return window


def _planning(session: Session, parent: QWidget) -> "PlanningWindow":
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

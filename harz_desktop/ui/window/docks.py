"""The docks around the board, and their first layout."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QMainWindow, QStyle, QTabWidget, QWidget

from ..keyboard import move_focus
from ..theme import TEXT_PIXELS, THEME
from ..widgets.glyphs import glyph
from ..widgets.keys import keep_enter
from ..widgets.layouts import Later

_WIDE_SCREEN = 1700
_LEAST_HEIGHT = 120
_SEPARATOR = QStyle.PixelMetric.PM_DockWidgetSeparatorExtent
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, content: QWidget) -> None:
        super().__init__(title)
        self.setObjectName(name)
        self.content = content
        self.setWidget(content)
        policy = content.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        content.setSizePolicy(policy)
        if isinstance(content, Later):
            # It has no content yet to ask for room, and a dock of its own would get none.
            content.setMinimumHeight(_LEAST_HEIGHT)
            content.hide()
        self.visibilityChanged.connect(self._hide_behind_tabs)

    def hold(self, content: QWidget) -> None:
        self.setWidget(content)
        content.show()

    def _hide_behind_tabs(self, in_sight: bool) -> None:
        """Hides content that lies behind another tab, or it would be updated at every move."""
        is_docked = self.isVisible() and not (self.isFloating() or self.window().isMinimized())
        if (content := self.widget()) and (in_sight or is_docked):
            content.setVisible(in_sight)

    def take_focus(self) -> None:
        if content := self.widget():
            for widget in (content, *content.findChildren(QWidget)):
                by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
                if by_tab and widget.isVisible() and widget.isEnabled():
                    move_focus(widget, Qt.FocusReason.TabFocusReason)
                    return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keep_enter(self, event)

    def update_title_bar(self, hide: bool) -> None:
        if hide != bool(old := self.titleBarWidget()):
            self.setTitleBarWidget(QWidget() if hide else None)  # type: ignore[arg-type]
            if old:
                old.deleteLater()
        # The style's own icons are black in any theme, and come back at each move or new style.
        for name, text in (("float", self.tr("Float or dock")), ("close", self.tr("Close"))):
            if not hide and (
                button := self.findChild(QAbstractButton, f"qt_dockwidget_{name}button")
            ):
                button.setIcon(glyph(name))
                button.setAccessibleName(text)


class DockSite(QMainWindow):
    """Has the turn on the left, and on the right the players above a group of tabs."""

    def __init__(self) -> None:
        super().__init__()
        self.docks: dict[str, Dock] = {}
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setDockOptions(self.dockOptions() | QMainWindow.DockOption.GroupedDragging)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self._tidy = QTimer(self, singleShot=True, interval=0)
        self._tidy.timeout.connect(self.hide_doubled_titles)
        THEME.changed.connect(self._tidy_soon)

    def arrange(self, turn: Dock, players: Dock, tabs: list[Dock]) -> None:
        self._sized_docks = turn, players, tabs[0]
        self._add(turn, _LEFT)
        for dock in (players, *tabs):
            self._add(dock, _RIGHT)
        for dock in tabs[1:]:
            self.tabifyDockWidget(tabs[0], dock)
        tabs[0].raise_()

    def add_beside_turn(self, dock: Dock) -> None:
        self._add(dock, _LEFT)
        if not (turn := self.docks["turn"]).isFloating():
            self.tabifyDockWidget(turn, dock)

    def show_dock(self, name: str) -> None:
        dock = self.docks[name]
        dock.show()
        dock.raise_()
        dock.take_focus()

    def take_first_sizes(self) -> None:
        turn, players, _ = self._sized_docks
        scale = self.font().pixelSize() / TEXT_PIXELS
        left, right = (400, 420) if self.width() >= _WIDE_SCREEN else (340, 300)
        self.resizeDocks([turn], [round(left * scale)], Qt.Orientation.Horizontal)
        self.size_side(round(right * scale), players.sizeHint().height())

    def size_side(self, width: int, height: int) -> None:
        """Gives the players' dock this size, and the tabs below it the rest of the height."""
        _, players, tab = self._sized_docks
        rest = self.height() - height - self.style().pixelMetric(_SEPARATOR, None, self)
        self.resizeDocks([players], [width], Qt.Orientation.Horizontal)
        self.resizeDocks([players, tab], [height, rest], Qt.Orientation.Vertical)

    def hide_doubled_titles(self) -> None:
        """Hides the title of a dock that has a tab, which names it and can be dragged as well."""
        for dock in self.docks.values():
            shares = any(not other.isHidden() for other in self.tabifiedDockWidgets(dock))
            dock.update_title_bar(shares or dock.widget() is not dock.content)

    def _add(self, dock: Dock, area: Qt.DockWidgetArea) -> None:
        self.docks[dock.objectName()] = dock
        self.addDockWidget(area, dock)
        for moved in (dock.topLevelChanged, dock.dockLocationChanged, dock.visibilityChanged):
            moved.connect(self._tidy_soon)

    def _tidy_soon(self) -> None:
        self._tidy.start()

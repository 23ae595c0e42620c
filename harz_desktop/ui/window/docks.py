"""The docks around the board, and their first layout."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QMainWindow,
    QPushButton,
    QTabWidget,
    QWidget,
)

from ..theme import TEXT_PIXELS
from ..widgets.glyphs import glyph
from ..widgets.keys import is_enter
from ..widgets.layouts import column

_WIDE_SCREEN = 1700
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, content: QWidget) -> None:
        super().__init__(title)
        self.setObjectName(name)
        self.setWidget(content)
        policy = content.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        content.setSizePolicy(policy)
        if isinstance(content, Later):
            content.hide()
        self.visibilityChanged.connect(self._rest_behind_tabs)

    def _rest_behind_tabs(self, in_sight: bool) -> None:
        """To Qt a dock behind another's tab is visible, so its content would follow every move."""
        is_docked = self.isVisible() and not (self.isFloating() or self.window().isMinimized())
        if (content := self.widget()) and (in_sight or is_docked):
            content.setVisible(in_sight)

    def take_focus(self) -> None:
        if content := self.widget():
            for widget in (content, *content.findChildren(QWidget)):
                by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
                if by_tab and widget.isVisible() and widget.isEnabled():
                    widget.setFocus(Qt.FocusReason.TabFocusReason)
                    return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a list or a note must not reach the window, where it would make a move.
        if not is_enter(event):
            super().keyPressEvent(event)
        elif isinstance(button := self.focusWidget(), QPushButton) and not event.isAutoRepeat():
            button.click()

    def dress_title(self, hide: bool) -> None:
        if hide != bool(old := self.titleBarWidget()):
            self.setTitleBarWidget(QWidget() if hide else None)  # type: ignore[arg-type]
            if old:
                old.deleteLater()
        # The style's own icons are black in any theme, and come back whenever the dock moves.
        for name, text in (("float", self.tr("Float or dock")), ("close", self.tr("Close"))):
            if not hide and (
                button := self.findChild(QAbstractButton, f"qt_dockwidget_{name}button")
            ):
                button.setIcon(glyph(name))
                button.setAccessibleName(text)


class Later(QWidget):
    """Makes its content when it is first shown, which keeps the start quick."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._make = make

    def showEvent(self, event: QShowEvent) -> None:
        if self.content is None:
            self.content = self._make()
            self.setLayout(column(self.content))
            self.content.setGeometry(self.rect())
            self.content.show()


def arrange(screen: QMainWindow, turn: Dock, players: Dock, tabs: list[Dock]) -> None:
    screen.setDockOptions(screen.dockOptions() | QMainWindow.DockOption.GroupedDragging)
    screen.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
    screen.addDockWidget(_LEFT, turn)
    screen.addDockWidget(_RIGHT, players)
    screen.addDockWidget(_RIGHT, tabs[0])
    for dock in tabs[1:]:
        screen.tabifyDockWidget(tabs[0], dock)
    tabs[0].raise_()


def size_for(screen: QMainWindow, turn: Dock, players: Dock, tabs: list[Dock]) -> None:
    wide = screen.width() >= _WIDE_SCREEN
    scale = screen.font().pixelSize() / TEXT_PIXELS
    widths = [round(width * scale) for width in ((400, 420) if wide else (340, 300))]
    screen.resizeDocks([turn, players], widths, Qt.Orientation.Horizontal)
    top = players.sizeHint().height()
    screen.resizeDocks([players, tabs[0]], [top, screen.height() - top], Qt.Orientation.Vertical)

"""What a window beside the game hands to the one that replaces it in a new language or theme."""

from typing import NamedTuple

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QTabWidget, QWidget


class WindowPlace(NamedTuple):
    geometry: QByteArray
    tab: int

    @staticmethod
    def of(window: QWidget) -> "WindowPlace":
        tabs = _tabs_of(window)
        return WindowPlace(window.saveGeometry(), tabs.currentIndex() if tabs else 0)

    def give_to(self, window: QWidget) -> None:
        window.restoreGeometry(self.geometry)
        if tabs := _tabs_of(window):
            tabs.setCurrentIndex(self.tab)
        window.show()


def _tabs_of(window: QWidget) -> QTabWidget | None:
    return window if isinstance(window, QTabWidget) else window.findChild(QTabWidget)

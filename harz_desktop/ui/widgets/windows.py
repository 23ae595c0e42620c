"""Sizes and shows the windows that open beside the game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

_SHARE_OF_SCREEN = 0.92


class SideWindow(QDialog):
    """A large window that stays open beside the game. Its size is given in ems."""

    def __init__(self, parent: QWidget | None, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        resize_in_ems(self, width, height)


def resize_in_ems(window: QWidget, width: int, height: int) -> None:
    """Gives the window this size in the height of its font, as far as the screen has room."""
    wanted = QSize(width, height) * window.fontInfo().pixelSize()
    window.resize(wanted.boundedTo(window.screen().availableSize() * _SHARE_OF_SCREEN))


def bring_to_front(window: QWidget) -> None:
    window.show()
    window.raise_()
    window.activateWindow()

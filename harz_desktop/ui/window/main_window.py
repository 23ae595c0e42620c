"""The one window with its commands, and what the system asks of it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from .. import settings
from ..keyboard import EditingKeys
from ..repeats import RepeatFilter
from ..start.screen import StartScreen
from .frame import RETRY_MILLISECONDS, Frame
from .menus import command_table
from .side_keys import SideWindowKeys

_FIRST_SIZE = QSize(1920, 1080)
_BORDERS = QSize(20, 60)


class MainWindow(Frame):
    def __init__(self) -> None:
        super().__init__(command_table)
        SideWindowKeys(self)
        EditingKeys(self)
        RepeatFilter(self)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(settings.GEOMETRY.get()):
            self._take_first_size()

    def start(self, path: Path | None = None) -> None:
        if path:
            self.files.open(path)
        if self.content is None:
            self._show_content()
        self.show()

    def open_soon(self, path: Path) -> None:
        """Opens a file in a moment, since the program that hands it over waits for this call."""
        if QApplication.activeModalWidget():
            QTimer.singleShot(RETRY_MILLISECONDS, self, lambda: self.open_soon(path))
        else:
            QTimer.singleShot(0, self, lambda: self.files.open(path))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # The user comes back from where files may have been changed.
            if isinstance(self.content, StartScreen):
                self.content.kept.refresh()
            elif document := self.files.document:
                document.catch_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_leave():
            event.ignore()
            return
        settings.GEOMETRY.set(bytes(self.saveGeometry().data()))
        self._drop_content()
        self.files.let_go()
        if self._help:
            self._help.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.accept()
            self.open_soon(path)

    def _take_first_size(self) -> None:
        """Opens at full HD, or maximised on a screen that has no room for that and a title bar."""
        room = self.screen().availableSize()
        self.resize(_FIRST_SIZE.boundedTo(room - _BORDERS))
        if self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)

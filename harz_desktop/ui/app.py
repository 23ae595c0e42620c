"""Starts the program's window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..system.data_files import RESOURCES
from ..system.garbage import collect_if_due, collector_paused

_COLLECT_MILLISECONDS = 250


class Application(QApplication):
    file_handed_over = Signal(object)
    """macOS names a game that is opened in the Finder by an event, not on the command line."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)


def run(path: Path | None) -> int:
    with collector_paused():
        from ..system.background import shared_service
        from .crashes import catch_exceptions
        from .window.main_window import MainWindow

        # The modules last, and hiding them from the collector keeps its pauses short.
        gc.freeze()

    app = Application(sys.argv[:1])
    app.setApplicationName("Harz Desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("harz-desktop")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    # Every move is on disk already, so Ctrl-C in the terminal may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Left to itself the collector runs in any thread, and only this one may delete Qt's objects.
    gc.disable()
    collecting = QTimer(app, interval=_COLLECT_MILLISECONDS)
    collecting.timeout.connect(collect_if_due)
    collecting.start()
    window = MainWindow()
    catch_exceptions(window.report_exception)
    app.file_handed_over.connect(window.open_soon)
    window.start(path)
    try:
        return app.exec()
    finally:
        shared_service().shut_down()

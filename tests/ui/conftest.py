import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.ui import settings
from harz_desktop.ui.appearance import Appearance
from harz_desktop.ui.theme import apply_theme

PLAIN = Appearance("en", dark=False, colour_blind=False, text_percent=100)


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def window(qtbot):
    """The main window at its start screen, on a small screen."""
    from harz_desktop.ui.window.main_window import MainWindow

    settings.LANGUAGE.set("English")
    settings.SCHEME.set("light")
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 730)
    with qtbot.waitActive(window):
        window.start()
        window.activateWindow()
    yield window
    window.files.may_leave = lambda: True  # Closing would ask about unsaved moves.
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if window.appearance != PLAIN:
        PLAIN.apply()

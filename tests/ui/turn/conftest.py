import pytest

from harz_desktop.ui.turn.turn_panel import TurnPanel
from tests.support.dialog_driver import settle


@pytest.fixture
def show(qtbot):
    """Shows a session's turn panel at the size that it has on a small screen."""

    def show(session, board_controls=lambda: None, height=680, width=340):
        panel = TurnPanel(session, board_controls)
        qtbot.addWidget(panel)
        panel.resize(width, height)
        panel.show()
        panel.activateWindow()
        panel.take_focus()
        settle()
        return panel

    return show

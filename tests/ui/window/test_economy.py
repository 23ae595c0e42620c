"""The window does no work twice, and none that nobody sees."""

import pytest
from PySide6.QtCore import QEvent, QObject

from harz_desktop.engine import LayTile
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before


@pytest.fixture
def screen(window):
    window.files.start(record_before("sim_17", lambda node: isinstance(node.move, LayTile), -1))
    settle()
    return window.game_screen


def test_a_panel_behind_a_tab_rests_and_catches_up_when_it_is_raised(screen):
    panel = screen.docks["companies"].widget()
    late = panel.list.cards
    screen.show_dock("bank")
    settle()
    screen.session.go_to(40)
    settle()
    assert panel.list.cards == late
    screen.show_dock("companies")
    settle()
    assert panel.list.cards == panel.cards() != late


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_a_new_dialog_is_painted_once(screen):
    screen.session.go_to(40)
    screen.turn.dialog.installEventFilter(counter := PaintCounter())
    for _ in range(5):
        settle()
    assert counter.count == 1

"""The window does no work twice, and none that nobody sees."""

import pytest
from PySide6.QtCore import QEvent, QObject

from harz_desktop.drawing import BoardScene
from harz_desktop.drawing.content import content_in, printed_content
from harz_desktop.drawing.players import badges
from harz_desktop.engine import LayTile
from harz_desktop.ui.session import Session
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before


@pytest.fixture
def screen(window):
    window.files.start(record_before("sim_17", lambda node: isinstance(node.move, LayTile), -1))
    settle()
    return window.game_screen


def test_a_panel_behind_a_tab_rests_and_catches_up_when_it_is_raised(screen):
    panel = screen.docks["companies"].widget()
    late = panel.table.rows
    screen.show_dock("bank")
    settle()
    screen.session.go_to(40)
    settle()
    assert panel.table.rows == late
    screen.show_dock("companies")
    settle()
    assert panel.table.rows != late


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


def test_what_is_kept_from_move_to_move_is_never_stale(qtbot):
    session = Session(record_before("sim_28", lambda node: node.id == 1))
    components, names = session.game.components, session.game.names
    board = BoardScene(components)
    for node_id in list(session.record.nodes)[::3]:
        session.go_to(node_id)
        board.show_position(session.game, names)
        for hex in components.board.hexes:
            wanted = content_in(
                session.game, printed_content(components, hex), badges(session.game, names)
            )
            assert board.content(hex.id) == wanted

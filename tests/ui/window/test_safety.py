"""Where the parts of the window meet, no game is lost and nothing moves out of turn."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog

from harz_desktop.engine import BidPremium, EndGame, Pass, Run
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.records import Record, load
from harz_desktop.ui import settings
from harz_desktop.ui.session import Mode, Session
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before

NAMES = ["Ada", "Ben", "Cleo"]
PATIENCE = 60_000


def dock_content(window, name):
    window.game_screen.show_dock(name)
    settle()
    return window.game_screen.docks[name].widget().content


def test_a_game_closed_while_its_line_is_being_named_is_offered_with_the_name(qtbot, window):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    panel = dock_content(window, "lines")
    panel.name.setFocus()
    qtbot.keyClicks(panel.name, "An idea")
    window.files.close()
    (kept,) = window.content.kept.games
    assert load(kept.path).nodes[1].name == "An idea"


def test_a_move_does_not_wipe_the_name_being_typed(qtbot, window):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    panel = dock_content(window, "lines")
    qtbot.keyClicks(panel.name, "An ")
    window.session.play(BidPremium(10))
    qtbot.keyClicks(panel.name, "idea")
    assert panel.name.text() == "An idea"


def moves_on_only_after(qtbot, window, release):
    record = window.session.record
    held = record.current
    qtbot.waitUntil(lambda: not window.autoplay.job.busy, timeout=PATIENCE)
    qtbot.wait(150)
    assert record.current == held
    release()
    qtbot.waitUntil(lambda: record.current != held, timeout=PATIENCE)


def test_bots_wait_behind_a_modal_dialog(qtbot, window):
    settings.BOT_PAUSE.set(0)
    record = Record(NAMES)
    record.controllers = ["easy"] * 3
    window.files.start(record)
    dialog = QDialog(window)
    dialog.open()
    moves_on_only_after(qtbot, window, dialog.reject)


def test_bots_go_on_from_a_receivers_run(qtbot, window):
    record = record_before("sim_28", lambda node: isinstance(node.move, Run) and node.id == 798)
    record.controllers = ["easy"] * len(record.names)
    window.files.start(record)
    start = record.current
    assert record.game.decision.player is None
    window.autoplay.toggle()
    qtbot.waitUntil(lambda: record.current != start, timeout=PATIENCE)


def test_resetting_the_layout_docks_a_floating_editor(window):
    window.files.start(Record(NAMES))
    window.game_screen.laboratory.edit()
    window.game_screen.docks["editor"].setFloating(True)
    settle()
    assert window.session.mode is Mode.EDITING
    window.reset_settings()
    settle()
    editor = window.game_screen.docks["editor"]
    assert window.session.mode is Mode.EDITING and not editor.isFloating()
    editor.close()
    assert window.game_screen.turn.isEnabled()


def test_a_new_language_waits_for_an_open_dialog(qtbot, window):
    screen = window.content
    dialog = QDialog(screen)
    dialog.open()
    settings.LANGUAGE.set("Deutsch")
    window.follow_appearance()
    assert window.content is screen
    QTimer.singleShot(0, dialog.reject)
    qtbot.waitUntil(lambda: window.content is not screen, timeout=PATIENCE)


def test_no_order_is_given_for_a_computers_seat(qtbot, window):
    record = Record(NAMES)
    for move in (BidPremium(50), Pass(), Pass()):
        record.play(move)
    record.play(record.game.decision.choices[0])
    record.controllers = ["easy"] * 3
    window.files.start(record)
    qtbot.keyClick(window, Qt.Key.Key_F7)
    assert record.orders == ()


@pytest.mark.parametrize("move", [EndGame(), Edit((SetCash(0, 77),))])
def test_undo_and_redo_stop_where_a_person_stepped_in_on_a_computers_turn(move):
    record = Record(NAMES)
    record.controllers = "human", "easy", "easy"
    session = Session(record)
    session.play(BidPremium(0))
    session.play(Pass())
    session.play(move)
    session.undo()
    assert record.current == 2
    session.undo()
    session.redo()
    assert record.current == 2


def test_a_move_made_again_is_undone_as_it_was_made_last():
    session = Session(Record(NAMES))
    session.play(BidPremium(10), BidPremium(20))
    session.undo()
    session.play(BidPremium(10))
    session.play(BidPremium(20))
    session.undo()
    assert session.game.state.round.bid == 10
    session.undo()
    session.play(BidPremium(10), BidPremium(20))
    session.undo()
    assert not session.can_undo


def test_playing_into_a_variation_that_breaks_off_stops_before_the_break(window):
    record = Record(NAMES)
    record.play(BidPremium(10))
    record.attach(replace(record.nodes[1], id=2, parent=1, actor=1, move=Run(())))
    record.place(0, 0)
    record.play(BidPremium(20))
    record.undo()
    window.files.start(record)
    window.session.play(BidPremium(10))
    assert (record.current, record.line_end) == (1, 1)

import json
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import BidPremium, Pass
from harz_desktop.records import Record, load, save
from harz_desktop.records.autosave import recoverable
from harz_desktop.ui import settings
from harz_desktop.ui.crashes import catch_exceptions, log_path
from harz_desktop.ui.session import Mode
from tests.support.file_dialogs import choose_file
from tests.support.games import export
from tests.support.window_driver import LEFT, answer_box

NAMES = ["Ada", "Ben", "Cleo"]


def notice(window, topic):
    shown = window.notices.notices.get(topic)
    return shown.text.text() if shown and shown.isVisible() else ""


def test_a_closed_game_is_offered_on_the_start_screen(qtbot, window):
    window.files.start(Record(NAMES))
    window.session.play(BidPremium(30))
    window.commands.actions["close"].trigger()
    kept = window.content.kept
    assert kept.list.item(0).text().startswith("Ada, Ben, Cleo\n")
    qtbot.mouseClick(kept.resume, LEFT)
    assert window.session.game.state.round.bid == 30


def test_a_kept_game_is_discarded_only_after_a_question(qtbot, window):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    window.files.close()
    for answer, left in ((None, 1), ("Discard", 0)):
        answer_box(answer)
        qtbot.mouseClick(window.content.kept.discard, LEFT)
        assert len(recoverable()) == left


def test_save_as_adds_the_suffix_and_the_file_becomes_recent(window, tmp_path):
    window.files.start(Record(NAMES))
    window.session.play(BidPremium(30))
    assert window.isWindowModified()
    choose_file(tmp_path / "mine")
    window.commands.actions["save"].trigger()
    assert load(tmp_path / "mine.harz").game.state == window.session.game.state
    assert settings.recent_files() == [tmp_path / "mine.harz"]
    assert not window.isWindowModified()


def test_looking_back_is_no_change(window, saved):
    window.files.open(saved)
    window.session.undo()
    assert not window.isWindowModified()


def test_leaving_a_changed_file_asks(window, saved):
    window.files.open(saved)
    window.session.play(Pass())
    answer_box()
    assert not window.close()
    answer_box("Save")
    assert window.files.close()
    assert len(load(saved).nodes) == 2


def test_opening_a_file_offers_its_unsaved_moves(window, saved):
    window.files.open(saved)
    window.session.play(Pass())
    answer_box("Don't save")
    window.files.close()
    answer_box("Continue from the autosave")
    window.files.open(saved)
    assert (len(window.session.record.nodes), window.files.document.origin.own) == (2, saved)


def test_a_dropped_file_opens(qtbot, window, saved):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(saved)])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 99), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 99), *how))
    qtbot.waitUntil(window.has_game)
    assert window.windowTitle().startswith("game.harz")


def test_an_export_in_the_clipboard_opens(qtbot, window):
    QApplication.clipboard().setText(json.dumps(export("sim_17")))
    window.commands.actions["paste"].trigger()
    assert window.session.game.finished
    window.files.close()
    (kept,) = window.content.kept.games
    assert kept.finished and not kept.saved


def test_a_full_disk_costs_neither_the_file_nor_the_game(window, saved, full_disk):
    window.files.open(saved)
    before = saved.read_bytes()
    full_disk()
    window.session.play(Pass())
    assert "No space left" in notice(window, "autosave")
    said = answer_box()
    assert not window.files.save()
    assert "No space left" in said[0]
    assert (saved.read_bytes(), len(window.session.record.nodes)) == (before, 2)


def test_a_game_that_the_autosave_could_not_keep_is_not_closed_in_silence(window, full_disk):
    window.files.start(Record(NAMES))
    full_disk()
    window.session.play(Pass())
    said = answer_box()
    assert not window.files.close()
    assert "autosave has failed" in said[0]


def test_a_broken_file_opens_up_to_its_fault_and_is_never_overwritten(window, saved):
    record = load(saved)
    record.play(BidPremium(30))
    save(record, saved)
    broken = saved.read_bytes()[:-20]
    saved.write_bytes(broken)
    said = answer_box("Open the game up to there")
    window.files.open(saved)
    assert "truncated" in said[0]
    assert window.session.game.state.round.bid == 20
    assert window.files.document.origin.own is None
    said = answer_box()
    assert not window.files.save_to(saved)
    assert ("original" in said[0], saved.read_bytes()) == (True, broken)


def test_a_file_that_is_no_game_leaves_the_open_one(window, tmp_path):
    window.files.start(record := Record(NAMES))
    name = "&lt;.harz" if sys.platform == "win32" else "<b>.harz"
    (tmp_path / name).write_text("{}")
    said = answer_box()
    window.files.open(tmp_path / name)
    assert said[0].startswith(f"{name} cannot be opened.")
    assert window.session.record is record


@pytest.mark.qt_no_exception_capture
def test_an_exception_is_logged_and_shown_and_the_move_is_kept(window, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_exceptions(window.report_exception)
    window.files.start(Record(NAMES))
    window.session.changed.connect(lambda: 1 / 0)
    window.session.play(BidPremium(30))
    assert "ZeroDivisionError" in notice(window, "exception")
    assert "ZeroDivisionError" in log_path().read_text()
    assert window.game_screen.banner.task.text() == "Ben: bid a premium"
    (slot,) = log_path().parent.glob("autosave/*.harz")
    assert load(slot).game.state.round.bid == 30


def test_the_example_says_how_to_browse_and_then_what_each_move_did(qtbot, window):
    qtbot.mouseClick(window.content.buttons["example"], LEFT)
    session, hints = window.session, window.game_screen.hints
    assert "Left and Right" in hints.text()
    session.go_to(1)
    assert hints.accessibleDescription().count("Ada ") == 1


def test_the_example_opens_in_mid_game_without_a_warning_and_rests(qtbot, window):
    qtbot.mouseClick(window.content.buttons["example"], LEFT)
    record = window.session.record
    assert record.can_undo and record.can_redo
    assert record.game_at(record.line_end).finished
    assert record.warnings(record.line_end) == []
    assert (window.files.document.origin.own, window.session.mode) == (None, Mode.PLAYING)


def test_saving_asks_before_it_drops_a_files_comments(window, saved, monkeypatch):
    by_hand = "// Ada's opening\n" + saved.read_text()
    saved.write_text(by_hand)
    window.files.open(saved)
    window.session.play(Pass())
    said = answer_box()
    assert not window.files.save() and "holds comments" in said[0]
    other = saved.with_name("other.harz")
    monkeypatch.setattr("harz_desktop.ui.window.files.choose_target", lambda *_: other)
    answer_box("Save under another name")
    assert window.files.save()
    assert saved.read_text() == by_hand and len(load(other).nodes) == 2
    answer_box("Replace it")
    assert window.files.save_to(saved) and "opening" not in saved.read_text()
    assert window.files.save()

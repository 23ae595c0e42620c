"""Work is saved only if a file that exists now holds it."""

import gzip
import os

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog, QWidget

from harz_desktop.engine import BidPremium, EndGame, HouseRules, Pass
from harz_desktop.records import Record, lines, load, save
from harz_desktop.records.autosave import Autosave, recoverable
from harz_desktop.records.content import content_of
from harz_desktop.records.seats import PassRound
from harz_desktop.records.site.exporting import write_export
from tests.support.file_dialogs import choose_file
from tests.support.window_driver import answer_box, on_next_dialog

NAMES = ["Ada", "Ben", "Cleo"]


def play_on_elsewhere(path):
    """The file comes back with an older time, as from mail or a sync tool."""
    record = load(path)
    record.play(BidPremium(90))
    save(record, path)
    os.utime(path, (10**9, 10**9))
    return path.read_bytes()


def leave_saved(window, path):
    window.files.open(path)
    window.session.play(Pass())
    assert window.files.save() and window.files.close()
    return window.content.kept


def come_back_to(qtbot, window):
    qtbot.addWidget(other := QWidget())
    for each in (other, window):
        with qtbot.waitActive(each):
            each.show()
            each.activateWindow()


def test_orders_are_content_and_what_looking_changes_is_not():
    record = Record(NAMES)
    record.play(EndGame())
    content = content_of(record)
    assert record.nodes[1].digest
    record.nodes[1] = replace(record.nodes[1], digest="")
    record.undo()
    assert content_of(record) == content
    record.orders = (PassRound(0),)
    assert content_of(record) != content


def test_a_continued_game_does_not_replace_a_longer_copy_unasked(window, saved):
    kept = leave_saved(window, saved)
    longer = play_on_elsewhere(saved)
    kept.resume.click()
    window.session.play(Pass())
    said = answer_box()
    assert not window.files.save()
    assert ("has been changed" in said[0], saved.read_bytes()) == (True, longer)


def test_a_file_changed_by_another_window_is_replaced_only_on_request(window, saved):
    window.files.open(saved)
    play_on_elsewhere(saved)
    window.session.play(Pass())
    answer_box("Don't save")
    window.files.close()
    window.content.kept.resume.click()
    said = answer_box("Replace it")
    assert window.files.save() and said
    assert load(saved).game.state == window.session.game.state
    assert window.files.save()


@pytest.mark.parametrize("harm", [os.unlink, lambda path: save(Record(["X", "Y"]), path)])
def test_a_game_whose_file_is_taken_away_is_unsaved(qtbot, window, saved, harm):
    window.files.open(saved)
    harm(saved)
    said = answer_box("Don't save")
    assert window.files.close()
    assert "game.harz has been changed, moved or deleted" in said[0]
    kept = window.content.kept
    assert kept.list.item(0).text().endswith("not saved in game.harz")
    said = answer_box()
    kept.discard.click()
    assert "All of it" not in said[0]
    assert load(kept.games[0].path).game.state.round.bid == 20


def test_the_window_notices_a_lost_file_when_the_user_comes_back(qtbot, window, saved):
    window.files.open(saved)
    saved.unlink()
    come_back_to(qtbot, window)
    assert window.isWindowModified()
    assert len(list(saved.parent.glob("data/autosave/*.harz"))) == 1


def play_on_in_another_window(path):
    slot, found = Autosave.take_over(path)
    record = slot.read().record
    record.play(Pass())
    slot.write(record, found.origin, edited=True)
    slot.close()


def test_a_stale_list_does_not_pass_unsaved_moves_off_as_saved(window, saved):
    kept = leave_saved(window, saved)
    play_on_in_another_window(kept.games[0].path)
    kept.resume.click()
    assert (len(window.session.record.nodes), window.isWindowModified()) == (3, True)


def test_the_list_is_brought_up_to_date_when_the_user_comes_back(qtbot, window, saved):
    kept = leave_saved(window, saved)
    assert kept.list.item(0).text().endswith("· game.harz")
    play_on_elsewhere(saved)
    come_back_to(qtbot, window)
    assert kept.list.item(0).text().endswith("game.harz has gone on since")


def test_discard_asks_again_if_the_file_goes_during_the_question(window, saved):
    kept, said = leave_saved(window, saved), []

    def delete_and_agree(box):
        said.extend([box.text(), answer_box()])
        saved.unlink()
        next(each for each in box.buttons() if each.text() == "Discard").click()

    on_next_dialog(delete_and_agree)
    kept.discard.click()
    assert "All of it is saved in game.harz" in said[0]
    assert "not saved anywhere else" in said[1][0]
    assert len(recoverable()) == 1


def test_a_file_that_is_worked_on_again_and_again_has_one_autosave(window, saved):
    for note in ("First", "Second", "Third"):
        window.files.open(saved)
        lines.annotate(window.session.record, 1, note)
        assert window.files.save() and window.files.close()
    assert [each.saved for each in recoverable()] == [True]


def test_a_failure_of_the_last_autosave_is_told(window, full_disk):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    lines.annotate(window.session.record, 1, "Just typed")
    full_disk()
    said = answer_box()
    assert not window.close()
    assert "autosave has failed" in said[0]


def test_so_is_one_that_fails_after_the_question(window, full_disk):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    assert window.files.may_leave()
    lines.annotate(window.session.record, 1, "Too late")
    full_disk()
    said = answer_box()
    window.files.let_go()
    assert "No space left" in said[0]


@pytest.mark.parametrize("saved_meanwhile", [False, True])
def test_a_continued_export_is_never_overwritten(window, saved, saved_meanwhile):
    saved.write_bytes(original := write_export(load(saved)))
    window.files.open(saved)
    window.session.play(Pass())
    if saved_meanwhile:
        window.files.save_to(saved.with_stem("mine"))
    window.files.close()
    window.content.kept.resume.click()
    said = answer_box()
    assert not window.files.save_to(saved)
    assert ("original" in said[0], saved.read_bytes()) == (True, original)


@pytest.mark.parametrize(("answer", "moves"), [("Restore", 2), ("Don't restore", 1)])
def test_deleted_lines_go_only_after_a_question(window, answer, moves):
    window.files.start(Record(NAMES))
    window.session.play(Pass())
    window.session.undo()
    window.session.play(BidPremium(10))
    window.session.delete_line(1)
    answer_box()
    assert not window.files.close()
    answer_box(answer)
    assert window.files.close()
    assert len(load(recoverable()[0].path).nodes) == moves


def test_a_file_with_unreadable_letters_is_never_overwritten(window, saved):
    saved.write_bytes(original := saved.read_bytes().replace(b"Ben", "Jörg".encode("cp1252")))
    window.files.open(saved)
    assert "not Unicode" in window.notices.notices["file"].text.text()
    said = answer_box()
    assert not window.files.save_to(saved)
    assert ("original" in said[0], saved.read_bytes()) == (True, original)


def test_a_zipped_game_stays_zipped(window, tmp_path):
    window.files.start(Record(NAMES))
    choose_file(path := tmp_path / "game.harz.gz")
    window.files.save()
    window.files.close()
    window.files.open(path)
    window.session.play(Pass())
    assert window.files.save() and not window.isWindowModified()
    assert b'"pass"' in gzip.decompress(path.read_bytes())


def test_a_name_that_gets_its_ending_afterwards_is_asked_about(window, saved, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(saved.with_suffix("")), ""))
    window.files.start(Record(["X", "Y"]))
    said = answer_box()
    assert not window.files.save()
    assert ("game.harz" in said[0], load(saved).names) == (True, tuple(NAMES))


def test_a_new_game_is_kept_once_anything_has_gone_into_it(window):
    for rules, kept in ((HouseRules(), 0), (HouseRules(opening_premium=70), 1)):
        window.files.start(Record(NAMES, rules))
        window.files.close()
        assert len(recoverable()) == kept


def test_opening_the_open_file_again_leaves_no_second_autosave(window, saved):
    for _ in range(2):
        window.files.open(saved)
        window.session.play(Pass())
        assert window.files.save()
    window.files.close()
    assert len(recoverable()) == 1

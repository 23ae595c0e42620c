import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import BidPremium, LayTile, Run
from harz_desktop.printing.options import PrintOptions
from harz_desktop.records import Record, load
from harz_desktop.records.autosave import recoverable
from harz_desktop.records.marks import MOST_MARKS, Arrow, Label, Ring
from harz_desktop.ui.planning.upgrades import upgrades_window
from harz_desktop.ui.printouts.printout_dialog import PrintoutDialog
from tests.support.sessions import record_before
from tests.support.window_driver import LEFT, RIGHT, answer_box, click, on_next_dialog, press

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PLAIN, SHIFT, CONTROL = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier
MARKUP = "<b>&amp;"


@pytest.fixture(autouse=True)
def game(window):
    window.files.start(Record(["Ada", "Ben"]))
    QApplication.processEvents()


@pytest.fixture
def drag(qtbot, window):
    def drag(*hexes, button=LEFT, key=PLAIN, beyond=0):
        view = window.game_screen.view
        first, *others = (view.mapFromScene(view.board.hex_centre(each)) for each in hexes)
        more = QPoint(beyond, beyond)
        qtbot.mousePress(view.viewport(), button, key, first - more)
        for point in others:
            qtbot.mouseMove(view.viewport(), point + more)
        qtbot.mouseRelease(view.viewport(), button, key, (others or [first])[-1] + more)

    return drag


def marks(window):
    """Those of the record, which must be those on the board."""
    marking = window.game_screen.marking
    assert marking.overlay.marks == marking.marks
    return marking.marks


def start_before(window, move_type, skip=0):
    window.files.start(record_before("sim_17", lambda n: isinstance(n.move, move_type), skip))
    QApplication.processEvents()
    return window.game_screen.view


def test_the_same_gesture_draws_and_removes(window, drag):
    blank = window.game_screen.view.grab().toImage()
    drag("D9", "F15", button=RIGHT)
    drag("E12", key=SHIFT)
    drag("F15", "D9", key=SHIFT)
    assert marks(window) == (Arrow("D9", "F15"), Ring("E12"), Arrow("F15", "D9"))
    assert window.game_screen.view.grab().toImage() != blank
    drag("D9", "F15", key=SHIFT)
    drag("E12", button=RIGHT, key=SHIFT)
    drag("F15", "D9", button=RIGHT)
    assert marks(window) == ()
    assert window.game_screen.view.grab().toImage() == blank


def test_an_arrow_taken_back_to_its_start_does_nothing_and_a_right_click_is_no_mark(window, drag):
    drag("D9", "F15", "D9", button=RIGHT)
    drag("D9", "F15", "D9", key=SHIFT)
    assert not upgrades_window(window.game_screen)
    drag("D9", button=RIGHT)
    assert upgrades_window(window.game_screen) and marks(window) == ()


def test_no_gesture_both_marks_and_turns_or_lays_a_tile(qtbot, window, drag):
    view = start_before(window, LayTile)
    picker, here = view.tool, window.session.record.current
    hex_id = view.board.hex_at(picker.targets()[0])
    drag(hex_id, key=SHIFT)
    assert picker.fan is None
    click(qtbot, view, view.board.hex_centre(hex_id))
    turns = []
    picker.chosen.turn = turns.append
    drag(hex_id, "B9", button=RIGHT)
    assert (turns, marks(window)) == ([], (Ring(hex_id), Arrow(hex_id, "B9")))
    drag(hex_id, button=RIGHT)
    assert (turns, len(marks(window)), window.session.record.current) == ([1], 2, here)


def test_an_arrow_from_a_route_leaves_the_route(qtbot, window, drag):
    editor = start_before(window, Run).tool.editor
    qtbot.waitUntil(lambda: bool(editor.draft.routes), timeout=60_000)
    routes = editor.draft.routes
    drag(routes[0].hexes[0], "E12", button=RIGHT)
    assert editor.draft.routes == routes and len(marks(window)) == 1


def test_a_label_is_typed_changed_and_removed_and_enter_makes_no_move(qtbot, window, drag):
    bar = window.game_screen.marking.bar
    for old, typed, key, left in (
        ("", MARKUP, Key.Key_Return, MARKUP),
        (MARKUP, "No", Key.Key_Escape, MARKUP),
        (MARKUP, "x" * 40, Key.Key_Enter, "x" * 30),
        ("x" * 30, " ", Key.Key_Return, ""),
    ):
        drag("E12", key=CONTROL)
        assert window.focusWidget().text() == old
        qtbot.keyClicks(window.focusWidget(), typed)
        press(qtbot, window, key)
        assert marks(window) == ((Label("E12", left),) if left else ()) and bar.isHidden()
    assert not window.session.record.nodes


def test_a_label_shows_on_a_board_too_small_for_its_own_text(window):
    window.session.record.set_marks(0, (Label("D15", "Here"),))
    (view := window.game_screen.view).show_close_up(0.2, view.board.hex_centre("D15"))
    assert view.board.text_size == 0 and marks(window) == (Label("D15", "Here"),)


def test_every_mark_can_be_made_and_removed_by_keys(qtbot, window):
    def enter(key, *fields):
        press(qtbot, window, key, CONTROL | SHIFT)
        for number, typed in enumerate(fields):
            if number:
                press(qtbot, window, Key.Key_Tab)
            qtbot.keyClicks(window.focusWidget(), typed)
        press(qtbot, window, Key.Key_Return)

    enter(Key.Key_O, "d9")
    enter(Key.Key_A, "d9", "f15")
    enter(Key.Key_L, "e12", "Here")
    enter(Key.Key_O, "d9")
    kept = Arrow("D9", "F15"), Label("E12", "Here")
    assert marks(window) == kept
    enter(Key.Key_A, "d9", "z1")
    assert window.game_screen.marking.bar.isVisible() and marks(window) == kept
    for left in ((), kept):
        press(qtbot, window, Key.Key_X, CONTROL | SHIFT)
        assert marks(window) == left
    assert not window.session.record.nodes


def test_marks_belong_to_their_move_and_are_found_again(window, drag):
    session, next_marks = window.session, window.commands.actions["next_marks"]
    drag("D9", key=SHIFT)
    for price in (10, 20):
        session.play(BidPremium(price))
        assert marks(window) == ()
    drag("E12", key=SHIFT)
    for node, ring in ((0, "D9"), (2, "E12")):
        next_marks.trigger()
        assert (session.record.current, marks(window)) == (node, (Ring(ring),))
    window.commands.actions["choices/scheme=dark"].trigger()
    assert marks(window) == (Ring("E12"),)
    session.replay(True)
    drag("D9", key=SHIFT)
    assert not window.game_screen.marking.overlay.marks
    assert session.record.marks_at(2) == (Ring("E12"),)


def test_a_label_stays_with_its_move_while_the_game_plays_on(qtbot, window, drag):
    drag("E12", key=CONTROL)
    qtbot.keyClicks(window.focusWidget(), "Early")
    window.session.play(BidPremium(10))
    press(qtbot, window, Key.Key_Return)
    assert (marks(window), window.session.record.start_marks) == ((), (Label("E12", "Early"),))


def test_a_mark_is_unsaved_work_and_is_autosaved(window, drag, tmp_path):
    window.files.document.save_to(tmp_path / "game.harz")
    drag("D9", key=SHIFT)
    assert window.isWindowModified()
    window.files.may_leave = lambda: True
    window.files.close()
    (kept,) = recoverable()
    assert load(kept.path).start_marks == (Ring("D9"),)


def test_no_more_marks_are_taken_than_a_file_may_hold(window, drag):
    a, b, *others = window.session.game.components.hexes
    full = tuple(Arrow(start, to) for start in (a, b) for to in others)[:MOST_MARKS]
    window.session.record.set_marks(0, full)
    drag("D9", key=SHIFT)
    assert window.session.record.start_marks == full
    assert "at most 100" in window.game_screen.hints.text()


def choose(qtbot, text):
    menu = QApplication.activePopupWidget()
    entry = next(each for each in menu.actions() if text in each.text())
    title = menu.actions()[0].text()
    qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
    return title


def test_a_framed_part_is_copied_or_exported_and_then_forgotten(qtbot, window, drag, monkeypatch):
    monkeypatch.setattr(PrintoutDialog, "last_options", PrintOptions())
    drag("D9", "F15", key=CONTROL, beyond=5)
    assert choose(qtbot, "Copy") == "Snapshot of D9:F15"
    part = QGuiApplication.clipboard().image()
    window.commands.actions["copy_board"].trigger()
    assert 0 < part.width() < QGuiApplication.clipboard().image().width()
    seen = []

    def copy(dialog):
        seen.append(dialog.form.shown.hexes.text())
        dialog.copy.click()
        dialog.reject()

    drag("D9", "F15", key=CONTROL, beyond=5)
    on_next_dialog(copy)
    choose(qtbot, "P&NG")
    assert seen == ["D9:F15"] and QGuiApplication.clipboard().image() == part


def test_the_part_in_view_follows_the_zoom(qtbot, window):
    view, framing = window.game_screen.view, window.game_screen.framing
    assert str(framing.in_view()) == "A1:J21"
    view.show_close_up(2.5, view.board.hex_centre("E12"))
    part = framing.in_view()
    assert part.covers("E", 12) and not part.covers("E", 6) and not part.covers("B", 12)
    press(qtbot, window, Key.Key_P, CONTROL | SHIFT)
    assert choose(qtbot, "Copy") == f"Snapshot of {part}"


def test_undo_brings_cleared_marks_back_after_the_moves_made_since(window, drag):
    undo = window.commands.actions["undo"]
    drag("F7", key=SHIFT)
    window.game_screen.marking.clear()
    assert marks(window) == () and undo.isEnabled()
    drag("E4", key=SHIFT)
    window.session.play(BidPremium(20))
    window.commands.actions["choices/scheme=dark"].trigger()
    undo.trigger()
    assert (window.session.record.current, marks(window)) == (0, (Ring("E4"),))
    undo.trigger()
    assert marks(window) == (Ring("F7"), Ring("E4")) and not undo.isEnabled()


def test_closing_asks_while_cleared_marks_would_be_lost(window, drag):
    drag("F7", key=SHIFT)
    window.game_screen.marking.clear()
    said = answer_box()
    assert not window.files.close() and "cleared marks" in said[0]
    answer_box("Restore")
    assert window.files.close()
    (kept,) = recoverable()
    assert load(kept.path).marks_at(0) == (Ring("F7"),)


def test_marks_on_a_deleted_line_come_back_with_it(window, drag):
    session = window.session
    session.play(BidPremium(20))
    session.undo()
    session.play(BidPremium(30))
    drag("F7", key=SHIFT)
    window.game_screen.marking.clear()
    session.delete_line(node := session.record.current)
    said = answer_box("Restore")
    assert window.files.may_leave() and "deleted lines and the cleared marks" in said[0]
    assert session.record.marks_at(node) == (Ring("F7"),)

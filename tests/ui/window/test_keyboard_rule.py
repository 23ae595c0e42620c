"""Typed text keeps the focus and its keys, and one gesture makes one decision."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QToolButton

from harz_desktop import ui
from harz_desktop.engine import BidPremium, BuyItem, LayTile, Pass, PlaceMarker
from harz_desktop.records import Record
from harz_desktop.ui.turn.fields import PriceBox
from tests.support.dialog_driver import button_for, settle
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import LEFT, click_on, hold, text_in

PATIENCE = 60_000
EDITING_KEYS = "Ctrl+Backspace", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+Home", "Ctrl+End"
ARROWS = "Left", "Right", "Ctrl+Left", "Ctrl+Right"


@pytest.fixture
def auction(window):
    """Four people bid, and a move can be both undone and redone."""
    window.files.start(Record(["Ada", "Ben", "Cleo", "Dan"]))
    for move in (BidPremium(10), BidPremium(20), BidPremium(30)):
        window.session.play(move)
    window.session.undo()
    settle()
    return window


def write(text):
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), letter)
        settle()


def press(*keys):
    for each in keys:
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(each))
        settle()


def trigger(window, command):
    window.commands.actions[command].trigger()
    settle()


def go_into(window, name):
    """Puts the cursor into a field as the user would, and returns the field."""
    if name == "label":
        trigger(window, "label")
        click_on(window.game_screen.marking.bar.words)
    elif name == "bid":
        assert isinstance(window.focusWidget(), PriceBox)
    else:
        dock = "log" if name == "search" else "lines"
        trigger(window, f"{dock}_dock")
        panel = window.game_screen.docks[dock].widget().content
        click_on(panel.filter.text if name == "search" else getattr(panel, name))
    return window.focusWidget()


def moves_made(window, since=2):
    record = window.session.record
    return [node.move for node in record.path(record.current)][since:]


def test_only_the_keyboards_module_sets_the_focus():
    files = Path(ui.__file__).parent.rglob("*.py")
    setting = [file.name for file in files if re.search(r"\.setFocus\b", file.read_text("utf-8"))]
    assert setting == ["keyboard.py"], "Use offer_focus or move_focus."


@pytest.mark.parametrize("name", ["note", "name", "label", "search", "bid"])
def test_a_hint_a_theme_and_a_language_leave_the_cursor_where_it_is(qtbot, auction, name):
    go_into(auction, name)
    write("15" if name == "bid" else "a z")
    press("Left")
    trigger(auction, "hint")
    qtbot.waitUntil(auction.game_screen.column.adviser.follow.isVisible, timeout=PATIENCE)
    write("2" if name == "bid" else "b ")
    trigger(auction, "choices/scheme=dark")
    write("3" if name == "bid" else "c ")
    trigger(auction, "choices/language=Deutsch")
    write("4" if name == "bid" else "d ")
    assert text_in(auction.focusWidget()) == ("12345 M" if name == "bid" else "a b c d z")
    assert moves_made(auction) == []


def test_a_hint_takes_the_focus_only_from_where_it_was_left(qtbot, auction):
    follow = auction.game_screen.column.adviser.follow
    for keys, takes in (((), True), (("Ctrl+T", "Tab", "Tab"), False)):
        auction.commands.actions["hint"].trigger()
        for each in keys:
            QTest.keySequence(auction.focusWidget(), QKeySequence(each))
        qtbot.waitUntil(follow.isVisible, timeout=PATIENCE)
        assert follow.hasFocus() == takes


@pytest.mark.parametrize("name", ["note", "name", "label", "search"])
def test_text_keeps_its_editing_keys(auction, name):
    field = go_into(auction, name)
    write("two words")
    press("Ctrl+Backspace")
    assert text_in(field) == "two "
    press("Ctrl+Z")
    assert text_in(field) != "two "
    for keys in (*EDITING_KEYS, *ARROWS):
        press(keys)
        assert (auction.session.record.current, field.hasFocus()) == (2, True), keys


@pytest.mark.parametrize(("keys", "node"), [("Ctrl+Z", 1), ("Ctrl+Backspace", 1), ("Ctrl+Y", 3)])
def test_a_number_that_is_untouched_leaves_undo_to_the_game(auction, keys, node):
    go_into(auction, "bid")
    press("CapsLock", "F12", keys)
    assert auction.session.record.current == node


@pytest.mark.parametrize("touch", [lambda _: write("5"), lambda _: press("Up"), click_on])
def test_a_number_keeps_its_editing_keys_from_the_first_touch_until_it_is_sent(auction, touch):
    touch(field := go_into(auction, "bid"))
    for keys in (*EDITING_KEYS, *ARROWS):
        press(keys)
        assert (auction.session.record.current, field.hasFocus()) == (2, True), keys
    press("Ctrl+A")
    write("50")
    press("Return")
    assert moves_made(auction) == [BidPremium(50)]
    press("Ctrl+Z")
    assert moves_made(auction) == []


def test_a_number_in_a_side_window_keeps_undo_once_it_is_touched(qtbot, window):
    window.files.start(played_up_to(record_before("sim_17", lambda node: node.id >= 140)))
    trigger(window, "planning")
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (window, None))
    side, undone = QApplication.activeWindow(), []
    (undo,) = (each for each in side.findChildren(QShortcut) if each.key() == "Ctrl+Z")
    undo.activated.connect(lambda: undone.append(True))
    next(n for n in side.findChildren(QSpinBox) if n.isVisible() and n.isEnabled()).setFocus()
    press("Ctrl+Z", "Right", "Ctrl+Z", "Ctrl+Backspace")
    assert (undone, window.session.record.can_redo) == ([True], False)


def test_a_double_click_passes_once_but_single_clicks_need_no_pause(auction):
    def spot():
        button = button_for(auction.game_screen.turn, Pass())
        return button.mapTo(auction, button.rect().center())

    QTest.mouseDClick(auction.windowHandle(), LEFT, pos=spot())
    settle()
    assert moves_made(auction) == [Pass()]
    for _ in range(2):
        QTest.mouseClick(auction.windowHandle(), LEFT, pos=spot())
        settle()
    assert moves_made(auction) == [Pass()] * 3


def test_a_double_click_acts_once_on_a_row_or_a_link_and_twice_on_undo(auction):
    session, screen = auction.session, auction.game_screen
    click_on(screen.column.strip.again, twice=True)
    assert session.record.current == 1
    session.go_to(3)
    undo = auction.commands.actions["undo"]
    click_on(next(w for w in undo.associatedObjects() if isinstance(w, QToolButton)), twice=True)
    assert session.record.current == 1
    session.play(Pass(), Pass(), Pass())
    settle()
    click_on(button_for(screen.turn, BuyItem(1)), twice=True)
    assert moves_made(auction, 4) == [BuyItem(1)]


@pytest.mark.parametrize(("kind", "made"), [(LayTile, 0), (PlaceMarker, 1)])
def test_a_double_click_on_a_hex_is_one_click(window, kind, made):
    record = played_up_to(record_before("sim_17", lambda node: isinstance(node.move, kind)))
    window.files.start(record)
    settle()
    view, before = window.game_screen.view, len(record.nodes)
    click_on(view.viewport(), view.mapFromScene(view.tool.targets()[0]), twice=True)
    assert len(record.nodes) - before == made
    assert bool(getattr(view.tool, "fan", None)) == (kind is LayTile)


@pytest.mark.parametrize("flagged", [True, False])
def test_a_held_key_makes_one_move_and_writes_on_in_text(auction, flagged):
    for _ in range(2):
        hold(auction, Qt.Key.Key_Return, flagged=flagged)
    button_for(auction.game_screen.turn, Pass()).setFocus()
    hold(auction, Qt.Key.Key_Space, " ", flagged=flagged)
    assert moves_made(auction) == [BidPremium(30), BidPremium(40), Pass()]
    note = go_into(auction, "note")
    hold(auction, Qt.Key.Key_Space, " ", flagged=flagged)
    hold(auction, Qt.Key.Key_Return, "\r", flagged=flagged)
    assert note.toPlainText() == "    \n\n\n\n"


@pytest.mark.parametrize(("key", "kept"), [(Qt.Key.Key_F7, True), (Qt.Key.Key_Left, False)])
def test_a_repeat_that_qt_has_not_flagged_is_kept_from_a_command_that_decides(auction, key, kept):
    auction.commands.actions["board"].trigger()
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
        event.ignore()
        QApplication.sendEvent(auction.windowHandle(), event)
    assert event.isAccepted() == kept


def test_only_commands_that_decide_nothing_repeat(window):
    repeating = {name for name, action in window.commands.actions.items() if action.autoRepeat()}
    going = {"back", "forward", "previous_round", "next_round", "first", "last"}
    assert repeating == {"undo", "redo", "zoom_in", "zoom_out", *going}

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import BidPremium, Consent, LayTile, Step
from harz_desktop.records import Record
from harz_desktop.ui import settings
from harz_desktop.ui.theme import THEME
from tests.support.sessions import record_before
from tests.support.window_driver import LEFT, on_next_dialog, press

AWKWARD = '<b>&"Ö' + "w" * 54


def before(move_type):
    return record_before("sim_17", lambda node: isinstance(node.move, move_type))


def test_no_two_commands_share_a_key_or_a_name(window):
    commands = [command for menu in window.commands.menus for command in menu.commands()]
    used = Counter(each for command in commands for each in (command.name, *command.keys))
    assert used.most_common(1)[0][1] == 1


def test_two_players_cannot_share_a_name(qtbot, window):
    form = window.content.form
    for field in form.seats.fields[:2]:
        qtbot.keyClicks(field, "Ada")
    assert not form.start.isEnabled()
    qtbot.keyClicks(form.seats.fields[1], "m")
    qtbot.keyClick(form.seats.fields[1], Qt.Key.Key_Return)
    assert sorted(window.session.record.names) == ["Ada", "Adam", "Player 3"]


def test_drawn_seats_keep_each_name_with_its_controller(qtbot, window, monkeypatch):
    monkeypatch.setattr("random.shuffle", list.reverse)
    form = window.content.form
    form.seats.choices[0].setCurrentText("Computer: easy")
    qtbot.mouseClick(form.start, LEFT)
    record = window.session.record
    assert (record.names[2], record.controllers) == ("Brockenhexe", ("human", "human", "easy"))


def test_a_long_name_stays_text_and_leaves_the_board_its_room(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    qtbot.wait(50)  # The banner takes its height from its width, in a second pass.
    board = window.game_screen.view.size()

    def rename(dialog):
        dialog.seats.fields[0].setText(AWKWARD)
        dialog.ok.click()

    on_next_dialog(rename)
    window.commands.actions["players"].trigger()
    QApplication.processEvents()
    assert window.game_screen.banner.task.text() == f"{AWKWARD}: bid a premium"
    assert window.game_screen.view.size() == board


def test_automatic_consent_is_given_and_undone_with_its_move(window):
    record = before(Consent)
    proposal = record.nodes[record.current].move
    record.undo()
    window.files.start(record)
    start = record.current
    window.commands.actions["auto_consent"].trigger()
    window.session.play(proposal)
    assert window.session.game.state.step is not Step.CONSENT
    window.session.undo()
    assert record.current == start


def test_f1_marks_the_rule_of_the_decision(qtbot, window):
    window.files.start(before(LayTile))
    press(qtbot, window, Qt.Key.Key_F1)
    (mark,) = window.help.rules.page.extraSelections()
    assert mark.cursor.selectedText().startswith("7.3 ")
    assert "\u20297.4 " not in mark.cursor.selectedText()


def test_a_change_of_theme_keeps_the_game_and_is_remembered(window):
    window.files.start(Record(["Ada", "Ben"]))
    window.session.play(BidPremium(20))
    light = str(THEME.window)
    window.commands.actions["choices/scheme=dark"].trigger()
    assert str(THEME.window) != light
    assert window.game_screen.view.board.board_style is THEME.board
    assert window.game_screen.banner.task.text() == "Ben: bid a premium"
    assert settings.SCHEME.get() == "dark"


def test_the_layout_is_remembered_and_can_be_reset(window):
    settings.LARGE_BOARD.set(True)
    window.files.start(Record(["Ada", "Ben"]))
    window.game_screen.docks["players"].close()
    window.files.start(Record(["Cleo", "Dan"]))
    QApplication.processEvents()
    assert window.game_screen.docks["players"].isHidden()
    window.commands.actions["reset"].trigger()
    window.commands.actions["swap"].trigger()
    QApplication.processEvents()
    assert window.game_screen.docks["players"].isVisible()


def test_a_damaged_setting_reads_as_its_default(window):
    settings.Setting(settings.TEXT_PERCENT.key, str, "").set("huge")
    assert settings.TEXT_PERCENT.get() == 100

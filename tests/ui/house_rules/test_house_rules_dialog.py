"""Choosing house rules for a new game, and seeing them in the window."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from harz_desktop.engine import Game, HouseRules
from harz_desktop.engine.house_rules.catalogue import catalogue
from harz_desktop.engine.house_rules.rules import NUMBERS, SWITCHES
from harz_desktop.records import Record, load_house_rules
from harz_desktop.ui.house_rules import files
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.house_rules.viewer import HouseRulesBadge, HouseRulesViewer
from harz_desktop.ui.start.new_game import NewGameForm
from harz_desktop.wording.house_rules import figure_name, switch_words

Key = Qt.Key


@pytest.fixture
def dialog(qtbot):
    qtbot.addWidget(dialog := HouseRulesDialog(HouseRules()))
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    return dialog


def type_in(qtbot, *keys):
    for key in keys:
        if isinstance(key, str):
            for letter in key:
                qtbot.keyClick(QApplication.focusWidget(), letter)
        else:
            qtbot.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()


def shown(dialog):
    return [row.key for row in dialog.table.rows]


def test_every_figure_has_a_name_of_its_own():
    names = {figure_name(figure, Game(["A", "B"]).components) for figure in catalogue().values()}
    assert len(names) == len(catalogue())


def test_every_switch_has_its_words():
    words = switch_words()
    assert list(words) == list(SWITCHES)
    assert [name for name, each in words.items() if each.prompt] == list(NUMBERS)
    assert [name for name, each in words.items() if "{value}" in each.line] == list(NUMBERS)


def test_the_search_goes_by_names_and_keys(dialog):
    dialog.search.setText("tanne cost")
    assert shown(dialog) == ["hex.F7.terrain_cost"]
    dialog.search.setText("mine.1.face")
    assert shown(dialog) == ["mine.1.face_value"]
    dialog.search.setText("zeppelin")
    assert "No figure fits" in dialog.status.text()


def test_a_figure_is_overridden_and_cleared_by_keyboard(qtbot, dialog):
    dialog.search.setFocus()
    type_in(qtbot, "2-train price", Key.Key_Return, "3x00", Key.Key_Return)
    assert (dialog.isVisible(), dialog.rules.figures) == (True, {"train.2.price": 300})
    type_in(qtbot, Key.Key_Delete)
    assert dialog.rules == HouseRules()


def test_a_click_opens_a_row_down_keeps_its_number_and_escape_drops_one(qtbot, dialog):
    table = dialog.table
    place = shown(dialog).index("tile.75.count")
    table.scrollTo(index := table.model().index(place, 0), table.ScrollHint.PositionAtCenter)
    spot = table.visualRect(index).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    type_in(qtbot, "11", Key.Key_Down, "99", Key.Key_Escape)
    assert (dialog.isVisible(), dialog.rules.figures) == (True, {"tile.75.count": 11})
    assert table.rowAt(spot.y()) == place, "The table has not scrolled."


@pytest.mark.parametrize(("typed", "accepted"), [("5", True), ("30", False)])
def test_ok_takes_the_number_that_is_being_typed(qtbot, dialog, typed, accepted):
    dialog.search.setFocus()
    type_in(qtbot, "bid_step", Key.Key_Down, typed)
    dialog.ok.click()
    assert dialog.isVisible() != accepted
    assert dialog.rules.figures == ({"bid_step": 5} if accepted else {})


def test_a_refused_value_is_explained_until_it_is_mended(dialog):
    dialog.switches.boxes["mhe_fixed_price"].click()
    dialog.switches.numbers["mhe_fixed_price"].setValue(152)
    assert "The nearest right value is 150." in dialog.status.text()
    assert (dialog.ok.isEnabled(), dialog.save.isEnabled()) == (False, False)
    dialog.switches.numbers["mhe_fixed_price"].setValue(150)
    assert (dialog.ok.isEnabled(), dialog.rules) == (True, HouseRules(mhe_fixed_price=150))


def test_rules_are_saved_and_loaded_and_a_bad_file_loses_nothing(dialog, tmp_path, monkeypatch):
    path, told = tmp_path / "mine.toml", []
    for chooser in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(files.QFileDialog, chooser, lambda *_: (str(path), ""))
    monkeypatch.setattr(files, "tell", lambda _, *words: told.append(words))
    rules = HouseRules(second_edition_map=True, opening_premium=0, figures={"tile.75.count": 0})
    dialog.set_rules(rules)
    dialog.save.click()
    assert load_house_rules(path) == rules
    dialog.reset.click()
    assert dialog.rules == HouseRules(second_edition_map=True)
    dialog.set_rules(HouseRules())
    dialog.load.click()
    assert (dialog.rules, shown(dialog)) == (rules, ["tile.75.count"])
    dialog.only_changed.click()
    assert dialog.table.rows[shown(dialog).index("hex.F7.terrain_cost")].cells[1] == "100"
    path.write_text("bid_stepp = 5")
    dialog.load.click()
    assert (dialog.rules, "'bid_step'" in told[0][1]) == (rules, True)


def test_a_new_game_starts_with_the_chosen_rules_and_shows_them(window):
    def choose():
        dialog = window.findChild(HouseRulesDialog)
        dialog.switches.boxes["opening_premium"].click()
        dialog.switches.numbers["opening_premium"].setValue(70)
        dialog.ok.click()

    form = window.findChild(NewGameForm)
    QTimer.singleShot(0, choose)
    form.house_rules.click()
    form.second_edition.click()
    assert form.summary.text() == "No premium auction: the premium opens at 70 M"
    form.start.click()
    assert window.session.game.house_rules == HouseRules(
        second_edition_map=True, opening_premium=70
    )
    QApplication.processEvents()
    texts = [label.text() for label in window.game_screen.turn.findChildren(QLabel)]
    assert any("a premium of 70" in text for text in texts)
    badge = window.game_screen.findChild(HouseRulesBadge)
    assert badge.isVisible()
    badge.click()
    assert "opens at 70 M" in window.findChild(HouseRulesViewer).lines.toPlainText()


def test_a_game_without_house_rules_has_no_badge(window):
    window.files.start(Record(["Ada", "Ben"], HouseRules(second_edition_map=True)))
    QApplication.processEvents()
    assert window.game_screen.banner.isVisible()
    assert not window.game_screen.findChild(HouseRulesBadge).isVisible()

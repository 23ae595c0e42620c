"""A change of language makes all widgets anew, and must cost no unfinished work."""

import pytest
from PySide6.QtCore import QPointF

from harz_desktop.engine import BidPremium, EndGame, HouseRules, LayTile, Pass, Run, Step
from harz_desktop.engine.changes import SetTile
from harz_desktop.records import Record
from harz_desktop.records.marks import Label, Ring
from harz_desktop.ui import settings
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.planning.map_tool import MapMode
from harz_desktop.ui.planning.upgrades import show_upgrades, upgrades_window
from harz_desktop.ui.planning.window import PlanningWindow
from harz_desktop.ui.session import Mode
from harz_desktop.ui.statistics.window import StatisticsWindow
from harz_desktop.ui.turn.fields import PriceForm
from harz_desktop.ui.turn.folds import Fold
from harz_desktop.ui.turn.ticks import Ticks
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before


def new_language(window, language="Deutsch"):
    old = window.content
    settings.LANGUAGE.set(language)
    window.follow_appearance()
    settle()
    assert window.content is not old


def start_before(window, move_type, skip):
    record = record_before("sim_17", lambda node: isinstance(node.move, move_type), skip)
    window.files.start(record)
    settle()
    return record.nodes[record.children[record.current][0]].move


def test_the_plan_stays_open_with_its_tiles_and_trains(window):
    lay = start_before(window, LayTile, 30)
    window.game_screen.laboratory.plan()
    old = window.game_screen.findChild(PlanningWindow)
    old.make(SetTile(lay.hex, lay.tile, lay.rotation))
    old.form.railway.setCurrentIndex((old.form.railway.currentIndex() + 1) % 3)
    old.form.trains.fields[5].setValue(2)
    old.form.diesel.click()
    old.modes.buttons.button(MapMode.MARKERS).click()
    outfit = old.form.outfit
    new_language(window)
    new = window.game_screen.findChild(PlanningWindow)
    assert (new.isVisible(), new.form.outfit, new.tool.mode) == (True, outfit, MapMode.MARKERS)
    assert new.position.state.tiles[lay.hex].tile == lay.tile and new.undo.isEnabled()


@pytest.mark.parametrize("place", ["in front", "floating", "behind the turn"])
def test_the_editor_keeps_its_place_and_all_entries(window, place):
    start_before(window, LayTile, 30)
    window.game_screen.laboratory.edit()
    dock = window.game_screen.docks["editor"]
    panel = dock.panel
    panel.round.turn.setValue(9)
    panel.round.actor.setCurrentIndex(2)
    panel.players.places[0].setCurrentIndex((panel.players.places[0].currentIndex() + 1) % 3)
    panel.mines.mines[3].switcher.setCurrentIndex(4)
    for company in list(window.session.game.state.companies)[1:3]:
        panel.company.company.setCurrentIndex(panel.company.company.values.index(company))
        panel.company.cash.setValue(777)
    panel.tabs.setCurrentIndex(2)
    dock.setFloating(place == "floating")
    if place == "behind the turn":
        window.game_screen.show_dock("turn")
    settle()
    edit = panel.edit
    assert len(edit.changes) == 6
    new_language(window)
    dock = window.game_screen.docks["editor"]
    assert (dock.panel.edit, dock.panel.tabs.currentIndex()) == (edit, 2)
    assert dock.isFloating() == (place == "floating")
    assert window.session.mode is (Mode.PLAYING if place == "behind the turn" else Mode.EDITING)
    window.game_screen.laboratory.edit()
    dock.panel.reset.click()
    dock.panel.finish.click()
    settle()
    assert window.game_screen.turn.isEnabled()


def test_an_edited_run_stays_until_the_game_moves_on(window):
    start_before(window, Run, 20)
    editor = window.game_screen.director.tool.editor
    editor.clear()
    routes = editor.draft.routes
    new_language(window)
    editor = window.game_screen.director.tool.editor
    assert editor.draft.routes == routes and editor.take_back()
    window.session.redo()
    window.session.undo()
    assert not window.game_screen.director.tool.editor.take_back()


def test_the_board_keeps_its_zoom_and_the_log_its_filter(window):
    start_before(window, LayTile, 30)
    window.game_screen.show_dock("log")
    settle()
    window.game_screen.docks["log"].widget().content.filter.text.setText("tile")
    window.game_screen.view.zoom_by(2.5, QPointF(200, 150))
    zoom, middle = window.game_screen.view.close_up()
    new_language(window)
    new_zoom, new_middle = window.game_screen.view.close_up()
    assert new_zoom == zoom and (new_middle - middle).manhattanLength() < 3
    assert window.game_screen.docks["log"].widget().content.filter.row_filter.text == "tile"


def test_the_comparison_stays_open_with_its_lines_and_its_moment(window):
    start_before(window, LayTile, 30)
    window.session.play(EndGame())
    window.game_screen.show_dock("lines")
    settle()
    window.game_screen.docks["lines"].widget().content.compare.click()
    old = window.game_screen.findChild(Comparison)
    for side, line in zip(old.sides, (1, 0), strict=True):
        side.choice.setCurrentIndex(line)
    old.moment.setCurrentIndex(1)
    nodes = old.moment.currentData()
    new_language(window)
    new = window.game_screen.findChild(Comparison)
    assert new.isVisible() and new.moment.currentData() == nodes


def test_the_later_tiles_of_the_game_and_of_the_plan_stay_open_and_follow_on(window):
    lay = start_before(window, LayTile, 30)
    screen = window.game_screen
    screen.laboratory.show_upgrades(lay.hex)
    screen.laboratory.plan()
    plan = screen.findChild(PlanningWindow)
    show_upgrades(plan, plan.position, "F7")
    new_language(window)
    screen = window.game_screen
    assert upgrades_window(screen.findChild(PlanningWindow)).hex.value == "F7"
    assert lay.tile in upgrades_window(screen).cards
    window.session.play(lay)
    assert lay.tile not in upgrades_window(screen).cards


def test_help_and_statistics_stay_open_at_their_tabs_and_closed_help_stays_closed(window):
    start_before(window, LayTile, 30)
    window.game_screen.laboratory.show_statistics()
    window.game_screen.findChild(StatisticsWindow).tabs.setCurrentIndex(2)
    window.help.show_keys()
    new_language(window)
    assert window.game_screen.findChild(StatisticsWindow).tabs.currentIndex() == 2
    assert window.help.isVisible() and window.help.currentWidget() is window.help.keys
    window.help.close()
    new_language(window, "English")
    assert not window.help.isVisible()


def test_a_plan_that_was_closed_begins_afresh(window):
    lay = start_before(window, LayTile, 30)
    window.game_screen.laboratory.plan()
    old = window.game_screen.findChild(PlanningWindow)
    outfit = old.form.outfit
    old.make(SetTile(lay.hex, lay.tile, lay.rotation))
    old.form.diesel.click()
    old.close()
    settle()
    window.game_screen.laboratory.plan()
    new = window.game_screen.findChild(PlanningWindow)
    assert (new.form.outfit, new.plan.earlier) == (outfit, None)


def test_the_editors_entries_go_when_they_are_applied(window):
    start_before(window, LayTile, 30)
    window.game_screen.laboratory.edit()
    panel = window.game_screen.docks["editor"].panel
    panel.players.cash[0].setValue(777)
    panel.apply.click()
    window.session.undo()
    new_language(window)
    assert window.game_screen.docks["editor"].panel.edit.changes == ()


def test_a_typed_bid_stays_for_its_own_move_only(window):
    window.files.start(Record(["Ada", "Ben", "Cleo"]))
    window.game_screen.turn.dialog.findChild(PriceForm).price.setValue(130)
    new_language(window)
    assert window.game_screen.turn.dialog.findChild(PriceForm).button.moves == (BidPremium(130),)
    assert not window.session.record.nodes
    window.session.play(BidPremium(20))
    assert window.game_screen.turn.dialog.findChild(PriceForm).price.value() == 30


def test_the_premium_to_wait_for_stays(window):
    window.files.start(Record(["Ada", "Ben", "Cleo"]))
    window.session.play(BidPremium(50), Pass(), Pass())
    window.session.play(window.session.game.decision.choices[0])
    settle()
    premium = window.game_screen.column.strip.premium
    assert premium.value() > 0
    premium.setValue(0)
    new_language(window)
    assert window.game_screen.column.strip.premium.value() == 0


def test_an_open_form_of_the_turn_keeps_its_ticks(window):
    window.files.start(record_before("sim_17", lambda node: node.step is Step.STOCK, 40))
    settle()
    dialog = window.game_screen.turn.dialog
    (fold,) = [each for each in dialog.findChildren(Fold) if each.objectName().startswith("form")]
    fold.button.click()
    ticks = dialog.findChild(Ticks)
    before = set(ticks.ticked)
    for mine, box in ticks.boxes.items():
        if box.isVisible() and mine not in before:
            box.click()
    ticked, moves = set(ticks.ticked), len(window.session.record.nodes)
    assert ticked != before
    new_language(window)
    assert set(window.game_screen.turn.dialog.findChild(Ticks).ticked) == ticked
    assert len(window.session.record.nodes) == moves


def test_a_half_typed_label_and_cleared_marks_stay(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    settle()
    window.session.set_marks(0, (Ring("F7"),))
    window.game_screen.marking.clear()
    window.game_screen.marking.type_mark(Label, "E4")
    qtbot.keyClicks(window.focusWidget(), "to the")
    new_language(window)
    qtbot.keyClicks(window.focusWidget(), " mine")
    window.game_screen.marking.bar.add.click()
    window.session.undo()
    assert window.game_screen.marking.marks == (Ring("F7"), Label("E4", "to the mine"))


def test_the_start_screen_keeps_names_seats_and_house_rules(window, monkeypatch):
    rules = HouseRules(mhe_fixed_price=150, second_edition_map=True)
    form = window.content.form
    form.counts.button(4).click()
    form.seats.fields[3].setText("Dan")
    form.seats.choices[1].setCurrentIndex(2)
    form.fixed.click()
    monkeypatch.setattr(
        HouseRulesDialog, "exec", lambda dialog: setattr(dialog, "rules", rules) or 1
    )
    form.house_rules.click()
    controllers = form.seats.controllers()
    new_language(window)
    window.content.form.start.click()
    record = window.session.record
    assert (record.names[3], record.controllers, record.house_rules) == ("Dan", controllers, rules)
